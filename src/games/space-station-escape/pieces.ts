import type { Card } from '../../cards/card';
import { removeCard } from '../../cards/deck';
import type { Witness } from '../../core/rulebook';
import { type EscapeTable, fullHand, runnerOf } from './table';
import type { EscapePlayer, EscapeTypes } from './types';

// The only functions that move a card or a pawn, so that no move can go without its event.

export type Watcher = Witness<EscapeTypes> | undefined;

/** Takes one side of a commitment from the hand. The round's result is its face-up pile. */
export function showCards(
  table: EscapeTable,
  player: EscapePlayer,
  cards: readonly Card[],
  cause: 'own' | 'against',
  witness: Watcher,
): void {
  const { hand } = runnerOf(table, player);
  for (let index = 0; index < cards.length; index++) {
    const card = cards[index] as Card;
    removeCard(hand, card);
    witness?.events.push({ type: 'card-moved', cause, player, card, from: 'hand', to: 'face-up' });
  }
}

/** The stack cannot run out: four refills take at most 24 of its 32 cards. */
export function refillHand(table: EscapeTable, player: EscapePlayer, witness: Watcher): void {
  const { hand } = runnerOf(table, player);
  while (hand.length < fullHand) {
    const card = table.stack.pop() as Card;
    hand.push(card);
    witness?.events.push({
      type: 'card-moved',
      cause: 'draw',
      player,
      card: witness.viewer === player ? card : null,
      from: 'stack',
      to: 'hand',
    });
  }
}

export function moveUp(table: EscapeTable, player: EscapePlayer, witness: Watcher): void {
  const from = runnerOf(table, player).position++;
  witness?.events.push({ type: 'player-moved', player, from, to: from + 1 });
}
