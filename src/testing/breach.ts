import { hasCode } from '../core/details';
import { isMisuse, type Misuse } from '../core/misuse';
import type { GameAction } from '../core/types';
import { fullMessageOf, isRulesError } from '../input/rules-error';
import { show } from '../input/untrusted';
import type { LawId } from './law-ids';

/** What went wrong at a position, and for whom. */
export interface Finding {
  readonly fault: string;
  readonly action?: GameAction | undefined;
  readonly viewer?: string | undefined;
  readonly cause?: unknown;
}

/** A finding, under its law, after `index` actions of a game. */
export interface Breach extends Finding {
  readonly law: LawId;
  readonly index: number;
}

/** The misuses of a table that have a law of their own. */
const lawsOf: Readonly<Record<Misuse, LawId>> = {
  endless: 'game-ends',
  stuck: 'someone-can-move',
  'changed-by-hand': 'cards-are-conserved',
  'not-plain': 'results-are-json',
};

/** The cards that an error's `message` hides are named, since these are the author's own games. */
export function wordsOf(error: unknown): string {
  if (isRulesError(error)) return fullMessageOf(error);
  return error instanceof Error ? `${error.name}: ${error.message}` : show(error);
}

/** The breach that an error from a game's member amounts to. */
export function breachFrom(cause: unknown, index: number, action?: GameAction): Breach {
  const [, named] = Object.entries(lawsOf).find(([kind]) => isMisuse(cause, kind as Misuse)) ?? [];
  const usual = hasCode(cause, 'invalid-definition')
    ? 'table-is-not-misused'
    : 'rules-do-not-throw';
  return { law: named ?? usual, fault: wordsOf(cause), index, action, cause };
}

/** The result of `work`, or `undefined` if it throws: for what another law answers for. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
