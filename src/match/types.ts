import type { GameTypes, CardIn, Forfeit } from '../core/types';

export type { Forfeit };

/**
 * A game with its history, as plain JSON. It holds every secret: never send it to a player.
 *
 * @category Matches
 */
export interface Match<T extends GameTypes = GameTypes> {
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
  /**
   * Who won as the best of those who stayed, if the match ended so. A match that was stored at such
   * an end without this key keeps its result, which is that nobody won.
   */
  readonly heirs?: readonly T['player'][];
}

/**
 * How a match ended.
 *
 * @category Matches
 */
export interface MatchResult<T extends GameTypes = GameTypes> {
  /** Who won. A player who forfeited is never among them, nor are their partners. */
  readonly winners: readonly T['player'][];
  /**
   * The outcome of the match's state. A `Game` written by hand has no outcome by forfeit, so for
   * one of those it is `null` if forfeits ended the match or changed who won it.
   */
  readonly outcome: T['outcome'] | null;
  /** Who left, in order. */
  readonly forfeits: readonly Forfeit<T>[];
}
