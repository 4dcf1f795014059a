import { createRandom } from 'standard-deck-rules';
import { describe, expect, it } from 'vitest';
import { Wins } from '../../../src/workbench/playtest/figures/fairness';
import { Histogram } from '../../../src/workbench/playtest/figures/histogram';
import { chanceOfLuck } from '../../../src/bots';
import { rateOf, Sample } from '../../../src/workbench/playtest/figures/statistics';
import { shiftOf } from '../../../src/workbench/playtest/report/numbers';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

function sampleOf(values, bounds) {
  const sample = new Sample(bounds);
  for (const value of values) sample.add(value);
  return sample;
}

describe('the statistics of a playtest', () => {
  it('gives the exact binomial chance', () => {
    expect(chanceOfLuck(10, 10, 1 / 2)).toBeCloseTo(2 / 1024, 12);
    expect(chanceOfLuck(1, 10, 1 / 2)).toBeCloseTo(22 / 1024, 12);
    expect(chanceOfLuck(0, 20, 1 / 8)).toBeCloseTo(2 * (7 / 8) ** 20, 12);
    expect(chanceOfLuck(5, 10, 1 / 2)).toBe(1);
    // 1.96 deviations of 500.
    expect(chanceOfLuck(500_980, 1e6, 1 / 2)).toBeCloseTo(0.05, 3);
  });

  it('gives the exact interval of a rate, however it is summed', () => {
    const fiveWins = sampleOf(
      times(100, (at) => Number(at < 5)),
      [0, 1],
    );
    for (const { interval } of [rateOf(5, 100), fiveWins.estimate()])
      expect(interval.map((bound) => (100 * bound).toFixed(1))).toEqual(['1.6', '11.3']);
    const bound = 0.025 ** (1 / 30);
    expect(rateOf(0, 30).interval).toEqual([0, expect.closeTo(1 - bound, 8)]);
    expect(rateOf(30, 30).interval).toEqual([expect.closeTo(bound, 8), 1]);
  });

  it.each([
    [[8.04, 14.26], false, ['8', '14.3'], '+6.3'],
    [[120.31, 120.48], false, ['120.31', '120.48'], '+0.17'],
    [[0.5, 0.4], true, ['50%', '40%'], '-10'],
  ])('shows %j with a difference that adds up', (values, isRate, shown, difference) => {
    const estimate = { mean: values[1] - values[0], interval: null };
    expect(shiftOf(values, estimate, isRate)).toMatchObject({ values: shown, difference });
  });

  it.each([1, 3, 10, 40])('has intervals that hold the true rate in %i games', (games) => {
    for (const rate of times(99, (at) => (at + 1) / 100)) {
      const held = times(games + 1, (hits) => {
        const [low, high] = rateOf(hits, games).interval;
        const chance = choose(games, hits) * rate ** hits * (1 - rate) ** (games - hits);
        return low <= rate && rate <= high ? chance : 0;
      });
      expect(held.reduce((sum, chance) => sum + chance)).toBeGreaterThan(0.95);
    }
  });

  it.each([
    [2, 30],
    [8, 12],
    [8, 90],
  ])('seldom calls a fair game of %i seats unfair in %i games', (seats, games) => {
    const random = createRandom('fair');
    const alarms = times(400, () => {
      const wins = new Wins(seats);
      for (let game = 0; game < games; game++) {
        // Some games have no winner, and some have two.
        const drawn = times(game % 3, () => Math.floor(random() * seats));
        wins.add(times(seats, (seat) => drawn.includes(seat)));
      }
      return wins.figures(1).some(({ edge }) => edge);
    });
    expect(alarms.filter(Boolean).length).toBeLessThanOrEqual(20);
  });

  it('asks more of a difference that is one of many', () => {
    // Ten of ten is luck once in 512.
    const sample = sampleOf([...times(10, () => 1), ...times(90, () => 0)], [-1, 1]);
    expect([25, 26].map((tests) => sample.difference(tests).isReal)).toEqual([true, false]);
  });

  it('does not take one wild deal for a difference', () => {
    expect(sampleOf([5000, ...times(99, () => 0)]).difference(1).isReal).toBe(false);
  });

  it('gives no interval for a few values that have no bounds', () => {
    expect(sampleOf([4, 4]).estimate()).toEqual({ mean: 4, interval: null });
  });

  it('keeps a histogram small, and every value in it', () => {
    const histogram = new Histogram();
    for (let value = -128; value < 128; value++) histogram.add(value);
    expect(histogram.bars()).toEqual({ from: -128, width: 4, counts: times(64, () => 4) });
  });
});
