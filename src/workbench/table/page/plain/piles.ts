import { pilesOf, type Presentation } from 'standard-deck-rules/define';
import { capitalized } from '../kit';
import type { AnyCard, PlainGame, PlainView } from './types';

/** A pile as the viewer knows it. */
export interface ShownPile {
  readonly key: string;
  readonly name: string;
  readonly player: string | null;
  /** Such as "Column 3". */
  readonly label: string;
  /** For one of a row: the row's label, and its number there, from 1. */
  readonly inRow: { readonly label: string; readonly number: number } | null;
  readonly size: number;
  readonly isSeen: boolean;
  /** The cards seen, the top one last. Or else those remembered: in a shared pile, only the top one. */
  readonly cards: readonly AnyCard[];
}

/** Every pile of a view. Piles with numbered names, such as "column-1", count as a row. */
export function shownPiles(
  game: PlainGame,
  view: PlainView,
  { labels }: Presentation,
): ShownPile[] {
  return pilesOf(game, view).map(({ place, isSeen, cards, certain }) => {
    const { pile: name, player, index } = place;
    const own = capitalized(labels.piles[name] ?? name);
    const label = index === undefined ? own : `${own} ${index + 1}`;
    const [, row, number] = /^(.*?) ?(\d+)$/.exec(label) ?? [];
    const remembered = player === null ? cards.slice(-1) : certain;
    return {
      key: JSON.stringify(place),
      name,
      player,
      label,
      inRow: row ? { label: row, number: Number(number) } : null,
      size: cards.length,
      isSeen,
      cards: (isSeen ? cards : remembered).filter((card) => card !== null),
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
