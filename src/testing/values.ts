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

/** Words the first place at which two JSON values differ, or gives `undefined` if there is none. */
export function difference(path: string, a: unknown, b: unknown): string | undefined {
  if (isSame(a, b)) return undefined;
  if (isNested(a) && isNested(b)) {
    const key = Object.keys({ ...a, ...b }).find((name) => !isSame(a[name], b[name]));
    if (key !== undefined) return difference(`${path}.${key}`, a[key], b[key]);
  }
  const brief = (value: unknown): string =>
    value === undefined ? 'nothing' : JSON.stringify(value).slice(0, 120);
  return `${path} is ${brief(a)}, against ${brief(b)}`;
}
