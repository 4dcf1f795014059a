import { createContext, Script } from 'node:vm';
import { GameFileError } from '../../common/mistakes';
import type { BotName } from './players';

/** Work that pauses between the actions of a game. */
export type Steps<Result> = Generator<void, Result, void>;

/** A step ran past its time, and was cut off. */
export class StuckError extends GameFileError {}

/** The seconds that one action may take. A search plays many games to choose one. */
export const secondsFor = (seats: readonly BotName[]): number =>
  seats.some((bot) => bot === 'hard' || bot.startsWith('search')) ? 30 : 5;

/** Steps are taken for this many milliseconds under one timer, which costs more than a quick step. */
const slice = 250;

const context = createContext();
const script = new Script('work()');

/** Calls `work`, and cuts it off if it runs too long. Only a script's timeout can stop an endless loop. */
export function inTime<Result>(seconds: number, work: () => Result): Result {
  context.work = work;
  const options = { timeout: 1000 * seconds + slice, displayErrors: false };
  try {
    return script.runInContext(context, options) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException | null)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
      throw error;
    throw new StuckError(
      `a deal or a move was still running after ${seconds} seconds; look for an endless loop in the rules`,
    );
  }
}

/** Takes every step, however long they last together, unless one alone takes over `seconds`. */
export function finishInTime<Result>(seconds: number, steps: Steps<Result>): Result {
  for (;;) {
    const step = inTime(seconds, () => {
      const end = performance.now() + slice;
      let next = steps.next();
      while (!next.done && performance.now() < end) next = steps.next();
      return next;
    });
    if (step.done) return step.value;
  }
}
