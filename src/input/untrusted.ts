import { nameChoices } from './choices';
import { type ErrorCode, fail, isRulesError, RulesError } from './rules-error';

export type Fields = Readonly<Record<string, unknown>>;

export function isNested(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Whether a value is an object of fields, and none of the containers that get passed for one. */
export function isRecord(value: unknown): value is Fields {
  if (!isNested(value) || Array.isArray(value)) return false;
  return !(value instanceof Promise || value instanceof Map || ArrayBuffer.isView(value));
}

/** The kind of a built-in, such as `Map` or `Promise`. For any other object it is `Object`. */
export function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

/** Names any value in a few characters. Never throws. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > 32 ? `${value.slice(0, 32)}…` : value);
  }
  if (value === undefined) return 'nothing';
  if (value === null || typeof value === 'number' || typeof value === 'boolean') {
    return String(value);
  }
  if (typeof value !== 'object') return `a ${typeof value}`;
  try {
    if (Array.isArray(value)) return `a list of ${value.length}`;
    if (ArrayBuffer.isView(value)) return 'a Buffer of bytes';
    const tag = tagOf(value).slice(0, 32);
    if (tag === 'Promise') return 'a Promise, which must be awaited first';
    return tag === 'Object' ? 'an object' : `${/^[AEIO]/.test(tag) ? 'an' : 'a'} ${tag}`;
  } catch {
    return 'a finished draft';
  }
}

/** What is wanted of a value: a list of choices, a key of `wordsFor`, or else words of one's own. */
export type Wanted = string | readonly unknown[];

/** A field's name, or a list's name with a place in it. */
export type Subject = string | readonly [field: string, index: number];

const wordsFor: Readonly<Record<string, string | undefined>> = {
  object: 'an object',
  list: 'a list',
  text: 'text',
  card: 'a card, such as "10H"',
  cards: 'a list of cards',
  'whole-number': 'a whole number',
  number: 'a number',
};

/** Refuses a value, saying what was wanted in its place. `facts` add to the details. */
export function reject(
  code: ErrorCode,
  what: Subject,
  wanted: Wanted,
  found: unknown,
  facts?: object,
): never {
  const [field, index] = typeof what === 'string' ? [what] : what;
  const subject = index === undefined ? field : `card ${index + 1} of ${field}`;
  const isList = typeof wanted !== 'string';
  const words = isList ? nameChoices(wanted) : (wordsFor[wanted] ?? wanted);
  return fail(code, `${subject} must be ${words}; found ${show(found)}`, {
    problem: 'wrong-value',
    field,
    ...(index !== undefined && { index }),
    expected: isList ? 'one-of' : wordsFor[wanted] ? wanted : 'other',
    ...(isList && { allowed: [...wanted] }),
    ...factsOf(found),
    ...facts,
  });
}

/** What `show` says of a value, as JSON. */
function factsOf(value: unknown): object {
  if (typeof value === 'string') return { found: value.slice(0, 32), foundType: 'string' };
  try {
    if (Array.isArray(value)) return { found: value.length, foundType: 'list' };
    const found = typeof value === 'boolean' || Number.isFinite(value) ? value : null;
    return { found, foundType: tagOf(value).slice(0, 32).toLowerCase() };
  } catch {
    return { found: null, foundType: 'object' };
  }
}

/** Runs `read` on a caller's value, whose getters and proxies may throw anything. */
export function guarded<Result>(code: ErrorCode, what: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    if (isRulesError(cause)) throw cause;
    throw new RulesError(code, `${what} cannot be read; pass plain data`, {
      cause,
      details: { problem: 'unreadable' },
    });
  }
}

export function readFunction<Given>(value: Given, what: string): Given {
  return typeof value === 'function' ? value : reject('invalid-options', what, 'a function', value);
}
