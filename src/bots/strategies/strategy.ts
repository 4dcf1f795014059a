import type { Random } from '../../cards/random';
import type { Table } from '../../core/rulebook';
import type { GameTypes } from '../../core/types';

/** The rating of a move that some other move all but surely beats. Search spends nothing on it. */
export const pointless = -Infinity;

/** What the heuristic and search bots know of one game. */
export interface Strategy<T extends GameTypes = GameTypes, S extends Table<T> = Table<T>> {
  /**
   * How good each of an active player's moves looks, in the order of `legalMoves`. It must read
   * only what that player may see, or simulated players would react to each other's secrets.
   */
  rateMoves(table: S, player: T['player']): number[];
  /** The first of the best-rated moves. */
  favouriteMove(table: S, player: T['player']): T['action'];
  /**
   * `sample` makes up the other players' secret choices uniformly, which no opponent does. This
   * redoes them with more sense, in place, moving no card that the viewer can see.
   */
  makePlausible(world: S, viewer: T['player'], random: Random): void;
}
