import * as v from 'valibot';
import { fullDeck, isAce, suits } from '../../cards/card';
import { card, cards } from '../../cards/schemas';
import type { Schemas } from '../../core/rulebook';
import { possible, readEvent } from '../../core/schemas';
import type { Own } from '../../core/types';
import { flag, listOf, oneOf, recordOf, type Schema, wholeNumber } from '../../input/schema';
import { endings } from './effects';
import { collapsesToWin, type CrisisTable, fullHand, lastDay, players } from './table';
import type { CardMoved, CrisisOutcome, CrisisRules, CrisisTypes } from './types';

export function schemas(): Schemas<CrisisTypes, CrisisTable> {
  const player = oneOf(players);
  const rules = v.strictObject({
    order: possible(
      listOf(player, players.length),
      (order) => new Set(order).size === players.length,
      'the three players, once each',
    ) as Schema<object> as Schema<CrisisRules['order']>,
    daysPass: flag(),
    quickActionDraw: flag(),
    freeDiscards: flag(),
  });
  const ending = { winners: listOf(player, players.length), reason: oneOf(endings) };
  const outcome = possible(v.object(ending), isPossibleOutcome);
  const progress = {
    rules,
    // Each action spends a card, but for one pass by each player in each collapse.
    actionCount: wholeNumber(0, fullDeck.length + players.length * collapsesToWin),
    outcome: v.nullable(possible(v.strictObject(ending), isPossibleOutcome)),
  };
  const collapsed = listOf(oneOf(suits), collapsesToWin);
  const dimension = oneOf(suits);
  const location = { dimension, day: wholeNumber(1, lastDay) };
  const knockout = oneOf(['collapse', 'day-10']);
  const standing = { ...location, knockedOutBy: v.nullable(knockout) };
  const count = wholeNumber(0, fullDeck.length);
  const events = {
    'card-moved': possible(
      v.object({
        cause: oneOf(['play', 'discard', 'draw', 'knockout']),
        player,
        card: v.nullable(card()),
        from: oneOf(['stack', 'hand']),
        to: oneOf(['hand', 'face-up', 'face-down', 'collapsed']),
      }),
      isPossibleCardMove,
    ),
    'player-moved': v.object({ player, from: v.object(location), to: v.object(location) }),
    'collapse-begun': v.object({ dimension }),
    'quick-action-begun': v.object({ player }),
    passed: v.object({ player }),
    'collapse-ended': v.object({ dimension }),
    'knocked-out': v.object({ player, by: knockout }),
    'day-passed': v.object({}),
    'turn-begun': v.object({ player, mustJump: flag() }),
    'game-over': v.object({ outcome }),
  };
  return {
    rules,
    table: v.strictObject({
      game: oneOf(['crisis-in-4d']),
      version: count,
      ...progress,
      stack: cards(),
      turn: player,
      responder: v.nullable(player),
      mustJump: flag(),
      collapsed,
      players: recordOf(
        players,
        v.strictObject({ ...standing, hand: cards(fullHand), faceUp: cards(), faceDown: cards() }),
      ),
    }),
    view: v.object({
      viewer: oneOf([...players, 'spectator']),
      ...progress,
      activePlayers: listOf(player, 1),
      stackSize: count,
      hand: cards(),
      phase: oneOf(['turn', 'quick-action', 'over']),
      turn: player,
      mustJump: flag(),
      collapsed,
      faceDown: cards(),
      players: recordOf(
        players,
        v.object({ ...standing, handSize: count, faceUp: cards(), faceDownCount: count }),
      ),
    }),
    outcome,
    readEvent: (value) => readEvent(events, value),
  };
}

function isPossibleOutcome({ winners, reason }: Own<CrisisOutcome>): boolean {
  const isInOrder = winners.join() === players.filter((name) => winners.includes(name)).join();
  if (reason === 'dimensions-closed') return isInOrder && winners.length > 1;
  return winners.length === (reason === 'last-survivor' ? 1 : 0);
}

function isPossibleCardMove({ cause, card, from, to }: Omit<CardMoved, 'type'>): boolean {
  if (cause === 'draw') return from === 'stack' && to === 'hand';
  if (from !== 'hand') return false;
  if (cause === 'play') return card !== null && to === (isAce(card) ? 'collapsed' : 'face-up');
  return to === 'face-down' || (cause === 'discard' && to === 'face-up' && card !== null);
}
