import { type ErrorCode, fail } from './rules-error';
import { type Fields, guarded, isRecord, show } from './untrusted';

interface Limits {
  readonly deepestNesting: number;
  readonly mostValues: number;
}

const usualLimits: Limits = { deepestNesting: 32, mostValues: 100_000 };

/** As `readJson`, for a state or a view: it has room for the largest `data` and list of moves. */
export function readWholeJson(value: unknown, what: string): unknown {
  const limits = { deepestNesting: 40, mostValues: 10_000_000 };
  return guarded('invalid-state', what, () =>
    readJson(value, 'invalid-state', what, undefined, limits),
  );
}

/**
 * A copy of plain JSON, as a trip through text would give it: without the fields that are
 * `undefined`. Whatever else that trip would lose or change is refused. `parts` gets each
 * list and object of the copy, in order, for `isStillCopy`.
 */
export function readJson(
  value: unknown,
  code: ErrorCode,
  what: string,
  parts?: unknown[],
  { deepestNesting, mostValues }: Limits = usualLimits,
): unknown {
  const path: (string | number)[] = [];
  let budget = mostValues;

  function refuse(fault: string, details?: object): never {
    return fail(code, `${[what, ...path.slice(0, 8)].join('.').slice(0, 100)} ${fault}`, details);
  }

  function copyAt(key: string | number, part: unknown): unknown {
    if (--budget < 0) refuse(`is past the limit of ${mostValues} values`);
    if (part === 0) return 0;
    if (isScalar(part)) return part;
    if (path.push(key) > deepestNesting) refuse(`is nested more than ${deepestNesting} deep`);
    const copied = copy(part);
    path.pop();
    return copied;
  }

  function copy(part: unknown): unknown {
    if (Array.isArray(part)) {
      const items: unknown[] = [];
      parts?.push(items);
      for (let index = 0; index < part.length; index++) items.push(copyAt(index, part[index]));
      return items;
    }
    if (!isPlain(part)) refuse(`must be plain JSON; found ${show(part)}`, { problem: 'not-plain' });
    const fields: Record<string, unknown> = {};
    parts?.push(fields);
    for (const key in part) {
      if (key === '__proto__') refuse('cannot have a field named "__proto__"');
      const field = part[key];
      if (field !== undefined) fields[key] = copyAt(key, field);
    }
    return fields;
  }

  return copy(value);
}

/**
 * Whether a copy that `readJson` made has since changed only in its scalars. If so it
 * is still plain JSON that shares nothing, and finding that out is far quicker than a new copy.
 */
export function isStillCopy(value: unknown, parts: readonly unknown[]): boolean {
  return value === parts[0] && placeAfter(parts, 0) === parts.length;
}

/** The place in `parts` that follows the one at `place` and all that it holds, or -1 if that has changed. */
function placeAfter(parts: readonly unknown[], place: number): number {
  const part = parts[place] as Fields | unknown[];
  let next = place + 1;
  if (Array.isArray(part)) {
    if (part.length > usualLimits.mostValues) return -1;
    for (const item of part) {
      if (isScalar(item)) continue;
      if (!item || item !== parts[next] || (next = placeAfter(parts, next)) < 0) return -1;
    }
  } else {
    for (const key in part) {
      const field = part[key];
      if (isScalar(field)) continue;
      if (!field || field !== parts[next] || (next = placeAfter(parts, next)) < 0) return -1;
    }
  }
  return next;
}

/** Whether a value is neither list nor object, and survives a trip through text, as -0 does not. */
function isScalar(value: unknown): boolean {
  if (typeof value === 'number') return value - value === 0 && (value !== 0 || 1 / value > 0);
  return typeof value === 'string' || typeof value === 'boolean' || value === null;
}

/** Whether an object is a literal, of whichever realm, or has no prototype at all. */
function isPlain(value: unknown): value is Fields {
  if (typeof value !== 'object' || value === null) return false;
  const parent: unknown = Object.getPrototypeOf(value);
  return parent === Object.prototype || parent === null || Object.getPrototypeOf(parent) === null;
}

/** Whether two JSON values are equal, in whatever order their keys are. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isSameJson(item, b[index]));
  }
  if (!isRecord(a) || !isRecord(b)) return false;
  for (const key of Object.keys(a)) if (!isSameJson(a[key], b[key])) return false;
  for (const key of Object.keys(b))
    if (a[key] !== b[key] && !Object.prototype.hasOwnProperty.call(a, key)) return false;
  return true;
}

/** A copy of a JSON value, with two strings exchanged wherever either is a whole value. */
export function swapped<Value>(value: Value, one: string, other: string): Value {
  return JSON.parse(JSON.stringify(value), (_, part: unknown) =>
    part === one ? other : part === other ? one : part,
  ) as Value;
}
