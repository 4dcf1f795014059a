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

const signed =
  (format: Format): Format =>
  (value) =>
    `${value > 0 ? '+' : ''}${format(value)}`;

/** Two values and their difference, as they are shown together. */
export interface Shift {
  readonly values: readonly [before: string, after: string];
  /** Between rates, it is in percentage points. */
  readonly difference: string;
  readonly range: string;
}

/** Rounds all to the same digit, fine enough to show the difference, so that they add up as shown. */
export function shiftOf(
  values: readonly [number, number],
  difference: Estimate,
  isRate: boolean,
): Shift {
  const [scale, unit] = isRate ? [100, '%'] : [1, ''];
  const size = scale * Math.abs(difference.mean);
  const sizes = isRate
    ? [size, ...values.flatMap((rate) => [100 * rate, 100 - 100 * rate])]
    : [size];
  const digits = sizes.some((each) => each > 0 && each < 1) ? 2 : 1;
  const format = digits === 2 ? hundredths : tenths;
  const [before, after] = values.map((value) => Number((scale * value).toFixed(digits))) as [
    number,
    number,
  ];
  const mean = after - before;
  const [low, high] = difference.interval ?? [0, 0];
  const interval =
    difference.interval && ([Math.min(mean, scale * low), Math.max(mean, scale * high)] as const);
  return {
    values: [format(before) + unit, format(after) + unit],
    difference: signed(format)(mean),
    range: range({ mean, interval }, signed(format)),
  };
}

export const range = ({ interval }: Estimate, format: Format): string =>
  interval ? interval.map(format).join(' to ') : 'too few games for an interval';

export const withRange = (estimate: Estimate, format: Format): string =>
  `${format(estimate.mean)} (${range(estimate, format)})`;

/** As in "1.5 rounds": a mean, rounded as `number` does. */
export const amount = (count: number, noun: string): string =>
  `${number(count)} ${noun}${number(count) === '1' ? '' : 's'}`;
