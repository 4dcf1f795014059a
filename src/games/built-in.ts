import type { Rulebook } from '../core/rulebook';

type BuiltIn = 'crisis-in-4d' | 'space-station-escape';

/**
 * The entry for a built-in game, or `undefined` for any other, whatever its id. What is looked up
 * here, and not held by the rulebook, stays out of a bundle of the rules.
 */
export function forBuiltIn<Entry>(
  book: Pick<Rulebook, 'builtIn'> | undefined,
  entries: Readonly<Record<BuiltIn, Entry>>,
): Entry | undefined {
  return book?.builtIn === undefined ? undefined : entries[book.builtIn as BuiltIn];
}
