import { type Card, fullDeck } from 'standard-deck-rules';
import { cardsOf } from './picking.js';
import type { PlainView, SeenPile } from './types.js';

/** The names of the piles that the viewer plays from: their hand, and any other that a move draws on. */
export function heldPiles(view: PlainView): string[] {
  const named = new Set<Card | null>(
    (view.waiting ? [view.waiting] : view.legalMoves).flatMap(cardsOf),
  );
  return Object.entries(view.players[view.viewer] ?? {})
    .filter(([name, cards]) =>
      name === 'hand' ? cards.length > 0 : cards.some((card) => named.has(card)),
    )
    .map(([name]) => name);
}

/** Cards that a move names though the viewer cannot see them, as when asking a rival for one. */
export function outOfSight(view: PlainView, named: ReadonlySet<Card>): Card[] {
  const seen = [view.piles, ...Object.values(view.players)].flatMap((piles) =>
    Object.values(piles).flat(),
  );
  return fullDeck.filter((card) => named.has(card) && !seen.includes(card));
}

export const sorted = (cards: SeenPile): Card[] => fullDeck.filter((card) => cards.includes(card));
