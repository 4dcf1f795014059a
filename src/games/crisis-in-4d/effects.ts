import { type Card, cardRank, cardSuit, isFaceCard } from '../../cards/card';
import { type CrisisTable, players } from './table';
import type { CrisisLocation, CrisisPlayer } from './types';

// What a card means.

/** Whom a card other than an ace moves: the character on a face card, or else its player. */
export function travellerOf(card: Card, player: CrisisPlayer): CrisisPlayer {
  return isFaceCard(card) ? (players[cardRank(card) - 11] as CrisisPlayer) : player;
}

/** Where a card other than an ace sends its traveller. */
export function destinationOf(card: Card): CrisisLocation {
  return { dimension: cardSuit(card), day: isFaceCard(card) ? 1 : cardRank(card) };
}

export function isOfCollapsedSuit(table: CrisisTable, card: Card): boolean {
  const { collapsed } = table;
  const suit = cardSuit(card);
  for (let index = 0; index < collapsed.length; index++) if (collapsed[index] === suit) return true;
  return false;
}

export function isFreeDiscard(table: CrisisTable, card: Card): boolean {
  return table.rules.freeDiscards && isOfCollapsedSuit(table, card);
}
