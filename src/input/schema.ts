import * as v from 'valibot';
import { type ErrorCode, fail } from './rules-error';
import { guarded, isNested, reject, show } from './untrusted';

// Each schema's message is what `reject` is told was wanted.

export type Schema<Output> = v.GenericSchema<unknown, Output>;

export function oneOf<const Choice>(choices: readonly Choice[]): Schema<Choice> {
  return v.custom<Choice>(
    (value) => choices.includes(value as Choice),
    // valibot hands a message back as it is, and `reject` words a list.
    choices as unknown as string,
  );
}

export function flag(): Schema<boolean> {
  return oneOf([true, false]);
}

const shortText = /* @__PURE__ */ v.custom<string>(
  (value) => typeof value === 'string' && value.length <= 1000,
  'text of at most 1000 characters',
);

export function text(): Schema<string> {
  return shortText;
}

export function finiteNumber(): Schema<number> {
  return v.custom<number>(Number.isFinite, 'number');
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.custom<number>(
    (value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most,
    `a whole number from ${least} to ${most}`,
  );
}

/** The length is checked first, so that a huge list is refused unread. */
export function listOf<Item>(item: Schema<Item>, most: number): Schema<Item[]> {
  return v.pipe(
    v.custom<unknown[]>(
      (value) => Array.isArray(value) && value.length <= most,
      `a list of at most ${most}`,
    ),
    v.array(item),
  );
}

/** An object with an entry for each name, in this order. */
export function recordOf<Name extends string, Entry>(
  names: readonly Name[],
  entry: Schema<Entry>,
): Schema<Record<Name, Entry>> {
  const entries = Object.fromEntries(names.map((name) => [name, entry]));
  return v.strictObject(entries) as Schema<object> as Schema<Record<Name, Entry>>;
}

/** A schema that is a function, which refuses by throwing. */
export function readBy<Output>(reader: (value: unknown) => Output): Schema<Output> {
  return v.pipe(v.unknown(), v.transform(reader));
}

const settings = { abortEarly: true, message: 'object' };

/** A plain copy of `value`, with its keys in the schema's order, or an error naming the field. */
export function read<Output>(
  schema: Schema<Output>,
  value: unknown,
  code: ErrorCode,
  what: string,
): Output {
  // Most reads are of a name or a count, which needs only its test.
  if (!isNested(value) && (schema as Partial<v.CustomSchema<Output, string>>).check?.(value))
    return value as Output;
  const result = guarded(code, what, () => v.safeParse(schema, value, settings));
  if (result.success) return result.output;
  const [{ path = [], input, expected, message }] = result.issues;
  const keys = [what, ...path.map((step) => step.key)];
  if (expected === 'never') {
    fail(code, `${keys.slice(0, -1).join('.')} has an unknown field, ${show(input)}`);
  }
  if (input === undefined && path.length > 0)
    fail(code, `${keys.join('.')} is missing`, { problem: 'missing', field: keys.join('.') });
  return reject(code, keys.join('.'), message, input);
}

/** As `read` with `oneOf`, and with no schema to build. */
export function readOneOf<Choice>(
  choices: readonly Choice[],
  value: unknown,
  code: ErrorCode,
  what: string,
): Choice {
  return choices.includes(value as Choice) ? (value as Choice) : reject(code, what, choices, value);
}

/** Reads an argument that has no error code of its own. */
export function readOption<Output>(schema: Schema<Output>, value: unknown, what: string): Output {
  return read(schema, value, 'invalid-options', what);
}
