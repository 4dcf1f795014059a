import type { Presentation } from 'standard-deck-rules/define';
import { type DrawnPile, inRows, isInRow } from './piles';
import type { AnyCard, PlainView } from './types';

/** A longer fan is squared up, unless its author asked for a fan. */
const longestFan = { shared: 13, owned: 6 };

export const isSquared = ({ role }: DrawnPile): boolean => role === 'heap' || role === 'won';

/** Where the author gives no role, the longest shared row is columns, and long piles are heaps. */
function byShape(piles: readonly DrawnPile[], roles: Presentation['roles']): DrawnPile[] {
  const isShared = ({ source }: DrawnPile): boolean => source.place.player === null;
  const rows = inRows(piles.filter((pile) => isShared(pile) && isInRow(pile)));
  const longest = Math.max(...rows.map((row) => (row[0].isSeen ? row.length : 0)));
  return piles.map((pile) => {
    if (roles[pile.source.place.pile] || pile.isHand) return pile;
    const row = rows.find((each) => each.includes(pile));
    if (row) return { ...pile, role: row.length === longest ? 'column' : 'heap' };
    const isLong = pile.sizeAtRest > longestFan[isShared(pile) ? 'shared' : 'owned'];
    return isLong && pile.isSeen ? { ...pile, role: 'heap' } : pile;
  });
}

/** Spreads any heap in which a legal move names a card that could not otherwise be reached. */
function withinReach(piles: readonly DrawnPile[], view: PlainView): DrawnPile[] {
  const named = new Set<unknown>(view.legalMoves.flatMap((move) => Object.values(move).flat()));
  const inSight = new Set<AnyCard | null>(
    piles.flatMap((pile) => pile.cards.slice(isSquared(pile) ? -1 : 0).map(({ card }) => card)),
  );
  const hidesOne = ({ role, cards }: DrawnPile): boolean =>
    cards.some(({ card }) => card && named.has(card) && (role === 'won' || !inSight.has(card)));
  return piles.map((pile) =>
    isSquared(pile) && pile.isSeen && pile.isAtRest && hidesOne(pile)
      ? { ...pile, role: 'fan' }
      : pile,
  );
}

/** The piles with the roles by which they are drawn. */
export const asDrawn = (
  piles: readonly DrawnPile[],
  { roles }: Presentation,
  view: PlainView,
): DrawnPile[] => withinReach(byShape(piles, roles), view);
