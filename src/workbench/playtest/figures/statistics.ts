import { chanceOfLuck, createSample, rateInterval } from 'standard-deck-rules/bots';

/** A mean, or a rate from 0 to 1. */
export interface Estimate {
  readonly mean: number;
  /** Its 95% interval, or `null` if the games are too few to give one. */
  readonly interval: readonly [low: number, high: number] | null;
}

/** The mean of differences between two games on the same deal. */
export interface Difference extends Estimate {
  /** Whether it is more than luck, allowing for how many were looked at. */
  readonly isReal: boolean;
}

/** How often luck alone may pass for a finding, over all the tests that answer one question. */
export const falseAlarms = 0.05;

/** Values with no known bounds tell nothing of their spread until there are this many. */
const fewestUnbounded = 8;

/** Values that are summed as they come. */
export class Sample {
  private readonly values = createSample();
  private sum = 0;
  private squares = 0;
  private nonZero = 0;

  /** Without `bounds`, those of the values stand in. */
  constructor(private readonly bounds?: readonly [least: number, most: number]) {}

  get count(): number {
    return this.values.count;
  }

  add(value: number): void {
    this.values.add(value);
    this.sum += value;
    this.squares += value * value;
    this.nonZero += Number(value !== 0);
  }

  estimate(): Estimate {
    const { count, bounds } = this;
    const { mean } = this.values;
    if (count < (bounds ? 1 : fewestUnbounded)) return { mean, interval: null };
    return { mean, interval: this.values.interval(bounds) };
  }

  /**
   * Reads the values as paired differences, one of `tests` that are made together (Bonferroni). If
   * nothing had changed, each was as likely to have the other sign. Differences of one size make that
   * the exact sign test; others count as the signs that would lie as many deviations from even.
   */
  difference(tests: number): Difference {
    const { sum, squares, nonZero } = this;
    const estimate = this.estimate();
    if (nonZero === 0 || !estimate.interval) return { ...estimate, isReal: false };
    const ahead = Math.floor((nonZero + Math.abs(sum) * Math.sqrt(nonZero / squares)) / 2 + 1e-6);
    const [low, high] = estimate.interval;
    const isRare = chanceOfLuck(ahead, nonZero, 1 / 2) < falseAlarms / tests;
    return { ...estimate, isReal: isRare && (low > 0 || high < 0) };
  }
}

export function rateOf(hits: number, count: number): Estimate {
  return { mean: hits / count, interval: rateInterval(hits, count) };
}
