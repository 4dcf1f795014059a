import { binomialInterval } from './binomial';

/** How many deviations either side of the mean hold 95% of a normal distribution. */
export const z95 = 1.959963984540054;

export type Range = readonly [least: number, most: number];

/** A running mean, with the sum of squared distances from it (Welford's method). */
export interface Moments {
  count: number;
  mean: number;
  scatter: number;
}

export function noMoments(): Moments {
  return { count: 0, mean: 0, scatter: 0 };
}

export function addValue(moments: Moments, value: number): void {
  const distance = value - moments.mean;
  moments.mean += distance / ++moments.count;
  moments.scatter += distance * (value - moments.mean);
}

/** Student's 97.5th percentile: exact to three digits for few degrees of freedom, then a series. */
function t95(freedom: number): number {
  const z = z95;
  return (
    [12.706, 4.303, 3.182, 2.776, 2.571][freedom - 1] ??
    z + (z ** 3 + z) / (4 * freedom) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2)
  );
}

/**
 * A 95% interval for the mean of values between two bounds. If all lie at the bounds, as wins and
 * losses do, it is exact. Otherwise it is Student's, after adding two values at each bound as Agresti
 * and Coull do, so that a run of equal results does not look certain. It always holds `mean`, which is
 * the caller's own sum of the same values.
 */
export function boundedInterval(
  moments: Moments,
  mean: number,
  [least, most]: Range,
): [low: number, high: number] {
  const width = most - least;
  const hits = Math.round((moments.count * (mean - least)) / width);
  // No other values with this mean are as scattered as those that all lie at the bounds.
  const widest = moments.count * (mean - least) * (most - mean);
  if (width > 0 && moments.count > 0 && widest - moments.scatter < 1e-7 * width ** 2) {
    const [low, high] = binomialInterval(hits, moments.count);
    return [Math.min(mean, least + low * width), Math.max(mean, least + high * width)];
  }
  const padded = { ...moments };
  for (const value of [least, least, most, most]) addValue(padded, value);
  const { count, scatter } = padded;
  const reach = t95(count - 1) * Math.sqrt(scatter / (count - 1) / count);
  // The added values pull the mean to the middle, which must not cost reach on the other side.
  return [
    Math.max(least, Math.min(mean, padded.mean) - reach),
    Math.min(most, Math.max(mean, padded.mean) + reach),
  ];
}
