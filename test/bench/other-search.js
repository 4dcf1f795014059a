import { compareBots, heuristicBot, searchBot } from '../../dist/bots.js';
import { scaled } from './figures.js';

/** What search adds to the rules of thumb in the examples that are not trick-taking games. */
export async function otherSearch() {
  const { ginRummy } = await import('../../dist/games/gin-rummy.js');
  const { goFish } = await import('../../dist/games/go-fish.js');
  const { cabo } = await import('../../dist/games/cabo.js');
  const trials = [
    { game: ginRummy, rules: { oneRound: true }, unit: 'points of lead', deals: 60 },
    { game: goFish(2), rules: {}, unit: 'wins', deals: 12 },
    { game: cabo(2), rules: { oneRound: true }, unit: 'points of lead', deals: 24 },
  ];
  console.log('\nsearchBot at 200 iterations over the rules of thumb: one round, from each seat');
  for (const { game, rules, unit, deals } of trials) {
    const heuristic = heuristicBot(game);
    const { count, gain } = compareBots(game, {
      bots: [searchBot(game, { iterations: 200 }), heuristic],
      opponents: heuristic,
      count: scaled(deals),
      seed: 'bench',
      rules,
    });
    const [mean, low, high] = [gain.mean, ...gain.interval].map((value) => value.toFixed(2));
    console.log(`${game.name}, ${count} deals: ${mean} ${unit} (95%: ${low} to ${high})`);
  }
}
