import type { Engine, Position } from '../core/engine/engine';
import { teamOf, teamsOf } from '../core/engine/teams';
import type { AnyGameTypes } from '../core/types';
import type { Forfeit, Match, MatchResult } from './types';

// What forfeits do to a game in progress.

export const causes = ['resigned', 'timed-out'] as const;

export function hasLeft<T extends AnyGameTypes>(
  forfeits: readonly Forfeit<T>[],
  player: T['player'],
): boolean {
  return forfeits.some((forfeit) => forfeit.player === player);
}

/** The result, if the game is over or forfeits have left it at most one side. */
export function resultAt<T extends AnyGameTypes>(
  engine: Engine<T>,
  position: Position<T>,
  forfeits: readonly Forfeit<T>[],
): MatchResult<T> | null {
  const { outcome } = position;
  const canWin = (player: T['player']): boolean =>
    !forfeits.some(({ player: leaver, isAlone }) =>
      isAlone ? leaver === player : teamOf(engine, leaver).includes(player),
    );
  if (outcome) return { winners: outcome.winners.filter(canWin), outcome, forfeits };
  if (forfeits.length === 0) return null;
  const sides = forfeits.every(({ isAlone }) => isAlone)
    ? engine.game.players.map((player) => [player])
    : teamsOf(engine);
  const left = sides
    .map((side) => side.filter(canWin))
    .filter((side) => side.some((player) => !engine.isOut(position, player)));
  return left.length <= 1 ? { winners: left.flat(), outcome, forfeits } : null;
}

/** Where a rewind to `count` stops: there, or before whatever led to an absent seat's move there. */
export function restingPoint<T extends AnyGameTypes>(
  { actions, forfeits = [] }: Match<T>,
  count: number,
): { count: number; forfeits: readonly Forfeit<T>[] } {
  const madeBy = (limit: number): Forfeit<T>[] =>
    forfeits.filter(({ actionCount }) => actionCount <= limit);
  const isAutomatic = (index: number): boolean =>
    madeBy(index).some(({ player }) => player === actions[index]?.player);
  for (let at = count; isAutomatic(at); at--) {
    const made = madeBy(at);
    const followsForfeit = made[made.length - 1]?.actionCount === at;
    if (followsForfeit) return { count: at, forfeits: made.slice(0, -1) };
    if (!isAutomatic(at - 1)) return { count: at - 1, forfeits: madeBy(at - 1) };
  }
  return { count, forfeits: madeBy(count) };
}
