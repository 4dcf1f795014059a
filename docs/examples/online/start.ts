// `npm run online -- <game id> [port]`
import { games, getGame } from 'standard-deck-rules';
import { serve } from './server';

const [id = '', port = '8000'] = process.argv.slice(2);
const game = getGame(id);
if (game) {
  console.log(`${game.name}: ${(await serve(game, Number(port))).url}`);
} else {
  console.error(`Name a game: ${games.map((each) => each.id).join(' or ')}.`);
  process.exitCode = 2;
}
