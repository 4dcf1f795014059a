import { hasCode, isRulesError } from 'standard-deck-rules';
import type { Fault } from '../../protocol';
import { messageOf } from '../messageOf';

/** An error and its causes, the first cause first. */
function chainOf(error: unknown): unknown[] {
  const chain = [error];
  for (let link = error; link instanceof Error && link.cause !== undefined; link = link.cause) {
    if (chain.includes(link.cause)) break;
    chain.unshift(link.cause);
  }
  return chain;
}

/** Whether a game's own code failed, as opposed to its rules refusing something. */
export const isFault = (error: unknown): boolean =>
  error !== undefined &&
  chainOf(error).some((link) => !isRulesError(link) || hasCode(link, 'invalid-definition'));

export function faultOf(error: unknown): Fault {
  const chain = chainOf(error);
  const [outer, first] = [messageOf(error), messageOf(chain[0])];
  return {
    message: outer.includes(first) ? outer : `${outer}: ${first}`,
    stack: chain.map((link) => (link instanceof Error ? link.stack : '')).join('\n'),
  };
}
