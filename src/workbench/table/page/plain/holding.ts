import { cardsOf } from './picking';
import type { ShownPile } from './piles';
import type { AnyCard, PlainView } from '../felt/types';

/** The piles that the viewer plays from: their hand, and any other lone one that a move draws on. */
export function heldPiles(
  view: PlainView,
  piles: readonly ShownPile[],
  usable: ReadonlySet<AnyCard>,
): ShownPile[] {
  const named = view.waiting ? new Set(cardsOf(view.waiting)) : usable;
  return piles.filter(
    ({ name, player, inRow, isSeen, cards }) =>
      player === view.viewer &&
      isSeen &&
      !inRow &&
      cards.some((card) => name === 'hand' || named.has(card)),
  );
}

/** Cards that a move names though the viewer cannot see them, as when asking a rival for one. */
export function outOfSight(piles: readonly ShownPile[], named: readonly AnyCard[]): AnyCard[] {
  return named.filter((card) => !piles.some(({ isSeen, cards }) => isSeen && cards.includes(card)));
}
