import { hasCode, isRulesError } from 'standard-deck-rules';
import { chainOf, messageOf } from '../../../common/errors';
import { fullMessageOf } from '../../../common/full-message';
import type { Fault } from '../../protocol';

/** Whether a game's own code failed, as opposed to its rules refusing something. */
export const isFault = (error: unknown): boolean =>
  error !== undefined &&
  chainOf(error).some((link) => !isRulesError(link) || hasCode(link, 'invalid-definition'));

/** An author is shown any hidden card that the message leaves out. */
const wordsOf = (error: unknown): string =>
  error instanceof Error ? fullMessageOf(error) : messageOf(error);

export function faultOf(error: unknown): Fault {
  const chain = chainOf(error).reverse();
  const [outer, first] = [wordsOf(error), wordsOf(chain[0])];
  return {
    message: outer.includes(first) ? outer : `${outer}: ${first}`,
    stack: chain.map((link) => (link instanceof Error ? link.stack : '')).join('\n'),
  };
}
