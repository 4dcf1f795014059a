import type { AnyCard } from '../../cards/card';
import type { Entry } from './entries';
import type { Journal } from './journal';
import { isSame, type Lists, shift } from './lists';

// Plain JavaScript can change a pile by hand, which would leave the memories false. The audit finds
// that out from the entries alone, so the code that moves cards need not think of it.

/** The piles as a journal's entries leave them. None of it ever changes. */
export interface Audit {
  /** The latest of those entries. */
  readonly last: Journal['last'];
  readonly piles: Lists;
  /** The piles of the state that play began from. One that is untouched since is the very same list. */
  readonly opened: Lists;
  /** Frozen copies of those of `piles` that have been asked for. */
  readonly frozen: (readonly AnyCard[] | undefined)[];
}

/** The audit before a journal's first entry. */
export function firstAudit(piles: Lists, opened = piles): Audit {
  return { last: undefined, piles, opened, frozen: [] };
}

/** The audit of all of a journal, or `undefined` if its entries do not lead to the `actual` piles. */
export function nextAudit(audit: Audit, { last }: Journal, actual: Lists): Audit | undefined {
  const entries: Entry[] = [];
  for (let at = last; at && at !== audit.last; at = at.earlier.last) entries.push(at.entry);
  const piles = entries.length > 0 ? replayed(audit.piles, entries.reverse()) : audit.piles;
  if (!piles?.every((cards, pile) => isSame(cards, actual[pile] as AnyCard[]))) return undefined;
  return entries.length > 0 ? { last, piles, opened: audit.opened, frozen: [] } : audit;
}

/**
 * The piles as these entries leave them, or `undefined` if one met a card where the earlier ones had
 * not put it. A pile that no entry changes is shared.
 */
function replayed(before: Lists, entries: readonly Entry[]): Lists | undefined {
  let piles = [...before] as AnyCard[][];
  const own = (pile: number): AnyCard[] => {
    const cards = piles[pile] as AnyCard[];
    return cards === before[pile] ? (piles[pile] = cards.slice()) : cards;
  };
  for (const entry of entries) {
    if (entry.type === 'card-moved') {
      for (const { card, pile, position } of entry.cards) {
        if (piles[pile]?.[position] !== card) return undefined;
        shift(own(pile), position, own(entry.to));
      }
    } else if (entry.type === 'shuffled') {
      if (entry.isGathering) piles = piles.map(() => []);
      else if (!hasSameCards(own(entry.pile), entry.order)) return undefined;
      piles[entry.pile] = [...entry.order];
    } else if (!isTrueOf(piles, entry)) return undefined;
  }
  return piles;
}

function isTrueOf(piles: Lists, entry: Entry): boolean {
  if (entry.type === 'card-revealed')
    return entry.cards.every(({ card, pile, position }) => piles[pile]?.[position] === card);
  if (entry.type !== 'cards-lacking') return true;
  return !piles[entry.pile]?.some((card) => entry.cards.includes(card));
}

export function hasSameCards(one: readonly AnyCard[], other: readonly AnyCard[]): boolean {
  return isSame([...one].sort(), [...other].sort());
}
