import type { Random } from '../cards/random';
import type { Stop } from '../core/rulebook';
import { type Plan, seatOf } from './definition/plan';
import { apply, applyAlone } from './play';
import { beginPlayout, type DefinedPosition } from './position';
import { favouriteOf } from './strategy';
import { askForMoves, checkPlayable, movesGiven, pickAction, playersToAct } from './turns';

/**
 * Plays on, at random or by `rateMove`. It stores and shows nothing, so it takes the usual turn, of
 * one player, with no record of it. Only `rateMove` may ask what a player remembers.
 */
export function playOn(
  plan: Plan,
  position: DefinedPosition,
  random: Random,
  policy: 'random' | 'heuristic',
  stop?: Stop,
): void {
  const { author, longestGame } = plan;
  const isOver = (): boolean => position.outcome !== null;
  if (isOver()) return;
  const isRated = policy === 'heuristic';
  beginPlayout(position);
  if (!isRated) position.ledger.forget();
  do {
    const active = position.turn?.players ?? author.activePlayers(position.table);
    const seat = Array.isArray(active) && active.length === 1 ? seatOf(plan, active[0]) : -1;
    const player = (seat < 0 ? playersToAct(plan, position)[0] : plan.players[seat]) as string;
    const moves = (seat < 0 ? movesGiven : askForMoves)(plan, position, player);
    position.hasRecalled = false;
    const action = isRated
      ? favouriteOf(plan, position, moves, player, random)
      : pickAction(plan, moves, player, random);
    if (seat < 0) {
      apply(plan, position, action);
    } else {
      position.actionCount++;
      applyAlone(plan, position, action, seat);
      if (position.actionCount >= longestGame) checkPlayable(plan, position);
    }
    const rated = isRated && moves.length > 1 ? moves.length : 0;
    if (stop?.(moves.length, rated, position.hasRecalled)) return;
  } while (!isOver());
}
