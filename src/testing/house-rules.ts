import type { Random } from '../cards/random';
import { planOf } from '../define/definition/plan';
import type { Failure } from './examine';
import type { Subject } from './subject';
import { pick } from './values';

/** A house rule, and a value other than its default. */
export type Change = readonly [name: string, value: unknown];

/** For each house rule whose values are known, every change to it. */
export type Choices = readonly (readonly Change[])[];

export function choicesOf({ game, internals }: Subject): Choices {
  const listed = planOf(internals)?.ruleChoices ?? {};
  return Object.entries(game.defaultRules)
    .map(([name, usual]) => {
      const values = new Set(listed[name] ?? (typeof usual === 'boolean' ? [!usual] : []));
      return [...values].filter((value) => value !== usual).map((value): Change => [name, value]);
    })
    .filter(({ length }) => length > 0);
}

/** After this many games, every value of every rule has been tried. */
export function runsToTryAll(choices: Choices): number {
  return 1 + Math.max(0, ...choices.map(({ length }) => length));
}

/** The changes for a game: none in the first, then every rule's at once, each alone, and any mix. */
export function changesFor(choices: Choices, run: number, random: Random): readonly Change[] {
  if (run === 0) return [];
  const together = runsToTryAll(choices);
  if (run < together) return choices.flatMap((changes) => changes.slice(run - 1, run));
  const alone = choices.length > 1 ? choices.flat()[run - together] : undefined;
  if (alone) return [alone];
  return choices.flatMap((changes) => pick([...changes.map((change) => [change]), []], random));
}

/** A failure under as few of the changes as it needs. */
export function withFewestChanges(
  changes: readonly Change[],
  failure: Failure,
  failureWith: (changes: readonly Change[]) => Failure | undefined,
): Failure {
  for (const change of changes) {
    const fewer = changes.filter((other) => other !== change);
    const plainer = failureWith(fewer);
    if (plainer) return withFewestChanges(fewer, plainer, failureWith);
  }
  return failure;
}
