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
  const fields = [...given.actions.values()].flat().filter(([, kind]) => mayBeOpen(kind));
  const names = [...new Set(fields.map(([name]) => name))];
  if (names.length === 0) return given;
  const { author, cardAction } = given;
  const plan: Plan = {
    ...given,
    author: {
      ...author,
      moves(table, player) {
        const moves = author.moves(table, player);
        if (!Array.isArray(moves)) return moves;
        return openValueIn(moves, names, cardAction)?.[mark](plan, moves, player) ?? moves;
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
  names: readonly string[],
  cardAction: Plan['cardAction'],
): Open | undefined {
  for (let at = moves.length - 1; at >= 0; at--) {
    const move = moves[at] as AnyMove | undefined;
    if (!move || move.type === cardAction) continue;
    for (const name of names) {
      const value = move[name];
      if (typeof value === 'object' && !Array.isArray(value) && isOpen(value)) return value;
    }
  }
  return undefined;
}
