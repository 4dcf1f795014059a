import { isDraft, isDraftable, original } from 'immer';
import type { Fields } from '../input/untrusted';

/** What the library has made and frozen, and so can take back on trust. */
export interface Issued<Value extends object> {
  /** Gives `value` back. With `meaning`, that is what it will be found to be. */
  add(value: Value, meaning?: Value): Value;
  /** The issued value that `given` is, or that it is an unchanged immer draft of. */
  find(given: unknown): Value | undefined;
}

export function createIssued<Value extends object>(): Issued<Value> {
  // A value is not stored as its own meaning: that would keep it alive until a full collection.
  const issued = new WeakMap<object, Value | undefined>();
  const meaningOf = (value: unknown): Value | undefined =>
    issued.has(value as object) ? (issued.get(value as object) ?? (value as Value)) : undefined;
  return {
    add: (value, meaning) => (issued.set(value, meaning), value),
    find(given) {
      const known = meaningOf(given);
      if (known) return known;
      try {
        // A draft from a build of immer that has other names inside gives no base, and is validated.
        const base: unknown = isDraft(given) ? original(given) : undefined;
        const meaning = meaningOf(base);
        return meaning && isUnchanged(given, base) ? meaning : undefined;
      } catch {
        return undefined;
      }
    },
  };
}

/** Compares through descriptors, since reading a draft's field makes a draft of it. */
function isUnchanged(draft: unknown, base: unknown): boolean {
  if (draft === base || !isDraft(draft)) return draft === base;
  const keys = Object.keys(base as Fields);
  return (
    Object.keys(draft as Fields).join() === keys.join() &&
    keys.every((key) =>
      isUnchanged(Object.getOwnPropertyDescriptor(draft, key)?.value, (base as Fields)[key]),
    )
  );
}

/** Whether a caller's value is plain data, frozen all the way down, with just the keys of `copy`. */
export function isFrozenTwin(value: unknown, copy: unknown): boolean {
  if (typeof copy !== 'object' || copy === null) return value === copy;
  const keys = Object.keys(copy);
  return (
    isDraftable(value) &&
    Object.isFrozen(value) &&
    Object.keys(value as Fields).join() === keys.join() &&
    keys.every((key) => isFrozenTwin((value as Fields)[key], (copy as Fields)[key]))
  );
}
