import { type Card, cardSuit, isFaceCard } from '../../cards/card';
import { formatCard } from '../../cards/spelling';
import { notInHand } from '../../core/words';
import type { Refusal } from '../../errors/rules-error';
import { isOfCollapsedSuit, travellerOf } from './effects';
import { actor, type CrisisTable, isAlive, scientistOf } from './table';
import type { CrisisAction, CrisisPlayer } from './types';

type Bar = 'not-a-quick-action' | 'dimension-collapsed' | 'target-knocked-out';

/** What keeps the active player from playing a card in their hand, if anything. */
function barToPlay(table: CrisisTable, player: CrisisPlayer, card: Card): Bar | null {
  const face = isFaceCard(card);
  if (table.responder !== null && !face) return 'not-a-quick-action';
  if (isOfCollapsedSuit(table, card)) return 'dimension-collapsed';
  if (face && !isAlive(table, travellerOf(card, player))) return 'target-knocked-out';
  return null;
}

function explain(bar: Bar, action: CrisisAction & { card: Card }): string {
  const { type, player, card } = action;
  const reasons: Record<Bar, string> = {
    'not-a-quick-action': 'in a quick action; play a face card or pass',
    'dimension-collapsed': `now that ${cardSuit(card)} has collapsed; it can only be discarded`,
    'target-knocked-out': `now that the ${travellerOf(card, player)} is out; it can only be discarded`,
  };
  return `the ${player} cannot ${type} ${formatCard(card)} ${reasons[bar]}`;
}

export function refusal(table: CrisisTable, action: CrisisAction): Refusal | null {
  const { player } = action;
  const quick = table.responder !== null;
  if (player !== actor(table)) {
    const message = `the ${player} cannot act now; it is the ${actor(table)}'s move`;
    return { code: 'not-your-turn', message };
  }
  if (action.type === 'pass') {
    if (quick) return null;
    const message = `the ${player} cannot pass on a turn; play or discard a card`;
    return { code: 'cannot-pass', message };
  }
  if (!scientistOf(table, player).hand.includes(action.card)) return notInHand(player, action.card);
  const barToDiscard = quick ? 'not-a-quick-action' : null;
  const bar = action.type === 'play' ? barToPlay(table, player, action.card) : barToDiscard;
  return bar && { code: bar, message: explain(bar, action) };
}

export function activePlayers(table: CrisisTable): CrisisPlayer[] {
  return [actor(table)];
}

export function countMoves(table: CrisisTable, player: CrisisPlayer): number {
  const { hand } = scientistOf(table, player);
  let count = table.responder === null ? hand.length : 1;
  for (const card of hand) if (barToPlay(table, player, card) === null) count++;
  return count;
}

/** The plays in hand order, then the discards in hand order or the pass. This order is fixed. */
export function moveAt(table: CrisisTable, player: CrisisPlayer, index: number): CrisisAction {
  const { hand } = scientistOf(table, player);
  let remaining = index;
  for (const card of hand) {
    if (barToPlay(table, player, card) === null && remaining-- === 0) {
      return { type: 'play', player, card };
    }
  }
  return table.responder === null
    ? { type: 'discard', player, card: hand[remaining] as Card }
    : { type: 'pass', player };
}
