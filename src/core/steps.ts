/** Long work that pauses between short steps, so that a host can serve others meanwhile. */
export type Steps<Result> = Generator<undefined, Result, undefined>;

/** Does all of the work at once. */
export function finish<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** Whether a replay pauses before the action at this index. A pause at each would slow a quick game. */
export function pausesAt(index: number): boolean {
  return index % 16 === 15;
}
