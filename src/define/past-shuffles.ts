import * as v from 'valibot';
import type { AnyCard } from '../cards/card';
import { largestPack, shuffled } from '../cards/deck';
import { anyCard } from '../cards/schemas';
import { possible } from '../core/schemas';
import type { PastShuffles, Secrets } from '../core/types';
import { listOf, readOption, type Schema, text, wholeNumber } from '../input/schema';
import { secretRandom } from './secret-random';

// What a shuffle gives. Stored games depend on it, so it must never change.

const mostKeys = 100_000;

export function pastShufflesSchema(): Schema<PastShuffles> {
  const keys = listOf(v.strictObject({ key: text(), until: wholeNumber(1) }), mostKeys);
  const isRising = (list: PastShuffles['keys'][number][]): boolean =>
    list.every(({ until }, at) => until > (list[at - 1]?.until ?? 0));
  const number = v.custom<string>(
    (key) => /^(0|[1-9]\d{0,14})$/.test(key as string),
    "a shuffle's number",
  );
  return v.strictObject({
    keys: possible(keys, isRising, 'in rising order of "until"'),
    orders: v.record(number, listOf(anyCard(), largestPack)),
  });
}

/** A caller's `pastShuffles`, as a field to spread. */
export function readPastShuffles(given: unknown): Pick<Secrets, 'pastShuffles'> {
  if (given === undefined) return {};
  return { pastShuffles: readOption(pastShufflesSchema(), given, 'pastShuffles') };
}

/** A pile after the game's shuffle of this number, with the top card last. */
export function afterShuffle(
  { shuffleKey, pastShuffles }: Secrets & { readonly shuffleKey: string },
  number: number,
  pile: readonly AnyCard[],
): AnyCard[] {
  const order = pastShuffles?.orders[number];
  // After a rewind, other moves may bring other cards to this shuffle.
  if (order && [...order].sort().join() === [...pile].sort().join()) return [...order].reverse();
  const key = pastShuffles?.keys.find(({ until }) => number < until)?.key ?? shuffleKey;
  return shuffled(pile, secretRandom(key, number));
}
