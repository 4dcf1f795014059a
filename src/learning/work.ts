/** A computation that stops every few milliseconds, so that its host can do something else. */
export type Work<Result> = Generator<undefined, Result, undefined>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** How long to work between pauses, in milliseconds, and in steps for a clock that stands still. */
const [longestSpell, mostSteps] = [20, 200];

/** Gives the event loop a turn. A bare engine has no timers, and no loop that could take one. */
export async function pause(milliseconds = 0): Promise<void> {
  const host = globalThis as { setTimeout?: (callback: () => void, delay: number) => unknown };
  if (host.setTimeout) await new Promise<void>((resume) => host.setTimeout?.(resume, milliseconds));
}

/** Gives a way to do work that leaves the event loop its turns. It gives `undefined` if told to stop. */
export function createPacer(
  mustStop: () => boolean,
): <Result>(work: Work<Result>) => Promise<Result | undefined> {
  let [began, steps] = [Date.now(), 0];
  return async (work) => {
    while (!mustStop()) {
      const step = work.next();
      if (++steps >= mostSteps || Date.now() - began >= longestSpell) {
        await pause();
        [began, steps] = [Date.now(), 0];
      }
      if (step.done) return step.value;
    }
    return undefined;
  };
}
