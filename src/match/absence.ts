import type { Engine, Position } from '../core/engine/engine';
import { outcomeWith, type Roster } from '../core/forfeit/outcome';
import { withForfeits } from '../core/forfeit/stored';
import type { GameTypes, Outcome } from '../core/types';
import type { Forfeit, Match } from './types';

// What forfeits do to a match in progress.

export function hasLeft<T extends GameTypes>(
  forfeits: readonly Forfeit<T>[],
  player: T['player'],
): boolean {
  return forfeits.some((forfeit) => forfeit.player === player);
}

export function rosterOf<T extends GameTypes>(engine: Engine<T>): Roster<Position<T>> {
  return {
    players: engine.game.players,
    teams: engine.internals?.book.teams,
    isOut: (position, player) => engine.isOut(position, player),
    handSize: (position, player) => engine.view(position, player).hand.length,
  };
}

/** Whether the game is over, or forfeits have left it at most one side. */
export function isOver<T extends GameTypes>(
  engine: Engine<T>,
  position: Position<T>,
  forfeits: readonly Forfeit<T>[],
): boolean {
  return outcomeWith(rosterOf(engine), position, forfeits) !== null;
}

/** A position as a match's state. That of a game written by hand is its own, and can hold no forfeits. */
export function closeWith<T extends GameTypes>(
  engine: Engine<T>,
  position: Position<T>,
  forfeits: readonly Forfeit<T>[],
  outcome: Outcome | null,
): T['state'] {
  const state = engine.close(position);
  const gate = forfeits.length > 0 && engine.internals?.gate;
  return gate ? gate.issueState(withForfeits(state, forfeits, outcome) as never) : state;
}

/** Where a rewind to `count` stops: there, or before whatever led to an absent seat's move there. */
export function restingPoint<T extends GameTypes>(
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
