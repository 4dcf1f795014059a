import { type Card, cardRank, cardSuit, isFaceCard } from '../../cards/card';
import type { Own } from '../../core/types';
import { collapsesToWin, type CrisisTable, players, scientistOf, survivors } from './table';
import type { CrisisLocation, CrisisOutcome, CrisisPlayer } from './types';

// What a card means, and which ending a position calls for.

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

export const endings: readonly Own<CrisisOutcome>['reason'][] = [
  'last-survivor',
  'dimensions-closed',
  'no-survivors',
  'time-crash',
];

/** The ending that the knockouts and collapses so far call for, if any. */
export function survivalEnding(table: CrisisTable): CrisisOutcome | null {
  const winners = survivors(table);
  if (winners.length === 0) return { winners, reason: 'no-survivors' };
  if (winners.length === 1) return { winners, reason: 'last-survivor' };
  if (table.collapsed.length === collapsesToWin) return { winners, reason: 'dimensions-closed' };
  return null;
}

export function timeCrash(table: CrisisTable): CrisisOutcome | null {
  const outOfCards =
    table.stack.length === 0 &&
    players.every((player) => scientistOf(table, player).hand.length === 0);
  return outOfCards ? { winners: [], reason: 'time-crash' } : null;
}
