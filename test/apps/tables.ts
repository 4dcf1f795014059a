// The games that every function for apps is tried on, and matches of them.
import { expect } from 'vitest';
import { exampleGames } from '../../docs/examples/games';
import {
  advanceMatch,
  createRandom,
  crisisIn4D,
  matchLog,
  spaceStationEscape,
  startMatch,
  variantOf,
} from '../../src';
import { oneRoundOf, shortGames } from '../support/examples';
import { chiSquare, fairLimit, pick, tally } from '../support/helpers';
import { HighCard } from '../support/high-card';
import { kits, nameRules, ruleCombinations } from '../support/kits';
import { drivers, testSeed } from '../support/play';

/** A game that only passes its calls on, so that the library cannot see inside it. */
export const wrapped = (game) => Object.fromEntries(Object.entries(game));

/** A spread copy with a reducer of its own, so that it is played through its members. */
export const spread = (game) => ({ ...game, reducer: (...given) => game.reducer(...given) });

const varied = (game) => variantOf(game, { id: 'same', moves: (_, moves) => moves });

export const example = (id) => exampleGames.find((game) => game.id === id);

export const builtIn = kits.flatMap((kit) =>
  ruleCombinations(kit).map((rules) => ({
    name: `${kit.game.id}, ${nameRules(rules)}`,
    game: kit.game,
    rules: { ...kit.otherRules(createRandom(nameRules(rules))), ...rules },
    kit,
  })),
);

export const tables = [
  ...builtIn,
  ...shortGames.map((game) => ({ name: game.id, game, rules: oneRoundOf(game) })),
  { name: 'a variant of Crisis', game: varied(crisisIn4D) },
  { name: 'a variant of Goofspiel', game: varied(example('goofspiel')) },
  { name: 'a wrapped Escape', game: wrapped(spaceStationEscape) },
  { name: 'a game written by hand', game: new HighCard(), isByHand: true },
];

export const viewersOf = (game) => [...game.players, 'spectator'];

export const randomFor = ({ name }, seed = 0) => createRandom(`${name} ${seed} ${testSeed}`);

/** Some legal action. In a built-in game, it is often one that keeps the game going. */
export const someMove = ({ game, kit }, { state }, random) =>
  kit && random() < 0.7
    ? drivers.surviving(kit, state, random)
    : pick(game.legalMoves(state), random);

/** The match at each point of one game, of up to `most` actions. */
export function playTable(table, seed = 0, most = 64) {
  const { game, rules } = table;
  const random = randomFor(table, seed);
  const matches = [startMatch(game, { seed: `${random()}`, rules })];
  while (!game.outcome(matches.at(-1).state) && matches.length <= most) {
    matches.push(advanceMatch(game, matches.at(-1), someMove(table, matches.at(-1), random)));
  }
  return matches;
}

/** The first, the last, and evenly between. */
export const someOf = (items, count) => [
  ...new Set(
    Array.from(
      { length: count },
      (_, at) => items[Math.round((at * (items.length - 1)) / (count - 1))],
    ),
  ),
];

export const toldOf = (game, match) =>
  viewersOf(game).map((viewer) => [game.view(match.state, viewer), matchLog(game, match, viewer)]);

/** Checks that the values fall evenly into this many kinds. */
export function expectFair(values, cells) {
  const counts = [...tally(values).values()];
  expect(counts).toHaveLength(cells);
  expect(chiSquare(counts)).toBeLessThan(fairLimit(cells));
}
