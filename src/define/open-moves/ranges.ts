import { type AnyCard, cardRank, isJoker } from '../../cards/card';
import { cardsLeftBy } from '../../cards/deck';
import type { Range } from '../../core/openings';
import { asHeld } from '../actions';
import type { Field } from '../definition/types/layout';

// The values of one open field. Its cards are in the deck's order, so equal ones are neighbours.

export function isInRange({ least, most, cards }: Range, value: unknown): boolean {
  if (!cards) return Number.isInteger(value) && least <= Number(value) && Number(value) <= most;
  const chosen = value as readonly AnyCard[];
  return chosen.length >= least && chosen.length <= most && cardsLeftBy(cards, chosen).length === 0;
}

/** How many values there are. Equal cards are one choice. */
export function sizeOf({ least, most, cards }: Range, kind: Field): number {
  if (!cards) return most - least + 1;
  // For each count, the ways to choose so many of the kinds of card so far.
  const ways = Array.from({ length: most + 1 }, (_, count): number => (count === 0 ? 1 : 0));
  for (let at = 0; at < cards.length;) {
    const copies = cards.lastIndexOf(cards[at] as AnyCard) + 1 - at;
    at += copies;
    for (let count = most; count > 0; count--) {
      let placings = 1;
      for (let taken = 1; taken <= Math.min(copies, count); taken++) {
        if (kind === 'sequence') placings = (placings * (count - taken + 1)) / taken;
        (ways[count] as number) += (ways[count - taken] as number) * placings;
      }
    }
  }
  return ways.slice(least).reduce((sum, each) => sum + each, 0);
}

/** Every value, the least first. */
export function everyValue({ least, most, cards }: Range, kind: Field): unknown[] {
  const values: unknown[] = [];
  const extend = (chosen: AnyCard[], rest: readonly AnyCard[], wanted: number): void => {
    if (wanted === 0) values.push(chosen);
    else {
      const isOrdered = kind === 'sequence';
      for (let at = 0; at <= rest.length - (isOrdered ? 1 : wanted); at++) {
        if (rest[at] === rest[at - 1]) continue;
        const left = isOrdered ? rest.filter((_, other) => other !== at) : rest.slice(at + 1);
        extend([...chosen, rest[at] as AnyCard], left, wanted - 1);
      }
    }
  };
  for (let count = least; count <= most; count++) {
    if (cards) extend([], cards, count);
    else values.push(count);
  }
  return values;
}

/** `count` values, at least two, spread from one end to the other. Some may be equal. */
export function spreadValues({ least, most, cards }: Range, kind: Field, count: number): unknown[] {
  const shares = Array.from({ length: count }, (_, at) => at / (count - 1));
  const along = (share: number): number =>
    share === 1 ? most : least + Math.round((most - least) * share);
  if (!cards) return shares.map(along);
  // Cards of one rank are the likeliest to be wanted together.
  const rankOf = (card: AnyCard): number => (isJoker(card) ? 0 : cardRank(card));
  const byRank = [...cards].sort((a, b) => rankOf(a) - rankOf(b));
  const sizes = most - least + 1;
  return shares.map((share, at) => {
    // A few sizes take turns, so that each is met among low cards and high.
    const size = share < 1 && sizes < count ? least + (at % sizes) : along(share);
    const start = Math.round((cards.length - size) * share);
    return asHeld(kind, byRank.slice(start, start + size));
  });
}
