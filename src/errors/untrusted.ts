import { type ErrorCode, fail, isRulesError, RulesError } from './rules-error';

export type Fields = Readonly<Record<string, unknown>>;

export function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Names any value in a few characters, without running any of its code. */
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
    return Array.isArray(value) ? `a list of ${value.length}` : 'an object';
  } catch {
    return 'a finished draft';
  }
}

/** Refuses a value, saying what was wanted in its place. */
export function reject(code: ErrorCode, what: string, wanted: string, found: unknown): never {
  return fail(code, `${what} must be ${wanted}; found ${show(found)}`);
}

/** Runs `read` on a caller's value, whose getters and proxies may throw anything. */
export function guarded<Result>(code: ErrorCode, what: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    if (isRulesError(cause)) throw cause;
    throw new RulesError(code, `${what} cannot be read; pass plain data`, { cause });
  }
}

/** Returns `value` if it is one of `choices`. */
export function readChoice<Choice>(
  code: ErrorCode,
  what: string,
  choices: readonly Choice[],
  value: unknown,
): Choice {
  return choices.includes(value as Choice)
    ? (value as Choice)
    : reject(code, what, `${choices.length > 1 ? 'one of ' : ''}${choices.join(', ')}`, value);
}

/** Copies an optional object of named settings. One set to `undefined` counts as absent. */
export function readSettings(what: string, names: readonly string[], value: unknown = {}): Fields {
  return guarded('invalid-options', what, () => {
    if (Object.prototype.toString.call(value) !== '[object Object]') {
      reject('invalid-options', what, 'a plain object', value);
    }
    const given = Object.entries(value as Fields).filter((entry) => entry[1] !== undefined);
    for (const [name] of given) readChoice('invalid-options', `each name in ${what}`, names, name);
    return Object.fromEntries(given);
  });
}

export function readWholeNumber(
  what: string,
  value: unknown,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): number {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most) {
    return value as number;
  }
  return reject('invalid-options', what, `a whole number from ${least} to ${most}`, value);
}
