import type { Expertise } from './perception';
import type { Rulebook } from '../../core/rulebook';
import type { GameTypes } from '../../core/types';
import { forBuiltIn } from '../../games/built-in';
import { crisisExpertise } from './crisis-in-4d';
import { escapeExpertise } from './space-station-escape';

/** What the expert knows of a built-in game. It knows no defined game, whatever its id. */
export function expertiseFor<T extends GameTypes>(book: Rulebook<T>): Expertise<T> | undefined {
  return forBuiltIn<object>(book, {
    'crisis-in-4d': crisisExpertise,
    'space-station-escape': escapeExpertise,
  }) as Expertise<T> | undefined;
}
