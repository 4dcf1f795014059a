import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Steps } from '../core/steps';

const sliceMs = 4;
const longestDeferralMs = 100;

interface Waiter {
  readonly dueAt: number;
  readonly proceed: () => void;
}

/** Runs a slice, and may take note of it. */
export type Around<Result> = (
  slice: () => IteratorResult<undefined, Result>,
) => IteratorResult<undefined, Result>;

/**
 * Does all the long work of a process in slices, with the sockets served between any two. A job gives
 * way to others for as long as it has run, up to a limit, so quick ones go first and none is starved.
 */
export class Slicer {
  private readonly waiting: Waiter[] = [];

  /** The result, or `null` once it is no longer wanted. The first slice runs at once. */
  async finish<Result>(
    steps: Steps<Result>,
    isWanted: () => boolean,
    around: Around<Result> = (slice) => slice(),
  ): Promise<Result | null> {
    for (let spentMs = sliceMs; isWanted(); spentMs += sliceMs) {
      const step = around(() => takeSlice(steps));
      if (step.done) return step.value;
      await this.wait(spentMs);
    }
    return null;
  }

  /** Waits for the turn of a job that has run for so long. */
  wait(spentMs: number): Promise<void> {
    return new Promise((proceed) => {
      const dueAt = performance.now() + Math.min(spentMs, longestDeferralMs);
      const before = this.waiting.findIndex((other) => other.dueAt > dueAt);
      this.waiting.splice(before < 0 ? this.waiting.length : before, 0, { dueAt, proceed });
      if (this.waiting.length === 1) void this.handOut();
    });
  }

  private async handOut(): Promise<void> {
    do {
      await nextTurn();
      this.waiting.shift()?.proceed();
    } while (this.waiting.length > 0);
  }
}

function takeSlice<Result>(steps: Steps<Result>): IteratorResult<undefined, Result> {
  const until = performance.now() + sliceMs;
  let step = steps.next();
  while (!step.done && performance.now() < until) step = steps.next();
  return step;
}
