// What search gains over the rules of thumb of the trick-taking examples, on single rounds.
import { compareBots, heuristicBot, searchBot } from '../../dist/bots.js';
import { presentationOf } from '../../dist/define.js';
import { meanWithInterval, scaled } from './figures.js';

const deals = { hearts: 120, euchre: 240, spades: 64 };
const iterations = 200;

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The comparison, and the gain in each of its deals. */
function measure(game, count) {
  const { teams } = presentationOf(game);
  const heuristic = heuristicBot(game);
  const [leads, gains] = [[], []];
  const { gain } = compareBots(game, {
    bots: [searchBot(game, { iterations }), heuristic],
    opponents: heuristic,
    count,
    seed: 'trick-search',
    rules: { oneRound: true },
    // The default for these games, written out so that each result can be noted.
    utility({ scores }, player) {
      const rivals = teams.filter((team) => !team.includes(player)).flat();
      leads.push(scores[player] - mean(rivals.map((rival) => scores[rival])));
      return leads.at(-1);
    },
    // In each deal, the first bot's results come before the second's.
    onProgress: () => gains.push(mean(leads.splice(0, leads.length / 2)) - mean(leads.splice(0))),
  });
  return { gain, gains };
}

export async function trickSearch() {
  console.log(`\nSearch at ${iterations} iterations over rules of thumb, in points a round`);
  console.log(
    "compareBots' 95% interval allows for deals not met; the normal one is for 100 rounds",
  );
  for (const [name, count] of Object.entries(deals)) {
    const { [name]: game } = await import(`../../dist/games/${name}.js`);
    const { gain, gains } = measure(game, scaled(count));
    const [middle, low, high] = [gain.mean, ...gain.interval].map((value) => value.toFixed(2));
    const normal = meanWithInterval(gains);
    console.log(`${game.name}, ${gains.length} deals: ${middle} (${low} to ${high}); ${normal}`);
  }
}
