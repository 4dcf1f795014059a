// `npm run online -- <game id> [port] [folder to keep matches in]`
import { games, getGame } from 'standard-deck-rules';
import { serve } from './server.js';
import { LevelStore } from './store.js';

const [id = '', port = '8000', folder] = process.argv.slice(2);
const game = getGame(id);
if (game) {
  const store = folder ? new LevelStore(folder) : undefined;
  console.log(`${game.name}: ${(await serve(game, { port: Number(port), store })).url}`);
} else {
  console.error(`Name a game: ${games.map((each) => each.id).join(' or ')}.`);
  process.exitCode = 2;
}
