import { type GameEvent, isJoker, rankOf, suitOf } from 'standard-deck-rules';
import type { KnownPile } from 'standard-deck-rules/define';
import { sinceAction, sinceDeal } from './log';
import { keyOf } from './places';
import type { AnyCard, Place } from './types';

export type Known = KnownPile<Place, AnyCard>;

/**
 * The piles for a person who keeps their own memory. Of the hidden cards that they could know, only
 * those shown since their last move are left, or all of them until their first move of a deal.
 */
export function unaided(
  piles: readonly Known[],
  events: readonly GameEvent[],
  viewer: string,
): readonly Known[] {
  const hasActed = sinceDeal(events).some(
    (event) => event.type === 'acted' && (event.player === viewer || viewer === 'spectator'),
  );
  if (!hasActed) return piles;
  const shown = sinceAction(events, viewer === 'spectator' ? undefined : viewer).filter(
    (event) => event.type === 'card-revealed',
  );
  return piles.map((pile) => {
    if (pile.isSeen) return pile;
    const wasShown = (card: AnyCard | null): boolean =>
      shown.some(
        (event) => event.card === card && event.place && keyOf(event.place) === keyOf(pile.place),
      );
    return {
      ...pile,
      cards: pile.cards.map((card) => (wasShown(card) ? card : null)),
      certain: pile.certain.filter(wasShown),
    };
  });
}

const faces: Record<number, string> = { 1: 'aces', 11: 'jacks', 12: 'queens', 13: 'kings' };
const suitName = (card: AnyCard): string => (isJoker(card) ? 'jokers' : suitOf(card));
const rankName = (card: AnyCard): string =>
  isJoker(card) ? 'jokers' : (faces[rankOf(card)] ?? `${rankOf(card)}s`);

/** The suits and ranks that a hidden hand cannot hold, though some of their cards are still hidden. */
export function lacking(hand: Known, piles: readonly Known[]): string[] {
  if (hand.isSeen || hand.certain.length === hand.cards.length) return [];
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
