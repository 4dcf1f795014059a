import { expect, it } from 'vitest';
import { chanceOfLuck, createSample, rateInterval } from '../../src/bots';

function sampleOf(...values) {
  const sample = createSample();
  for (const value of values) sample.add(value);
  return sample;
}

it('gives the exact interval of a rate', () => {
  // With no hits, the upper bound p has (1 - p) ** trials = 0.025.
  expect(rateInterval(0, 10)).toEqual([0, expect.closeTo(1 - 0.025 ** 0.1, 6)]);
  expect(sampleOf(1, 1, 1, 1).interval([0, 1])).toEqual([expect.closeTo(0.025 ** 0.25, 6), 1]);
});

it.each([
  [9, 10, 1 / 2, (2 * 11) / 1024],
  [5, 10, 1 / 2, 1],
  [0, 3, 1 / 3, 2 * (2 / 3) ** 3],
  [0, 3, 0, 1],
  [1, 3, 0, 0],
  [2, 3, 1, 0],
])('says how often luck gives %i of %i at a chance of %d', (hits, trials, chance, expected) => {
  expect(chanceOfLuck(hits, trials, chance)).toBeCloseTo(expected, 12);
});

it('sums a sample, whose bounds are by default those of its values', () => {
  const sample = sampleOf(1, 2, 3, 6);
  expect(sample).toMatchObject({ count: 4, mean: 3 });
  // With 1, 1, 6 and 6 added, the mean is 3.25 and the scatter 39.5. Student's t for 7 is 2.365.
  const reach = 2.365 * Math.sqrt(39.5 / 7 / 8);
  expect(sample.interval()).toEqual([
    expect.closeTo(3 - reach, 1),
    expect.closeTo(3.25 + reach, 1),
  ]);
  expect(sampleOf()).toMatchObject({ count: 0, mean: 0 });
});

it.each([
  [() => sampleOf(NaN), /value must be a finite number/],
  [() => sampleOf().interval(), /empty sample/],
  [() => sampleOf(1, 5).interval([0, 4]), /bounds must hold every value/],
  [() => sampleOf(1).interval(3), /bounds must be/],
  [() => rateInterval(0, 0), /trials must be/],
  [() => rateInterval(3, 2), /hits must be/],
  [() => chanceOfLuck(1, 2, 50), /chance must be a number from 0 to 1/],
])('refuses bad figures: %#', (call, message) => {
  expect(call).toThrow(
    expect.objectContaining({ code: 'invalid-options', message: expect.stringMatching(message) }),
  );
});
