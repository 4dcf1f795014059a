// Every kind of game that the toolkit serves, and games played at each through the reducer.
import { createRandom, variantOf } from '../../src';
import { oneRoundOf, shortGames } from '../support/examples';
import { pick } from '../support/helpers';
import { HighCard } from '../support/high-card';
import { kits, nameRules, ruleCombinations } from '../support/kits';

export const builtInTables = kits.flatMap((kit) =>
  ruleCombinations(kit).map((rules) => ({
    name: `${kit.game.name}, ${nameRules(rules)}`,
    game: kit.game,
    rules,
    kit,
    hasHeuristic: true,
  })),
);

export const tables = [
  ...builtInTables,
  ...shortGames.map((game) => ({
    name: `${game.name}, defined`,
    rules: oneRoundOf(game),
    game,
    hasHeuristic: true,
  })),
  ...kits.map(({ game }) => ({
    name: `${game.name}, as a variant`,
    game: variantOf(game, { id: 'same', moves: (_, moves) => moves }),
    hasHeuristic: true,
  })),
  { name: 'High card, written by hand', game: new HighCard(), hasHeuristic: false },
];

/** A random game. `actions[i]` leads from `states[i]` to `states[i + 1]`. */
export function playAt({ game, rules }, seed) {
  const random = createRandom(`table ${seed}`);
  const states = [game.setup({ deck: game.shuffle(random), rules })];
  const actions = [];
  while (!game.outcome(states.at(-1))) {
    actions.push(pick(game.legalMoves(states.at(-1)), random));
    states.push(game.reducer(states.at(-1), actions.at(-1)));
  }
  return { states, actions, random };
}

export const activeView = (game, state) => game.view(state, game.activePlayers(state)[0]);
