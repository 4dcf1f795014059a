import { isRulesError } from '../input/rules-error';
import type { Fields } from '../input/untrusted';

/** The kinds of `invalid-definition` that the library tells apart, by `details.problem`. */
export type Misuse = 'endless' | 'stuck' | 'changed-by-hand' | 'not-plain';

export function isMisuse(error: unknown, kind: Misuse): boolean {
  if (!isRulesError(error) || error.code !== 'invalid-definition') return false;
  return (error.details as Fields | undefined)?.problem === kind;
}
