import type { AnyGameTypes, Game, Refusal } from 'standard-deck-rules';

/** What can be wrong with an option or a file, as facts for each language to word. */
export type Problem =
  | { kind: 'unknown-option' | 'needs-value' | 'takes-no-value'; option: string }
  | { kind: 'extra-argument'; typed: string }
  | { kind: 'not-with-resume'; option: string }
  | { kind: 'bad-choice'; option: string; typed: string; choices: readonly string[] }
  | { kind: 'bad-rule-value'; game: Game<AnyGameTypes>; typed: string; example: string }
  | { kind: 'cannot-read' | 'cannot-write'; path: string; cause: FileCause }
  | { kind: 'bad-save'; path: string; refusal: Refusal }
  | { kind: 'other-game'; path: string }
  | { kind: 'broken-game'; refusal: Refusal };

export type FileCause = 'missing' | 'not-a-file' | 'forbidden' | 'other';

export class ProblemError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.kind);
  }
}

export function complain(problem: Problem): never {
  throw new ProblemError(problem);
}
