import type { Engine } from '../../core/engine/engine';
import type { GameTypes } from '../../core/types';
import type { Fields } from '../../input/untrusted';
import { advisorFor } from '../advisor';
import { type Policy, readPolicy } from '../policy';
import { aimsForScore, readUtility, usualUtility, type Utility } from '../utility';

/**
 * What a search aims for, and how it imagines the rest of the game.
 *
 * @category Search
 */
export interface SearchAim<T extends GameTypes = GameTypes> {
  /**
   * What a game is worth. By default that is 1 for a win, alone or shared. Where the highest score
   * wins, a move is also chosen by the margin that it leads to, which is steadier than wins are. In a
   * game of many deals, that is the margin after this one.
   *
   * If a defined game's `aim` is `'score'`, search stops at the end of the round, and the default
   * is the player's total less the mean of their rivals', if they have any. Partners are not
   * rivals. If the game ends with no scores, a winner scores 1. From the second round on, a move that
   * wins the game is chosen over any score, and one that loses it is avoided likewise.
   *
   * Your own utility alone decides, and `scores` only break ties. It is always given the end of the
   * whole game, which in a game of many rounds takes far longer to reach.
   *
   * A simulated game that reaches `longestGame` stops there, and counts as one that nobody won, at
   * its `totals`. Your own utility is not asked about it: it is worth the least so far, or 0 if it
   * is the first.
   */
  readonly utility?: Utility<T> | undefined;
  /** By default the heuristic, where the game has one, and otherwise `'random'`. */
  readonly policy?: Policy<T> | undefined;
}

/** A caller's `SearchAim`, checked and given its defaults. */
export interface Aim<T extends GameTypes> {
  readonly policy: Policy<T>;
  /** The caller's, if they gave one. */
  readonly ownUtility: Utility<T> | undefined;
  readonly usualUtility: ReturnType<typeof usualUtility<T>>;
  /** Whether a simulated game stops when its round does. */
  readonly endsWithRound: boolean;
}

export function readAim<T extends GameTypes>(engine: Engine<T>, given: Fields): Aim<T> {
  const { utility, policy = advisorFor(engine) ? 'heuristic' : 'random' } = given;
  const ownUtility = utility === undefined ? undefined : readUtility(engine, utility);
  return {
    policy: readPolicy(engine, policy),
    ownUtility,
    usualUtility: usualUtility(engine),
    endsWithRound: !ownUtility && aimsForScore(engine),
  };
}
