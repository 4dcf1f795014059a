// What memory is worth: search that remembers, over the same search made to forget.
import { compareBots, heuristicBot, searchBot } from '../../dist/bots.js';
import { exampleGames } from './defined-examples.js';
import { importExample } from './examples.js';
import { scaled } from './figures.js';

const { crazyEights } = await importExample('games/crazy-eights.ts');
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

// Golf and Goofspiel hide only the stack, of which there is nothing to remember.
export const trials = [
  { game: example('spades'), utility: lead, iterations: 100, deals: 100 },
  { game: crazyEights(2), utility: lead, iterations: 100, deals: 100 },
  { game: example('crisis-variant'), utility: wins, iterations: 100, deals: 100 },
  { game: example('escape-variant'), utility: wins, iterations: 100, deals: 100 },
];

export function measure({ game, rules, utility, iterations, deals }, seed) {
  const search = searchBot(game, { iterations, utility });
  const { count, gain } = compareBots(game, {
    bots: [search, forgetful(search)],
    opponents: heuristicBot(game),
    count: scaled(deals),
    seed,
    rules,
    utility,
  });
  const [low, high] = gain.interval.map((end) => end.toFixed(1));
  return {
    game: game.name,
    utility: utility.name,
    iterations,
    deals: count,
    gain: `${gain.mean.toFixed(1)} (${low} to ${high})`,
  };
}

export function remembering() {
  console.log('\nThe gain from memory, against heuristic bots, with its 95% interval');
  console.table(trials.map((trial) => measure(trial, 'remembering')));
}
