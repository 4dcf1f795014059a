import type { Estimate } from '../figures/statistics';

export type Format = (value: number) => string;

const withDigits = (digits: number): Format =>
  new Intl.NumberFormat('en-GB', { maximumFractionDigits: digits, signDisplay: 'negative' }).format;
const [whole, tenths, hundredths] = [withDigits(0), withDigits(1), withDigits(2)];

export const number: Format = (value) =>
  (Math.abs(value) >= 100 ? whole : Math.abs(value) >= 1 ? tenths : hundredths)(value);

/** Only none is 0%, and only all is 100%. */
export const percent: Format = (rate) => {
  if (rate > 0 && rate < 0.00005) return '<0.01%';
  if (rate < 1 && rate >= 0.9995) return '>99.9%';
  return `${number(100 * rate)}%`;
};

export const signed =
  (format: Format): Format =>
  (value) =>
    `${value > 0 ? '+' : ''}${format(value)}`;

/** A difference of two rates, in percentage points. */
export const rateChange: Format = signed((value) => number(100 * value));

export const range = ({ interval }: Estimate, format: Format): string =>
  interval ? interval.map(format).join(' to ') : 'too few games for an interval';

export const withRange = (estimate: Estimate, format: Format): string =>
  `${format(estimate.mean)} (${range(estimate, format)})`;

export const counted = (count: number, noun: string): string =>
  `${number(count)} ${noun}${number(count) === '1' ? '' : 's'}`;

export const listed = (items: readonly string[]): string =>
  new Intl.ListFormat('en-GB').format(items);
