import type { Opening, Range } from '../../core/openings';
import type { Plan } from '../definition/plan';

// All that a game without open moves needs. The rest comes with `between` and `someOf`, so a program
// that calls neither does not bundle it, and does not look through each turn's moves for one.

/** A player's moves, with plain ones in the place of each open one. */
export type Listing = readonly unknown[] & { readonly openings?: readonly Opening[] };

type Lister = (plan: Plan, moves: readonly unknown[], player: string) => Listing;

const mark = /* @__PURE__ */ Symbol('open');
let lister: Lister | undefined;

/** Marks a value as open. From now on, every list of moves goes through `list`. */
export function asOpen<Value extends Range>(value: Value, list: Lister): Value {
  lister = list;
  return Object.assign(value, { [mark]: true });
}

export function isOpen(value: unknown): value is Range {
  return typeof value === 'object' && value !== null && mark in value;
}

/** The plan, with a `moves` that gives a {@link Listing}. */
export function withListings({ author, ...rest }: Plan): Plan {
  const plan: Plan = {
    ...rest,
    author: {
      ...author,
      moves(table, player) {
        const moves = author.moves(table, player);
        return lister && Array.isArray(moves) ? lister(plan, moves, player) : moves;
      },
    },
  };
  return plan;
}
