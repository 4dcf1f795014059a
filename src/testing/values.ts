import { type Random, randomIndex } from '../cards/random';
import { isSameJson } from '../input/json';
import { isNested } from '../input/untrusted';

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[randomIndex(items.length, random)] as Item;
}

export function viaJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b) || isSameJson(a, b);
}

/** A place at which two JSON values differ, and what each has there. */
export interface Difference {
  readonly path: string;
  readonly one: unknown;
  readonly other: unknown;
}

export function firstDifference(
  path: string,
  one: unknown,
  other: unknown,
): Difference | undefined {
  if (isSame(one, other)) return undefined;
  if (isNested(one) && isNested(other)) {
    const key = Object.keys({ ...one, ...other }).find((name) => !isSame(one[name], other[name]));
    if (key !== undefined) return firstDifference(`${path}.${key}`, one[key], other[key]);
  }
  return { path, one, other };
}

export function brief(value: unknown, length = 120): string {
  return value === undefined ? 'nothing' : JSON.stringify(value).slice(0, length);
}

/** Words the first place at which two JSON values differ, or gives `undefined` if there is none. */
export function difference(path: string, a: unknown, b: unknown): string | undefined {
  const found = firstDifference(path, a, b);
  return found && `${found.path} is ${brief(found.one)}, against ${brief(found.other)}`;
}
