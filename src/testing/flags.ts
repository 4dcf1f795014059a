import type { Random } from '../cards/random';
import type { Failure } from './examine';

/** The boolean rules to change in a game: none in the first, then all, each alone, and any mix. */
export function flagsToChange(
  flags: readonly string[],
  run: number,
  random: Random,
): readonly string[] {
  const first = [[], flags, ...(flags.length > 1 ? flags.map((name) => [name]) : [])];
  return first[run] ?? flags.filter(() => random() < 0.5);
}

/** A failure under as few of the `changed` flags as it needs. */
export function withFewestFlags(
  changed: readonly string[],
  failure: Failure,
  failureWith: (changed: readonly string[]) => Failure | undefined,
): Failure {
  for (const name of changed) {
    const fewer = changed.filter((other) => other !== name);
    const plainer = failureWith(fewer);
    if (plainer) return withFewestFlags(fewer, plainer, failureWith);
  }
  return failure;
}
