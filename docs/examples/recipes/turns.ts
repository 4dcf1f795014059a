// Which messages come too late. A revision is a number that grows with every change to a match.
import type { Game, GameState } from 'standard-deck-rules';

/** For each of `game.players`, the oldest revision that its next action may answer. */
export type Turns = readonly number[];

export const freshTurns = (game: Game, revision: number): Turns => game.players.map(() => revision);

/**
 * The turns once `actors` have moved from `before`. A seat that was to act and has not yet done so
 * keeps its turn, so that simultaneous moves all count.
 */
export function nextTurns(
  game: Game,
  turns: Turns,
  before: GameState,
  actors: readonly string[],
  revision: number,
): Turns {
  const waiting = game.activePlayers(before).filter((player) => !actors.includes(player));
  const kept = waiting.map((player) => game.players.indexOf(player));
  return turns.map((began, seat) => (kept.includes(seat) ? began : revision));
}

/** Whether an action that answers revision `seen` belongs to an earlier turn of `player`. */
export const isLate = (game: Game, turns: Turns, player: string, seen: number): boolean =>
  seen < (turns[game.players.indexOf(player)] ?? 0);
