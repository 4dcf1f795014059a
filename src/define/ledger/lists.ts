import type { AnyCard } from '../../cards/card';

/** The cards of every pile, each from the bottom up. */
export type Lists = readonly (readonly AnyCard[])[];

const noCards = /* @__PURE__ */ (['AS'] as AnyCard[]).slice(1);

export function copyOf(piles: Lists): AnyCard[][] {
  // An empty literal would start as a list of numbers, and the rules would meet two kinds of list.
  return piles.map((pile) => (pile.length > 0 ? [...pile] : noCards.slice()));
}

/** It is several times as fast for never meeting a frozen list. */
export function isSame(one: readonly AnyCard[], other: readonly AnyCard[]): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}

// The next two are several times as fast as `lastIndexOf` and `splice` on a list as short as a hand.

export function topmost(pile: readonly AnyCard[], card: AnyCard): number {
  let position = pile.length - 1;
  while (position >= 0 && pile[position] !== card) position--;
  return position;
}

/** Moves the card at a position of one list to the top of another. */
export function shift(source: AnyCard[], position: number, target: AnyCard[]): void {
  const card = source[position] as AnyCard;
  for (let at = position + 1; at < source.length; at++) source[at - 1] = source[at] as AnyCard;
  source.pop();
  target.push(card);
}
