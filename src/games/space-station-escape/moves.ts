import { type Card, isFaceCard } from '../../cards/card';
import { findDuplicate } from '../../cards/deck';
import { formatCard } from '../../cards/spelling';
import { notInHand } from '../../core/words';
import type { Refusal } from '../../errors/rules-error';
import { inDeckOrder } from './actions';
import { type Layout, layoutsFor } from './layouts';
import { cardsOf, type EscapeTable, mostCommitted, players, runnerOf } from './table';
import type { EscapeAction, EscapePlayer } from './types';

export function refusal(table: EscapeTable, action: EscapeAction): Refusal | null {
  const { player, round, against } = action;
  const { hand, commitment } = runnerOf(table, player);
  const cards = cardsOf(action);
  if (round !== table.round) {
    const message = `this commitment is for round ${round}, but it is round ${table.round}`;
    return { code: 'wrong-round', message };
  }
  if (commitment) {
    const message = `the ${player} has already committed; wait for the next round`;
    return { code: 'already-committed', message };
  }
  if (cards.length > mostCommitted) {
    const message = `the ${player} may commit at most ${mostCommitted} cards, not ${cards.length}`;
    return { code: 'too-many-cards', message };
  }
  const doubled = findDuplicate(cards);
  if (doubled) {
    const message = `${formatCard(doubled)} is listed twice; a card can be laid once`;
    return { code: 'duplicate-card', message };
  }
  const missing = cards.find((card) => !hand.includes(card));
  if (missing) return notInHand(player, missing);
  const plain = against.find((card) => !isFaceCard(card));
  if (plain) {
    const message = `${formatCard(plain)} cannot go against the opponent; only a jack, queen or king can`;
    return { code: 'not-a-face-card', message };
  }
  return null;
}

export function activePlayers(table: EscapeTable): EscapePlayer[] {
  return players.filter((player) => runnerOf(table, player).commitment === null);
}

export function countMoves(table: EscapeTable, player: EscapePlayer): number {
  return layoutsFor(runnerOf(table, player).hand).length;
}

export function moveAt(table: EscapeTable, player: EscapePlayer, index: number): EscapeAction {
  const { hand } = runnerOf(table, player);
  const { own, against } = layoutsFor(hand)[index] as Layout;
  return {
    type: 'commit',
    player,
    round: table.round,
    own: inDeckOrder(own.map((place) => hand[place] as Card)),
    against: inDeckOrder(against.map((place) => hand[place] as Card)),
  };
}
