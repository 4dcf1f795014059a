import type { Opening, Range } from '../../core/openings';
import type { AnyMove, Plan } from '../definition/plan';

// All that a game without open moves needs. The rest comes with the value of `between` or `someOf`,
// so that a bundler can leave it out.

/** A player's moves, with plain ones in the place of each open one. */
export type Listing = readonly unknown[] & { readonly openings?: readonly Opening[] };

export const lister = /* @__PURE__ */ Symbol.for('standard-deck-rules.open');

export interface OpenValue extends Range {
  readonly [lister]: (plan: Plan, moves: readonly unknown[], player: string) => Listing;
}

export function isOpen(value: unknown): value is OpenValue {
  return typeof value === 'object' && value !== null && lister in value;
}

/** The author's own list, unless it has an open move. */
export function listingOf(plan: Plan, moves: readonly unknown[], player: string): Listing {
  for (const move of moves as readonly (AnyMove | undefined)[]) {
    if (move?.type === plan.cardAction) continue;
    for (const name in move) {
      const value = move[name];
      if (isOpen(value)) return value[lister](plan, moves, player);
    }
  }
  return moves;
}
