import type { Opening, Range } from '../../core/openings';
import type { AnyMove, Plan } from '../definition/plan';
import type { Field } from '../definition/types/layout';

// All that a game without open moves needs. The rest comes with `between` and `someOf`, so a program
// that calls neither does not bundle it.

/** A player's moves, with plain ones in the place of each open one. */
export type Listing = readonly unknown[] & { readonly openings?: readonly Opening[] };

type Lister = (plan: Plan, moves: readonly unknown[], player: string) => Listing;

const mark = /* @__PURE__ */ Symbol('open');

type Open = Range & { readonly [mark]: Lister };

/** Marks a value as open. A list of moves that has it goes through `list`. */
export function asOpen<Value extends Range>(value: Value, list: Lister): Value {
  return Object.assign(value, { [mark]: list });
}

export function isOpen(value: unknown): value is Open {
  return typeof value === 'object' && value !== null && mark in value;
}

/** The plan, with a `moves` that gives a {@link Listing}. */
export function withListings(given: Plan): Plan {
  const fields = [...given.actions].flatMap(([type, own]) =>
    own.filter(([, kind]) => mayBeOpen(kind)).map(([name]) => ({ type, name })),
  );
  if (fields.length === 0) return given;
  const { author } = given;
  const plan: Plan = {
    ...given,
    author: {
      ...author,
      moves(table, player) {
        const moves = author.moves(table, player);
        if (!Array.isArray(moves)) return moves;
        return openValueIn(moves, fields)?.[mark](plan, moves, player) ?? moves;
      },
    },
  };
  return plan;
}

function mayBeOpen(kind: Field): boolean {
  if (typeof kind === 'string') return kind !== 'card' && kind !== 'boolean';
  return kind.some((choice) => typeof choice === 'number');
}

/** Every turn passes here, so it looks only at the fields that could hold one. */
function openValueIn(
  moves: readonly unknown[],
  fields: readonly { readonly type: string; readonly name: string }[],
): Open | undefined {
  for (const move of moves as readonly (AnyMove | undefined)[]) {
    const type = move?.type;
    for (const field of fields) {
      const value = field.type === type && move?.[field.name];
      if (typeof value === 'object' && !Array.isArray(value) && isOpen(value)) return value;
    }
  }
  return undefined;
}
