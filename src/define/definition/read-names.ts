import { findDuplicate } from '../../cards/deck';
import { fail } from '../../input/rules-error';
import { readSettings } from '../../input/settings';
import { reject, show } from '../../input/untrusted';

// The names, lists and records that a definition is made of.

export const mostNames = 100;

/** Names become keys of plain objects, so one that every object has already is refused. */
export function readName(value: unknown, what: string, reserved: readonly string[] = []): string {
  if (typeof value !== 'string' || value === '' || value.length > 100) {
    reject('invalid-options', what, 'a name of 1 to 100 characters', value);
  }
  if (value in {} || reserved.includes(value)) {
    fail('invalid-options', `${what} cannot use the name ${show(value)}, which is reserved`);
  }
  return value;
}

/** A list with at least one item, and no two that read the same. */
export function readList<Item>(
  value: unknown,
  what: string,
  most: number,
  readItem: (item: unknown, what: string) => Item,
): Item[] {
  if (!Array.isArray(value) || value.length === 0 || value.length > most) {
    reject('invalid-options', what, `a list of 1 to ${most}`, value);
  }
  const items = Array.from(value, (item, index) => readItem(item, `${what}.${index}`));
  const doubled = findDuplicate(items.map(String));
  return doubled === undefined
    ? items
    : fail('invalid-options', `${what} lists ${show(doubled)} twice`);
}

export function readNames(value: unknown, what: string, reserved?: readonly string[]): string[] {
  return readList(value, what, mostNames, (item, place) => readName(item, place, reserved));
}

export function readEntries<Entry>(
  value: unknown,
  what: string,
  reserved: readonly string[],
  readEntry: (entry: unknown, what: string) => Entry,
): [string, Entry][] {
  return Object.entries(readSettings(what, undefined, value)).map(([name, entry]) => [
    readName(name, what, reserved),
    readEntry(entry, `${what}.${name}`),
  ]);
}
