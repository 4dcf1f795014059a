import { expect, it } from 'vitest';
import { createRandom } from '../../src';
import { playout } from '../../src/bots';
import { tally } from '../support/helpers';
import { kits } from '../support/kits';

// The expected shares come from an independent model of the rules, over 40,000 games each.
it.each([
  [
    0,
    {},
    {
      'last-survivor': 0.57,
      'time-crash': 0.323,
      'no-survivors': 0.068,
      'dimensions-closed': 0.04,
    },
  ],
  [0, { daysPass: true }, { 'last-survivor': 0.927 }],
  [1, {}, { 'wounded-twice': 0.995 }],
  [1, { refillHands: true }, { 'wounded-twice': 0.798 }],
])('ends random games as another model of the rules does (%i, %j)', (index, rules, shares) => {
  const { game } = kits[index];
  const count = 8000;
  const random = createRandom('model');
  const endings = tally(
    Array.from(
      { length: count },
      (_, seed) => playout(game, game.setup({ seed, rules }), random).reason,
    ),
  );
  for (const [reason, share] of Object.entries(shares)) {
    const error = Math.sqrt(share * (1 - share) * (1 / count + 1 / 40_000));
    expect(Math.abs(endings.get(reason) / count - share)).toBeLessThan(4 * error);
  }
});
