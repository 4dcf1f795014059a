import { inspect } from 'node:util';
import { GameFileError, UsageError } from '../common/mistakes';
import { ProblemError } from '../common/problem';
import { english } from '../terminal/english';
import { faultInFile } from './fault';

/** What to print for anything that a command threw, and the exit status. */
export interface Failure {
  readonly text: string;
  readonly status: 1 | 2;
}

export function failureOf(error: unknown): Failure {
  if (error instanceof UsageError) return { text: error.message, status: 2 };
  if (error instanceof ProblemError)
    return { text: english.problem(error.problem).join('\n'), status: 2 };
  return { text: error instanceof GameFileError ? error.message : describeFault(error), status: 1 };
}

/** A fault in a game, with the author's own file and line. Any other fault keeps its stack. */
export function describeFault(error: unknown): string {
  return faultInFile(error).join('\n') || inspect(error);
}
