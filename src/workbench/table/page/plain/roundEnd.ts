import type { GameEvent } from 'standard-deck-rules';
import { keyOf, type ShownPile } from './piles';
import { sinceAction } from './steps';
import type { AnyCard, TableEvent } from './types';

// One action ends a round and deals the next, so no view has the table as the round left it.

function without(cards: readonly AnyCard[], card: AnyCard | null): readonly AnyCard[] {
  // If an unknown card leaves, it may be any of those that were known.
  if (!card) return [];
  const at = cards.lastIndexOf(card);
  return cards.filter((_, index) => index !== at);
}

function after(pile: ShownPile, event: TableEvent): ShownPile {
  let { size, cards } = pile;
  if (event.type === 'card-moved') {
    if (keyOf(event.from) === pile.key) [size, cards] = [size - 1, without(cards, event.card)];
    if (keyOf(event.to) === pile.key)
      [size, cards] = [size + 1, event.card ? [...cards, event.card] : cards];
  } else if (event.type === 'card-revealed' && event.place && keyOf(event.place) === pile.key) {
    const { card, copy = 1 } = event;
    if (card && cards.filter((each) => each === card).length < copy) cards = [...cards, card];
  }
  return { ...pile, size, cards };
}

/** The piles from before the last action of `events`, with that action's cards moved and shown. */
export function atRoundEnd(piles: readonly ShownPile[], events: readonly GameEvent[]): ShownPile[] {
  const last = sinceAction(events);
  return piles.map((pile) => last.reduce(after, pile));
}
