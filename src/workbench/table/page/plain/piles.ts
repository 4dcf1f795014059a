import { pilesOf, type Presentation } from 'standard-deck-rules/define';
import { capital } from '../../../common/text';
import type { AnyCard, Place, PlainGame, PlainView } from '../felt/types';

/** A pile as the viewer knows it. */
export interface ShownPile {
  readonly key: string;
  readonly place: Place;
  readonly name: string;
  readonly player: string | null;
  /** Such as "Column 3". */
  readonly label: string;
  /** For one of a row: the row's label, and its number there, from 1. */
  readonly inRow: { readonly label: string; readonly number: number } | null;
  readonly role: Presentation['roles'][string];
  readonly size: number;
  readonly isSeen: boolean;
  /** The cards seen, the top one last. Or else those remembered: in a shared pile, only the top one. */
  readonly cards: readonly AnyCard[];
  /** The cards that may be in it. */
  readonly possible: readonly AnyCard[];
}

export const keyOf = ({ pile, player, index }: Place): string =>
  JSON.stringify([pile, player, index]);

/** Every pile of a view. Piles with numbered names, such as "column-1", count as a row. */
export function shownPiles(
  game: PlainGame,
  view: PlainView,
  { labels, roles }: Presentation,
): ShownPile[] {
  return pilesOf(game, view).map(({ place, isSeen, cards, certain, possible }) => {
    const { pile: name, player, index } = place;
    const own = capital(labels.piles[name] ?? name);
    const label = index === undefined ? own : `${own} ${index + 1}`;
    const [, row, number] = /^(.*?) ?(\d+)$/.exec(label) ?? [];
    const remembered = player === null ? cards.slice(-1) : certain;
    return {
      key: keyOf(place),
      place,
      name,
      player,
      label,
      inRow: row ? { label: row, number: Number(number) } : null,
      role: roles[name],
      size: cards.length,
      isSeen,
      cards: (isSeen ? cards : remembered).filter((card) => card !== null),
      possible,
    };
  });
}

/** For each card of a list, how many equal ones come after it. With the card, that makes a key. */
export const withCopies = (
  cards: readonly AnyCard[],
): { card: AnyCard; copy: number; key: string }[] =>
  cards.map((card, index) => {
    const copy = cards.slice(index + 1).filter((other) => other === card).length;
    return { card, copy, key: `${card} ${copy}` };
  });

/** Some piles in their order, with those of a row together. */
export function inRows(piles: readonly ShownPile[]): [ShownPile, ...ShownPile[]][] {
  const rows = new Map<string, [ShownPile, ...ShownPile[]]>();
  for (const pile of piles) {
    const row = pile.inRow?.label ?? pile.key;
    if (!rows.get(row)?.push(pile)) rows.set(row, [pile]);
  }
  return [...rows.values()];
}

/** Whether the game lays shared cards out in a row, as a patience does. */
export const hasTableau = (piles: readonly ShownPile[]): boolean =>
  piles.some(({ player, inRow, isSeen }) => player === null && inRow && isSeen);
