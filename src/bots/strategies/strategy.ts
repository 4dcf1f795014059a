import type { Table } from '../../core/rulebook';
import type { GameTypes } from '../../core/types';

/** The rating of a move that is never better than some other. Search spends nothing on it. */
export const pointless = -Infinity;

/** What the heuristic and search bots know of one game. */
export interface Strategy<T extends GameTypes = GameTypes, S extends Table<T> = Table<T>> {
  /**
   * How good each of an active player's moves looks, in the order of `legalMoves`. It must read
   * only what that player may see, or simulated players would react to each other's secrets.
   */
  rateMoves(table: S, player: T['player']): number[];
  /**
   * Takes back the pending choices that `sample` made up. It draws them uniformly, which no
   * opponent does; the rollout then makes them again, as a sensible player would.
   */
  forgetSecretChoices?(table: S): void;
}
