// What memory is worth: search that remembers, over the same search made to forget.
import { compareBots, heuristicBot, searchBot } from '../../dist/bots.js';
import { exampleGames } from './defined-examples.js';
import { scaled } from './figures.js';

const { crazyEights } = await import('../../dist/games/crazy-eights.js');
const example = (name) => exampleGames.find(({ id }) => id === name);

/** A view without its memory is still a view, of someone who has only just sat down. */
const forgetful = (bot) => (view, random) =>
  bot(Object.fromEntries(Object.entries(view).filter(([name]) => name !== 'memory')), random);

const wins = ({ winners }, player) => 100 * Number(winners.includes(player));
/** A player's score, less that of whoever sits next. */
function lead({ scores }, player) {
  const players = Object.keys(scores);
  return scores[player] - scores[players[(players.indexOf(player) + 1) % players.length]];
}

const rivalHand = ({ players, viewer }) => players[viewer === 'ann' ? 'ben' : 'ann'].hand;

// Until `isTime`, both bots play by rules of thumb, so that they come to the same positions and less
// is left to luck. Golf and Goofspiel hide only the stack, of which there is nothing to remember.
const trials = [
  {
    game: crazyEights(2),
    utility: lead,
    policy: 'random',
    isTime: (view) => rivalHand(view).length <= 3,
    deals: 2400,
  },
  {
    game: example('spades'),
    rules: { oneRound: true },
    utility: lead,
    isTime: ({ hand }) => hand.length <= 5,
    deals: 200,
  },
  { game: example('crisis-variant'), rules: { freeDiscards: true }, utility: wins, deals: 30 },
  { game: example('escape-variant'), utility: wins, deals: 30 },
];
const iterations = 40;

function measure({ game, rules, utility, policy, isTime = () => true, deals }) {
  const heuristic = heuristicBot(game);
  const search = searchBot(game, { iterations, utility, policy });
  const bot = (view, random) => (isTime(view) ? search : heuristic)(view, random);
  return compareBots(game, {
    bots: [bot, forgetful(bot)],
    opponents: heuristic,
    count: scaled(deals),
    seed: 'remembering',
    rules,
    utility,
  });
}

export function remembering() {
  console.log(`\nThe gain from memory at ${iterations} iterations, with its 95% interval`);
  for (const trial of trials) {
    const { count, gain } = measure(trial);
    const [mean, low, high] = [gain.mean, ...gain.interval].map((value) => value.toFixed(2));
    console.log(
      `${trial.game.name}, ${count} deals, ${trial.utility.name}: ${mean} (${low} to ${high})`,
    );
  }
}
