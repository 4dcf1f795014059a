import type { Engine } from '../core/engine/engine';
import { teamOf } from '../core/engine/teams';
import { deepFreeze } from '../core/freeze';
import type { GameTypes, ScoredOutcome } from '../core/types';
import { readFunction, reject } from '../input/untrusted';
import type { Range } from './statistics';

/**
 * What a game is worth to a player. The default is 1 for a win, alone or shared, and 0 otherwise.
 * Where a definition's `aim` is `'score'`, it is their score less the mean of their rivals'.
 *
 * @category Search
 */
export type Utility<T extends GameTypes = GameTypes> = (
  outcome: T['outcome'],
  player: T['player'],
) => number;

/** How a game stands: its outcome, or the totals at which a search left it. */
export type Standing = Pick<ScoredOutcome, 'winners' | 'scores'>;

export function aimsForScore<T extends GameTypes>({ internals }: Engine<T>): boolean {
  return internals?.book.aim === 'score';
}

/** The default utility. Where a game that is played for score gives none, a win scores 1. */
export function usualUtility<T extends GameTypes>(
  engine: Engine<T>,
): (standing: Standing, player: T['player']) => number {
  if (!aimsForScore(engine)) return ({ winners }, player) => Number(winners.includes(player));
  return (standing, player) => leadIn(engine, player)(standing);
}

/** A player's score less the mean of their rivals'. Where there are no scores, a win scores 1. */
export function leadIn<T extends GameTypes>(
  engine: Engine<T>,
  player: T['player'],
): (standing: Standing) => number {
  const team = teamOf(engine, player);
  const rivals = engine.game.players.filter((each) => !team.includes(each));
  return ({ winners, scores }) => {
    const scoreOf = (each: string): number => scores?.[each] ?? Number(winners.includes(each));
    const sum = rivals.reduce((sofar, rival) => sofar + scoreOf(rival), 0);
    return scoreOf(player) - sum / Math.max(1, rivals.length);
  };
}

/** A caller's utility, whose results are checked, or else the default. */
export function readUtility<T extends GameTypes>(engine: Engine<T>, given: unknown): Utility<T> {
  if (given === undefined) return usualUtility(engine);
  const utility = readFunction(given, 'utility') as Utility<T>;
  return (outcome, player) => {
    const worth = utility(deepFreeze(outcome), player);
    return Number.isFinite(worth)
      ? worth
      : reject('invalid-options', 'the result of utility', 'a finite number', worth);
  };
}

/** What is known of a utility's range. */
export interface RangeWatch {
  /** Takes note of one of its results, and gives that back. */
  note(this: void, worth: number): number;
  /** What a game may be worth. Ask only after a result has been noted. */
  range(this: void): Range;
}

/** A score and a caller's utility have no known bounds, so those are guessed from their results. */
export function watchRange<T extends GameTypes>(engine: Engine<T>, given: unknown): RangeWatch {
  if (given === undefined && !aimsForScore(engine))
    return { note: (worth) => worth, range: () => [0, 1] };
  let [least, most, count] = [Infinity, -Infinity, 0];
  return {
    note(worth) {
      [least, most, count] = [Math.min(least, worth), Math.max(most, worth), count + 1];
      return worth;
    },
    range() {
      // A sample falls short of each bound by about its mean gap. Equal results show only their size.
      const margin = least < most ? (most - least) / (count - 1) : Math.max(1, Math.abs(most));
      return [least - margin, most + margin];
    },
  };
}
