import type { PlainAction } from '../felt/types';
import { cardsOf } from './fields';
import { type Lying, pileMark } from './spots';
import type { Turn } from './turn';

/** A move in the making. */
export interface Choice {
  /** In the order of picking. */
  readonly cards: readonly Lying[];
  /** With cards, where they are to go. With none, the piles, seat and rank that have been pressed. */
  readonly marks: readonly string[];
  /** The move that a hint proposes, if the rest only shows that. */
  readonly hint?: PlainAction | undefined;
}

export const nothing: Choice = { cards: [], marks: [] };

export const isEmpty = ({ cards, marks }: Choice): boolean => cards.length + marks.length === 0;

const hasAll = (marks: readonly string[], wanted: readonly string[]): boolean =>
  wanted.every((mark) => marks.includes(mark));

/** The moves that name no card and point at all of these marks, and maybe more. */
export const markedWith = (turn: Turn, marks: readonly string[]): Turn['cardless'] =>
  turn.cardless.filter((each) => hasAll(each.marks, marks));

/** The moves that need nothing more to be picked on the table. */
export function movesFor(turn: Turn, { cards, marks }: Choice): readonly PlainAction[] {
  if (cards.length > 0)
    return turn.movesOf(cards).filter((move) => !marks[0] || hasAll(turn.aimsOf(move), marks));
  if (marks.length === 0) return [];
  return markedWith(turn, marks)
    .filter((each) => each.marks.length === marks.length)
    .map(({ move }) => move);
}

/** The marks that a press could add to a choice. Of a hint, only its own. */
export function targetsOf(turn: Turn, { cards, marks, hint }: Choice): ReadonlySet<string> {
  if (cards.length > 0) return new Set((hint ? [hint] : turn.movesOf(cards)).flatMap(turn.aimsOf));
  if (hint && marks.length > 0) return new Set(marks);
  const all = markedWith(turn, marks).flatMap((each) => each.marks);
  return new Set(all.filter((mark) => !marks.includes(mark)));
}

/** Picks what it can of some cards, each from the pile that it names if it lies there. */
export function picking(turn: Turn, wanted: readonly Partial<Lying>[]): Lying[] {
  return wanted.reduce<Lying[]>((cards, { card, key, pile }) => {
    const copies = turn.partnersOf(cards).filter((each) => each.card === card);
    const copy =
      copies.find((each) => each.key === key) ??
      copies.find((each) => each.pile === pile) ??
      copies[0];
    return copy ? [...cards, copy] : cards;
  }, []);
}

/** What still holds of a choice that was kept, as over a reload. */
export const refitted = (turn: Turn, { cards, marks }: Choice): Choice => ({
  cards: picking(turn, cards),
  marks: turn.canMove && (cards.length > 0 || markedWith(turn, marks).length > 0) ? marks : [],
});

/** A proposed move as it shows on the table. An illegal one does not show. */
export function choiceFor(turn: Turn, hint: PlainAction): Choice {
  const { game, view } = turn;
  if (!turn.canMove || game.whyIllegal(view, hint)) return nothing;
  const from = turn.routeOf(hint)?.from;
  const pile = from && pileMark(from);
  const cards = picking(
    turn,
    cardsOf(hint).map((card) => ({ card, pile })),
  );
  const marked = turn.cardless.find(({ move }) => game.actionKey(move) === game.actionKey(hint));
  return { cards, marks: marked?.marks ?? [], hint };
}
