import type { Game, Refusal } from 'standard-deck-rules';
import { nearest } from './nearest';
import type { NumberLimits } from './number-rule';

/** What can be wrong with an option or a file, as facts for each language to word. */
export type Problem =
  | { kind: 'unknown-option'; option: string; near?: string }
  | { kind: 'needs-value' | 'takes-no-value'; option: string }
  | { kind: 'extra-argument'; typed: string }
  | { kind: 'not-with-resume'; option: string }
  | { kind: 'bots-twice' }
  | { kind: 'bad-count'; typed: string }
  | { kind: 'bad-choice'; option: string; typed: string; choices: readonly string[]; near?: string }
  | {
      kind: 'bad-rule-value';
      game: Game;
      typed: string;
      example: string;
      limits?: NumberLimits;
    }
  | { kind: 'cannot-read' | 'cannot-write'; path: string; cause: FileCause }
  | { kind: 'bad-save'; path: string; refusal: Refusal }
  | { kind: 'not-this-game'; path: string; game: Game }
  | { kind: 'other-game'; path: string }
  | { kind: 'broken-game'; refusal: Refusal };

export type FileCause = 'missing' | 'not-a-file' | 'forbidden' | 'full' | 'other';

export class ProblemError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.kind);
  }
}

/** Refuses an option's value, with the choice that it may be a slip for. */
export function refuseChoice(
  option: string,
  typed: string,
  choices: readonly string[],
  near = nearest(typed, choices),
): never {
  return complain({ kind: 'bad-choice', option, typed, choices, near });
}

export function complain(problem: Problem): never {
  throw new ProblemError(problem);
}
