import type { Random } from '../cards/random';
import type { GameTypes, Viewer } from './types';

export interface Rated<T extends GameTypes> {
  readonly action: T['action'];
  readonly rating: number;
}

/** What the heuristic and search bots know of one game, whose table is `S`. */
export interface Strategy<T extends GameTypes, S> {
  /**
   * How good each of an active player's moves looks, in the order of `legalMoves`. It must read
   * only what that player may see, or simulated players would react to each other's secrets.
   */
  rateMoves(table: S, player: T['player']): number[];
  /** Likewise for a legal action that is not in `legalMoves`, which only an open move has. */
  rateUnlisted?(table: S, action: T['action']): number;
  /** One of the best-rated moves, as `bestRated` picks it. */
  favouriteMove(this: void, table: S, player: T['player'], random: Random): T['action'];
  /** Drops each move that another of these all but surely beats. */
  worthSearching(table: S, rated: Rated<T>[]): Rated<T>[];
  /**
   * `sample` makes up the other players' secret choices uniformly, which no opponent does. This
   * redoes them with more sense, in place, changing nothing in the viewer's view.
   */
  makePlausible(this: void, world: S, viewer: Viewer<T>, random: Random): void;
}
