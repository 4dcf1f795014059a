import type { Rulebook, Table } from '../core/rulebook';
import type { Strategy } from '../core/strategy';
import type { AnyGameTypes } from '../core/types';
import { forBuiltIn } from './built-in';
import { crisisStrategy } from './crisis-in-4d/strategy';
import { escapeStrategy } from './space-station-escape/strategy';

/** A defined game's own strategy, or a built-in game's. */
export function strategyFor<T extends AnyGameTypes>(
  book: Rulebook<T>,
): Strategy<T, Table<T>> | undefined {
  const builtIn = forBuiltIn<object>(book, {
    'crisis-in-4d': crisisStrategy,
    'space-station-escape': escapeStrategy,
  });
  return book.strategy ?? (builtIn as Strategy<T, Table<T>> | undefined);
}
