import { type GameEvent, isJoker, rankOf, suitOf } from 'standard-deck-rules';
import { keyOf, type ShownPile } from './piles';
import { sinceAction, sinceDeal } from './steps';
import type { AnyCard } from '../felt/types';

/**
 * The piles for a person who keeps their own memory. Of the hidden cards that they could know, only
 * those shown since their last move are left, or all of them until their first move of a deal.
 */
export function unaided(
  piles: readonly ShownPile[],
  events: readonly GameEvent[],
  viewer: string,
): readonly ShownPile[] {
  if (!sinceDeal(events).some((event) => event.type === 'acted' && event.player === viewer))
    return piles;
  const shown = sinceAction(events, viewer).filter((event) => event.type === 'card-revealed');
  const wasShown = (card: AnyCard, key: string): boolean =>
    shown.some((event) => event.card === card && event.place && keyOf(event.place) === key);
  return piles.map((pile) =>
    pile.isSeen ? pile : { ...pile, cards: pile.cards.filter((card) => wasShown(card, pile.key)) },
  );
}

const faces: Record<number, string> = { 1: 'aces', 11: 'jacks', 12: 'queens', 13: 'kings' };
const suitName = (card: AnyCard): string => (isJoker(card) ? 'jokers' : suitOf(card));
const rankName = (card: AnyCard): string =>
  isJoker(card) ? 'jokers' : (faces[rankOf(card)] ?? `${rankOf(card)}s`);

/** The suits and ranks that a hidden hand cannot hold, though some of their cards are still hidden. */
export function lacking(hand: ShownPile, piles: readonly ShownPile[]): string[] {
  if (hand.isSeen || hand.cards.length === hand.size) return [];
  const hidden = piles.flatMap(({ isSeen, possible }) => (isSeen ? [] : possible));
  const absent = (nameOf: (card: AnyCard) => string, cards: readonly AnyCard[]): string[] => {
    const held = new Set(hand.possible.map(nameOf));
    return cards.map(nameOf).filter((name) => !held.has(name));
  };
  const suits = absent(suitName, hidden);
  const ranks = absent(
    rankName,
    hidden.filter((card) => !suits.includes(suitName(card))),
  );
  return [...new Set([...suits, ...ranks])];
}
