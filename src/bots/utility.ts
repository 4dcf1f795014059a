import { deepFreeze } from '../core/freeze';
import type { AnyGameTypes, GameTypes } from '../core/types';
import { readFunction, reject } from '../input/untrusted';
import type { Range } from './statistics';

/**
 * What a game is worth to a player. The default is 1 for a win, alone or shared, and 0 otherwise.
 *
 * @category Search
 */
export type Utility<T extends AnyGameTypes = GameTypes> = (
  outcome: T['outcome'],
  player: T['player'],
) => number;

/** A caller's utility, whose results are checked, or else the default. */
export function readUtility<T extends AnyGameTypes>(given: unknown): Utility<T> {
  if (given === undefined) return ({ winners }, player) => Number(winners.includes(player));
  const utility = readFunction(given, 'utility') as Utility<T>;
  return (outcome, player) => {
    const worth = utility(deepFreeze(outcome), player);
    return Number.isFinite(worth)
      ? worth
      : reject('invalid-options', 'the result of utility', 'a finite number', worth);
  };
}

/** A utility, and what is known of its range. */
export interface WatchedUtility<T extends AnyGameTypes> {
  readonly utility: Utility<T>;
  /** What a game may be worth. Ask only after a game has been valued. */
  range(this: void): Range;
}

/** As `readUtility`. A caller's utility has no known bounds, so they are guessed from its results. */
export function watchUtility<T extends AnyGameTypes>(given: unknown): WatchedUtility<T> {
  const utility = readUtility<T>(given);
  if (given === undefined) return { utility, range: () => [0, 1] };
  let [least, most, count] = [Infinity, -Infinity, 0];
  return {
    utility(outcome, player) {
      const worth = utility(outcome, player);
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
