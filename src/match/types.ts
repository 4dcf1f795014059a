import type { AnyGameTypes, CardIn, GameTypes } from '../core/types';

/**
 * A game with its history, as plain JSON. It holds every secret: never send it to a player.
 *
 * @category Matches
 */
export interface Match<T extends AnyGameTypes = GameTypes> {
  /** The deck that was dealt, top card first. */
  readonly deck: readonly CardIn<T>[];
  /** A defined game's secret, which its shuffles in play draw on. */
  readonly shuffleKey?: string;
  /**
   * After {@link reshuffleMatch}, how the shuffles before it went, if the key does not tell.
   *
   * It is as secret as the key. To replay the match yourself, give `setup` its `deck`, `shuffleKey`
   * and `pastShuffles`.
   */
  readonly pastShuffles?: object;
  /** Every action so far, in order. */
  readonly actions: readonly T['action'][];
  /** Where they have led. */
  readonly state: T['state'];
  /** Who has left, in order. It is absent until someone does. */
  readonly forfeits?: readonly Forfeit<T>[];
}

/**
 * A player's leaving a match.
 *
 * @category Matches
 */
export interface Forfeit<T extends AnyGameTypes = GameTypes> {
  /** Who left. */
  readonly player: T['player'];
  /** Why. */
  readonly cause: 'resigned' | 'timed-out';
  /** How many actions had been taken by then. */
  readonly actionCount: number;
  /**
   * Marks a forfeit that takes only this player out of the running, and not their team. While all
   * forfeits are such, each player is a side.
   *
   * Release 0.2.0 knew no teams, and its matches must keep their results. So in a game with teams,
   * a forfeit gains this mark if its save is of format 2 with no `whenSaved`, or if its raw match's
   * state has no `memory`. The mark is saved. To forfeit for a team in a save without `whenSaved`,
   * write `"isAlone": false`.
   */
  readonly isAlone?: true;
}

/**
 * How a match ended.
 *
 * @category Matches
 */
export interface MatchResult<T extends AnyGameTypes = GameTypes> {
  /** Who won. A player who forfeited is never among them, nor are their partners. */
  readonly winners: readonly T['player'][];
  /** The game's own outcome, or `null` if forfeits cut it short. */
  readonly outcome: T['outcome'] | null;
  /** Who left, in order. */
  readonly forfeits: readonly Forfeit<T>[];
}
