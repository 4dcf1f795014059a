import type { Range } from '../../../common/choices';

const written = (amount: number): string => amount.toLocaleString('en-GB');

/** A whole number as people type one, with any of the usual marks between thousands. */
const wholeNumber = /^([-+]?)\p{Sc}?\s*(\d+|\d{1,3}(?:[,'’\s]\d{3})+)(?:\.0{0,2})?$/u;

/** The amount that was typed, or else why it will not do. */
export function readAmount(typed: string, { least, most }: Range): number | string {
  const [, sign, digits] = wholeNumber.exec(typed.normalize('NFKC').replace('−', '-').trim()) ?? [];
  if (!digits) return `type a whole number from ${written(least)} to ${written(most)}`;
  const amount = Number(`${sign}${digits.replace(/\D/g, '')}`) + 0;
  if (amount < least) return `the least is ${written(least)}`;
  return amount > most ? `the most is ${written(most)}` : amount;
}
