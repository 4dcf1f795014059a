import type { AnyCard, PlainAction } from '../felt/types';
import { cardsOf } from './fields';
import { areSiblings, pileMark, showsOnlyTop } from './spots';
import type { Turn } from './turn';

/**
 * The moves of a patience that send a card home: onto a heap, other than from its own row. An empty heap
 * that would take cards of several ranks is a free cell, and no home.
 */
export function homeMoves(turn: Turn): PlainAction[] {
  const ontoHeaps = (turn.isPatience && turn.canMove ? turn.view.legalMoves : []).flatMap(
    (move) => {
      const [card] = cardsOf(move);
      const route = card && turn.routeOf(move);
      const pile = route && turn.piles.get(pileMark(route.to));
      const isOnto = pile && showsOnlyTop(pile) && !areSiblings(route.from, route.to);
      return isOnto && !turn.isSet(move) ? { move, card, pile } : [];
    },
  );
  const rankOf = (card: AnyCard): string => card.slice(0, -1);
  return ontoHeaps
    .filter(
      ({ card, pile }) =>
        pile.cards.length > 0 ||
        ontoHeaps.every((other) => other.pile !== pile || rankOf(other.card) === rankOf(card)),
    )
    .map(({ move }) => move);
}
