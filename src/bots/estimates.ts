import * as v from 'valibot';
import { fail } from '../input/rules-error';
import { finiteNumber, readOption, wholeNumber } from '../input/schema';
import { reject } from '../input/untrusted';
import { binomialTest, binomialInterval } from './binomial';
import { addValue, boundedInterval, noMoments, type Range } from './statistics';

/**
 * Values that are summed as they come, in constant memory.
 *
 * @category Simulation
 */
export interface Sample {
  /** How many values it has. */
  readonly count: number;
  /** Their mean, or 0 while it has none. */
  readonly mean: number;
  /** Adds a finite number. */
  add(this: void, value: number): void;
  /**
   * A 95% interval for the mean, as {@link compareBots} reckons it. `bounds` are the least and the most
   * that a value could be. By default they are the least and the most so far, which is too narrow for
   * a handful of values.
   */
  interval(
    this: void,
    bounds?: readonly [least: number, most: number],
  ): [low: number, high: number];
}

/**
 * Starts a sample, for a figure of your own that {@link simulate} does not report.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game } from 'standard-deck-rules';
 * import { createSample, heuristicBot, playMatch } from 'standard-deck-rules/bots';
 *
 * const winners = createSample();
 * for (let seed = 0; seed < 50; seed++) {
 *   const { state } = playMatch(game, { bots: heuristicBot(game), seed });
 *   winners.add(game.outcome(state)?.winners.length ?? 0);
 * }
 * console.log(winners.mean, winners.interval([0, 3]));
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options`, from its members: for a
 * value that is not finite, for bounds that do not hold every value, and for the interval of no values.
 * @category Simulation
 */
export function createSample(): Sample {
  const moments = noMoments();
  let [sum, least, most] = [0, Infinity, -Infinity];
  // The running mean of `moments` is rounded at each value, so whole numbers would not give an exact one.
  const mean = (): number => sum / Math.max(1, moments.count);

  function readBounds(given: unknown): Range {
    const pair = v.tuple([finiteNumber(), finiteNumber()], 'a least and a most');
    const bounds = readOption(pair, given, 'bounds');
    if (bounds[0] > least || bounds[1] < most)
      fail(
        'invalid-options',
        `bounds must hold every value, and those run from ${least} to ${most}`,
      );
    return bounds;
  }

  return {
    get count() {
      return moments.count;
    },
    get mean() {
      return mean();
    },
    add(value) {
      if (!Number.isFinite(value)) reject('invalid-options', 'value', 'a finite number', value);
      addValue(moments, value);
      sum += value;
      least = Math.min(least, value);
      most = Math.max(most, value);
    },
    interval(bounds = [least, most]) {
      if (moments.count === 0)
        fail('invalid-options', 'an empty sample has no interval; add a value');
      return boundedInterval(moments, mean(), readBounds(bounds));
    },
  };
}

/**
 * The exact 95% interval, Clopper and Pearson's, for the chance of what happened `hits` times in `trials`.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` unless `trials` is a whole
 * number from 1 to a billion, and `hits` is one from 0 to that.
 * @category Simulation
 */
export function rateInterval(hits: number, trials: number): [low: number, high: number] {
  checkCounts(hits, trials);
  return binomialInterval(hits, trials);
}

/**
 * How often luck alone would give a count as far out as `hits`, if each of the `trials` had this `chance`.
 * It is the p-value of the exact binomial test: twice the smaller tail, and at most 1.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for counts that
 * {@link rateInterval} refuses, or a `chance` outside 0 to 1.
 * @category Simulation
 */
export function chanceOfLuck(hits: number, trials: number, chance: number): number {
  checkCounts(hits, trials);
  if (!(Number.isFinite(chance) && chance >= 0 && chance <= 1))
    reject('invalid-options', 'chance', 'a number from 0 to 1', chance);
  return binomialTest(hits, trials, chance);
}

function checkCounts(hits: number, trials: number): void {
  readOption(wholeNumber(1, 1e9), trials, 'trials');
  readOption(wholeNumber(0, trials), hits, 'hits');
}
