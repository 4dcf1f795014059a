import type { Random } from '../cards/random';
import type { ScoredOutcome } from '../core/types';
import { type Plan, seatOf } from './definition/plan';
import { apply, applyAlone } from './play';
import type { DefinedPosition, Progress } from './position';
import { askForMoves, checkPlayable, pickAction, playersToAct, randomAction } from './turns';

/**
 * Plays to the end at random. It stores and shows nothing, so it keeps no memories, and takes the
 * usual turn, of one player, with no record of it.
 */
export function playOut(plan: Plan, position: DefinedPosition, random: Random): ScoredOutcome {
  const { author, longestGame } = plan;
  if (position.outcome) return position.outcome;
  position.dataParts = [];
  position.ledger.forget();
  for (;;) {
    const active = position.turn?.players ?? author.activePlayers(position.table);
    const player = Array.isArray(active) && active.length === 1 ? (active[0] as string) : '';
    const seat = seatOf(plan, player);
    if (seat >= 0) {
      const action = pickAction(plan, askForMoves(plan, position, player), player, random);
      position.actionCount++;
      applyAlone(plan, position, action, seat);
      if (position.actionCount >= longestGame) checkPlayable(plan, position);
    } else {
      const [first] = playersToAct(plan, position);
      apply(plan, position, randomAction(plan, position, first as string, random));
    }
    const { outcome } = position as Progress;
    if (outcome) return outcome;
  }
}
