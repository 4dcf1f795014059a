import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { games } from '../../src';
import { kits, nameRules, ruleCombinations } from '../support/kits';
import { drivers, playGame, seeds, testSeed } from '../support/play';
import { laws } from './laws';

/** How many games go through every law, shared evenly among the games, rules and drivers. */
const totalGames = Number(process.env.CONFORMANCE_GAMES ?? 640);

it('has a kit for every game, which knows every house rule', () => {
  expect(kits.map((kit) => kit.game)).toEqual(games);
  for (const { game, houseRules } of kits) {
    const flags = Object.keys(game.defaultRules).filter(
      (rule) => game.defaultRules[rule] === false,
    );
    expect(houseRules).toEqual(flags);
  }
});

describe.each(kits)('$game.name', (kit) => {
  const settings = ruleCombinations(kit).flatMap((rules) =>
    Object.keys(drivers).map((driver) => [nameRules(rules), driver, rules]),
  );
  const numRuns = Math.ceil(totalGames / kits.length / settings.length);

  it.each(settings)('obeys every law under %s, in %s play', (_, driver, rules) => {
    const property = fc.property(seeds, (seed) => {
      const played = playGame(kit, rules, driver, `${nameRules(rules)} ${driver} ${seed}`);
      for (const [name, law] of Object.entries(laws)) {
        try {
          law(kit, played);
        } catch (cause) {
          throw new Error(`Broken law: ${name}`, { cause });
        }
      }
    });
    fc.assert(property, { seed: testSeed, numRuns });
  });

  it('reaches every ending and every refusal', () => {
    const { game } = kit;
    const endings = new Set();
    const refusals = new Set();
    const isComplete = () =>
      endings.size === kit.endings.length && refusals.size === kit.refusals.length;
    for (let seed = 0; seed < 2000 && !isComplete(); seed++) {
      const [, driver, rules] = settings[seed % settings.length];
      const { states, random } = playGame(kit, rules, driver, seed);
      endings.add(game.outcome(states.at(-1)).reason);
      for (const state of refusals.size < kit.refusals.length ? states : []) {
        const tried = game.players.flatMap((player) => kit.candidates(state, player, random));
        for (const action of [{}, ...tried]) refusals.add(game.whyIllegal(state, action)?.code);
        refusals.add(game.whyIllegal(game.view(state, 'spectator'), tried[0]).code);
        refusals.delete(undefined);
      }
    }
    expect([...endings].sort()).toEqual(kit.endings);
    expect([...refusals].sort()).toEqual([...kit.refusals].sort());
  });
});
