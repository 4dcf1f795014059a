import * as v from 'valibot';
import { suits } from '../../cards/card';
import type { Rulebook } from '../../core/rulebook';
import { cards, flag, listOf, oneOf, recordOf, type Schema, wholeNumber } from '../../core/schema';
import { endings } from './endings';
import { collapsesToWin, type CrisisTable, fullHand, lastDay, players } from './table';
import type { CrisisRules, CrisisTypes } from './types';

export function schemas(): ReturnType<Rulebook<CrisisTypes, CrisisTable>['schemas']> {
  const player = oneOf(players);
  const rules = v.strictObject({
    order: v.pipe(
      listOf(player, players.length),
      v.check((order) => new Set(order).size === players.length, 'the three players, once each'),
    ) as Schema<object> as Schema<CrisisRules['order']>,
    daysPass: flag(),
    quickActionDraw: flag(),
    freeDiscards: flag(),
  });
  const progress = {
    rules,
    actionCount: wholeNumber(0, 61),
    outcome: v.nullable(
      v.strictObject({
        winners: listOf(player, players.length),
        reason: oneOf(endings),
      }),
    ),
  };
  const collapsed = listOf(oneOf(suits), collapsesToWin);
  const standing = {
    dimension: oneOf(suits),
    day: wholeNumber(1, lastDay),
    knockedOutBy: v.nullable(oneOf(['collapse', 'day-10'])),
  };
  const count = wholeNumber(0, 52);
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
  };
}
