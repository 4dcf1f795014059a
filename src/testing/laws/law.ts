import type { Random } from '../../cards/random';
import type { Internals } from '../../core/internals';
import type { GameAction, GameState } from '../../core/types';
import { type Plan, planOf } from '../../define/definition/plan';
import { type Finding, wordsOf } from '../breach';
import type { LawId } from '../law-ids';
import type { Played } from '../play';
import type { Subject } from '../subject';

/** One position of a played game. */
export interface Moment extends Subject {
  readonly played: Played;
  /** How many actions led here. */
  readonly index: number;
  readonly state: GameState;
  /** The action that was taken here, and its result. The last position has neither. */
  readonly action: GameAction | undefined;
  readonly next: GameState | undefined;
  readonly random: Random;
  /** A law sets this to the action that it is trying, so that an error can be reported with it. */
  tried: GameAction | undefined;
}

/** To add a law, give it a {@link LawId} and a place in `laws`. */
export interface Law {
  readonly id: LawId;
  readonly needsPiles?: true;
  /** What it may spend on one game, if more than the usual. */
  readonly effort?: number;
  /** An error from the game need not be caught: it is reported under the law that it breaks. */
  check(moment: Moment): Finding | undefined;
}

/** A law that must know where the cards lie, and so is skipped for a game written by hand. */
export function lawOfPiles(
  id: LawId,
  check: (moment: Moment, internals: Internals) => Finding | undefined,
  more?: Pick<Law, 'effort'>,
): Law {
  return {
    id,
    needsPiles: true,
    ...more,
    check: (moment) => check(moment, moment.internals as Internals),
  };
}

/** A law of defined games. A built-in game keeps no memory, and so obeys it. */
export function lawOfPlans(
  id: LawId,
  check: (moment: Moment, plan: Plan, internals: Internals) => Finding | undefined,
  more?: Pick<Law, 'effort'>,
): Law {
  return lawOfPiles(
    id,
    (moment, internals) => {
      const plan = planOf(internals);
      return plan && check(moment, plan, internals);
    },
    more,
  );
}

/** A finding, if there is a `difference` to explain. */
export function finding(
  claim: string,
  difference: string | undefined,
  about?: Omit<Finding, 'fault'>,
): Finding | undefined {
  return difference === undefined ? undefined : { fault: `${claim}: ${difference}`, ...about };
}

/** As `finding`, for a check in which an error is this law's to report, whatever its kind. */
export function findingOrError(
  claim: string,
  check: () => string | undefined,
  about?: Omit<Finding, 'fault'>,
): Finding | undefined {
  try {
    return finding(claim, check(), about);
  } catch (cause) {
    return finding(claim, wordsOf(cause), { ...about, cause });
  }
}

/** The first finding of a check on each item. */
export function firstOf<Item, Found = Finding>(
  items: readonly Item[],
  check: (item: Item) => Found | undefined,
): Found | undefined {
  for (const item of items) {
    const found = check(item);
    if (found) return found;
  }
  return undefined;
}
