// `npm run online -- <game id> [port] [folder to keep matches in]`
import { type Game, games } from 'standard-deck-rules';
import { exampleGames } from '../games/index.js';
import { serve } from './server.js';
import { LevelStore } from './store.js';

const menuGames: readonly Game[] = [...games, ...exampleGames];
const [id = '', port = '8000', folder] = process.argv.slice(2);
const game = menuGames.find((each) => each.id === id);
if (game) {
  const store = folder ? new LevelStore(folder) : undefined;
  console.log(`${game.name}: ${(await serve(game, { port: Number(port), store })).url}`);
} else {
  console.error(`Name a game: ${menuGames.map((each) => each.id).join(', ')}.`);
  process.exitCode = 2;
}
