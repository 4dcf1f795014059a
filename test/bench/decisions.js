import { heuristicBot, playMatch, searchBot } from '../../dist/bots.js';
import { createRandom } from '../../dist/index.js';
import { exampleGames } from './defined-examples.js';
import { cpuMilliseconds, median, scaled } from './figures.js';

/** Views with a choice, spread evenly over two games by the rules of thumb, and the one with most moves. */
function viewsOf(game, count) {
  const heuristic = heuristicBot(game);
  const views = [];
  const bots = (view, random) => {
    if (view.legalMoves.length > 1) views.push(view);
    return heuristic(view, random);
  };
  const rules = game.id === 'spades' ? { oneRound: true } : {};
  for (const seed of ['decisions/0', 'decisions/1']) playMatch(game, { bots, seed, rules });
  const widest = views.reduce((a, b) => (b.legalMoves.length > a.legalMoves.length ? b : a));
  const spread = Array.from({ length: count }, (_, at) =>
    views.at(Math.floor((at * views.length) / count)),
  );
  return [...new Set([...spread, widest])];
}

export function decisions() {
  console.log('\nA decision of searchBot at its default, in seconds of CPU time');
  console.table(
    exampleGames.map((game) => {
      const bot = searchBot(game);
      const views = viewsOf(game, scaled(9));
      const seconds = views.map(
        (view, number) => cpuMilliseconds(() => bot(view, createRandom(number))) / 1000,
      );
      return {
        game: game.name,
        decisions: views.length,
        'most moves': Math.max(...views.map(({ legalMoves }) => legalMoves.length)),
        median: median(seconds).toFixed(2),
        worst: Math.max(...seconds).toFixed(2),
      };
    }),
  );
}
