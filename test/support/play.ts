import fc from 'fast-check';
import { advanceMatch, createRandom, startMatch } from '../../src';
import { pick } from './helpers';
import { ruleCombinations } from './kits';

/** Random Escape games nearly always end by round three, so the suites also play to survive. */
export const drivers = {
  random: (kit, state, random) => pick(kit.game.legalMoves(state), random),
  surviving(kit, state, random) {
    const view = kit.game.view(state, pick(kit.game.activePlayers(state), random));
    const safe = kit.safeMoves(view);
    return pick(safe.length > 0 ? safe : view.legalMoves, random);
  },
};

/**
 * Plays a whole game. `actions[i]` leads from `states[i]` to `states[i + 1]`. It stops one action
 * past the game's limit, so that a game that never ends fails a test instead of hanging it.
 */
export function playGame(kit, houseRules, driver, seed) {
  const random = createRandom(`driver ${seed}`);
  const rules = { ...kit.otherRules(random), ...houseRules };
  const states = [kit.game.setup({ seed, rules })];
  const actions = [];
  while (!kit.game.outcome(states.at(-1)) && actions.length <= kit.longest) {
    actions.push(drivers[driver](kit, states.at(-1), random));
    states.push(kit.game.reducer(states.at(-1), actions.at(-1)));
  }
  return { seed, rules, states, actions, random };
}

/** The seed of every property. Set `TEST_SEED` to explore other games. */
export const testSeed = Number(process.env.TEST_SEED ?? 1);

/** Game seeds, all but surely distinct, so that a long run does not repeat itself. */
export const seeds = fc.noBias(fc.noShrink(fc.maxSafeNat()));

/** Checks a claim on whole games, under any rules and either driver. */
export function forAnyGame(kit, numRuns, check) {
  const rules = fc.constantFrom(...ruleCombinations(kit));
  const driver = fc.constantFrom(...Object.keys(drivers));
  fc.assert(
    fc.property(rules, driver, seeds, (...choices) => {
      check(playGame(kit, ...choices));
    }),
    { seed: testSeed, numRuns },
  );
}

/** The match at each point of a played game. */
export function matchesOf({ game }, { seed, rules, actions }) {
  const matches = [startMatch(game, { seed, rules })];
  for (const action of actions) matches.push(advanceMatch(game, matches.at(-1), action));
  return matches;
}
