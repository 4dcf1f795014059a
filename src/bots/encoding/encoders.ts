import type { Encoder } from './encoder';
import type { Rulebook } from '../../core/rulebook';
import type { GameTypes } from '../../core/types';
import { forBuiltIn } from '../../games/built-in';
import { crisisEncoder } from './crisis-in-4d';
import { escapeEncoder } from './space-station-escape';

/** A built-in game's encoder. A defined game has none, whatever its id. */
export function encoderFor<T extends GameTypes>(book: Rulebook<T>): Encoder<T> | undefined {
  return forBuiltIn<object>(book, {
    'crisis-in-4d': crisisEncoder,
    'space-station-escape': escapeEncoder,
  }) as Encoder<T> | undefined;
}
