import type { AnyCard } from '../cards/card';
import { formatCard } from '../cards/spelling';
import type { Plan } from '../define/definition/plan';
import { labelOf, namePile } from '../define/labels';
import type { Knowledge } from '../define/ledger/knowledge';
import { countOf, type Line, nameCards } from './page';
import { rememberedLines } from './remembered';

/** The piles of one name: a row, or a lone one. */
type Row = readonly [Knowledge, ...Knowledge[]];

function nameContent({ roles }: Plan, { place, isSeen, cards }: Knowledge): string {
  if (place.pile === 'stack' && place.player === null) return countOf(cards.length, 'card');
  if (isSeen && cards.length > 1 && roles[place.pile] === 'heap')
    return `${nameCards(cards.slice(-1) as AnyCard[])} on ${countOf(cards.length - 1, 'card')}`;
  return isSeen || cards.length === 0 ? nameCards(cards as AnyCard[]) : `${cards.length} hidden`;
}

/** A pile of at most one card. A card that is only remembered is in brackets. */
function nameSlot({ isSeen, cards: [card] }: Knowledge): string {
  if (!card) return card === null ? '?' : '-';
  return isSeen ? formatCard(card) : `(${formatCard(card)})`;
}

/** The face-down halves of a tableau: the only unseen row of a length, where only one is seen too. */
function rowBeneath(rows: readonly Row[], row: Row): Row | undefined {
  const alike = rows.filter((other) => other.length === row.length && other.length > 1);
  const isShared = row[0].place.player === null;
  return isShared && row[0].isSeen && alike.length === 2
    ? alike.find(([first]) => !first.isSeen)
    : undefined;
}

/** The lines for one player's piles, or for the shared ones. */
export function pileLines(plan: Plan, piles: readonly Knowledge[], owner: string | null): Line[] {
  const own = piles.filter(({ place }) => place.player === owner);
  const rows = [...new Set(own.map(({ place }) => place.pile))].map(
    (name) => own.filter(({ place }) => place.pile === name) as unknown as Row,
  );
  const covered = rows.map((row) => rowBeneath(rows, row));
  const hasHands = piles.some(({ place, cards }) => place.pile === 'hand' && cards.length > 0);
  return rows.flatMap((row, at) => {
    const [{ place, isSeen }] = row;
    const beneath = covered[at];
    const most = Math.max(...[...row, ...(beneath ?? [])].map(({ cards }) => cards.length));
    const isAlwaysShown = owner === null ? isSeen || at === 0 : place.pile === 'hand' && hasHands;
    if (covered.includes(row) || (most === 0 && !isAlwaysShown)) return [];
    const label = `  ${labelOf(plan, 'piles', place.pile)}`;
    if (most === 0) return place.pile === 'stack' ? `${label}: 0 cards` : `${label}: none`;
    if (place.index !== undefined && most === 1 && !beneath) {
      const slots = row.map((pile) => `${namePile(plan, pile.place)}: ${nameSlot(pile)}`);
      return [
        slots.map(
          (slot, index) =>
            `${index === 0 ? '  ' : ''}${slot}${index < slots.length - 1 ? ',' : ''}`,
        ),
      ];
    }
    return row.flatMap((pile, index) => {
      const parts = [...(beneath?.slice(index, index + 1) ?? []), pile];
      const filled = parts.filter(({ cards }) => cards.length > 0);
      return [
        `  ${namePile(plan, pile.place)}: ${filled.map((part) => nameContent(plan, part)).join(', ') || 'none'}`,
        ...parts.flatMap((part) => rememberedLines(plan, piles, part)),
      ];
    });
  });
}
