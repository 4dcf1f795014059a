import { rateInterval } from '../../../dist/bots.js';
import { median, quantile } from '../figures.js';

export const counted = (count) => count.toLocaleString('en');

/** A mean and its 95% interval, to as many places as the interval's width calls for. */
export function meanInWords({ mean, interval }) {
  if (!interval) return 'not run';
  const [low, high] = interval;
  if (low === 0 && high === 0) return 'no difference';
  const places = high - low < 2 ? 2 : high - low < 20 ? 1 : 0;
  const [middle, from, to] = [mean, low, high].map((value) => value.toFixed(places));
  return `${middle} (${from} to ${to})`;
}

/** A share, with its exact 95% interval. */
export function shareInWords(hits, trials) {
  if (trials === 0) return 'none of 0';
  const [share, low, high] = [hits / trials, ...rateInterval(hits, trials)].map((value) =>
    (100 * value).toFixed(1),
  );
  return `${counted(hits)} of ${counted(trials)}, or ${share}% (${low} to ${high})`;
}

/** The median and the 95th percentile. */
export function timesInWords(times) {
  if (times.length === 0) return 'not run';
  const rounded = (time) => time.toFixed(time < 1 ? 2 : time < 10 ? 1 : 0);
  return `${rounded(median(times))}, ${rounded(quantile(times, 0.95))}`;
}
