import type { Random } from '../../cards/random';
import type { Engine, Position } from '../../core/engine/engine';
import { isMisuse } from '../../core/misuse';
import type { Stop } from '../../core/rulebook';
import type { GameTypes } from '../../core/types';
import { playOutBy } from '../policy';
import type { Standing } from '../utility';
import type { Aim } from './aim';

/** What one simulated game gave the player who moved first in it. */
export interface Trial {
  /** `null` if the game was cut short, and the utility is a caller's. */
  readonly worth: number | null;
  readonly score: number;
  /** The work that it took, in a defined game. It is counted and not timed, so that a search repeats. */
  readonly effort: number;
}

/** What the position of a defined game says of its rounds. Any other has neither field. */
interface Rounds {
  readonly roundsPlayed?: number;
  readonly totals?: Readonly<Record<string, number>>;
}

/** What each kind of work costs, in about microseconds, as measured on the examples. */
const efforts = { game: 100, action: 4, listedMove: 1, ratedMove: 2, recall: 80 };

/** Takes an action and plays on, in place: to the end of the game or the round, or to `mostEffort`. */
export function runTrial<T extends GameTypes>(
  engine: Engine<T>,
  position: Position<T>,
  action: T['action'],
  { policy, ownUtility, usualUtility, endsWithRound }: Aim<T>,
  random: Random,
  mostEffort: number,
): Trial {
  const { player } = action;
  const isDefined = engine.internals?.book.plan !== undefined;
  const rounds = position as Rounds;
  const round = endsWithRound && rounds.roundsPlayed;
  const hasRoundEnded = (): boolean => endsWithRound && rounds.roundsPlayed !== round;
  let effort = efforts.game;
  const stop: Stop = (listed, rated, hasRecalled) => {
    effort += efforts.action + listed * efforts.listedMove + rated * efforts.ratedMove;
    if (hasRecalled) effort += efforts.recall;
    return effort >= mostEffort || hasRoundEnded();
  };
  try {
    engine.apply(position, action);
    if (!hasRoundEnded())
      playOutBy(engine, position, random, policy, true, isDefined ? stop : undefined);
  } catch (error) {
    // A policy can go round for ever where a person would not, so this is no fault of the game.
    if (!isMisuse(error, 'endless')) throw error;
  }
  const { outcome } = position;
  const standing: Standing = outcome ?? { winners: [], scores: rounds.totals ?? {} };
  return {
    worth: ownUtility ? outcome && ownUtility(outcome, player) : usualUtility(standing, player),
    score: standing.scores?.[player] ?? 0,
    effort,
  };
}
