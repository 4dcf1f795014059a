import type { Field } from 'standard-deck-rules/define';
import type { Reach } from './open';
import type { AnyCard, PlainAction } from '../felt/types';
import { isAnyCard } from './words';

// A move is chosen in two steps: pick the cards that it names, then choose among the moves that
// name just those. All of it is a search of the legal moves, so it knows no rule.

/** The fields that an author gave an action. */
export const fieldsOf = (action: PlainAction): string[] =>
  Object.keys(action).filter((name) => name !== 'type' && name !== 'player');

const valuesOf = (action: PlainAction): unknown[] =>
  fieldsOf(action).flatMap((name) => action[name]);

/** Each card that an action names, once. */
export const cardsOf = (action: PlainAction): AnyCard[] => [
  ...new Set(valuesOf(action).filter(isAnyCard)),
];

export const copiesIn = (action: PlainAction, card: AnyCard): number =>
  valuesOf(action).filter((value) => value === card).length;

export interface Picker {
  /** The cards that some move names. */
  readonly named: ReadonlySet<AnyCard>;
  /** The moves that name just these cards, and then those of a type that names none. */
  readonly movesFor: (picked: readonly AnyCard[]) => PlainAction[];
  /** The cards that some move names together with all of these. */
  readonly partnersOf: (picked: readonly AnyCard[]) => ReadonlySet<AnyCard>;
}

/**
 * `kinds` has the fields of each type of action. Cards go into a sequence in the order of picking.
 * `reach` finds the moves that are legal but not among `moves`.
 */
export function createPicker(
  moves: readonly PlainAction[],
  kinds: Readonly<Record<string, Readonly<Record<string, Field>>>> = {},
  reach: (picked: readonly AnyCard[]) => Reach = () => ({ moves: [], partners: [] }),
): Picker {
  const entries = moves.map((move) => ({ move, cards: cardsOf(move) }));
  const typesWithCards = new Set(
    entries.filter(({ cards }) => cards.length > 0).map(({ move }) => move.type),
  );
  const naming = (picked: readonly AnyCard[]): typeof entries =>
    entries.filter(({ cards }) => picked.every((card) => cards.includes(card)));
  const isInOrder = (move: PlainAction, picked: readonly AnyCard[]): boolean =>
    fieldsOf(move).every((name) => {
      if (kinds[move.type]?.[name] !== 'sequence') return true;
      const cards = [...new Set(move[name] as AnyCard[])];
      return picked.filter((card) => cards.includes(card)).every((card, at) => card === cards[at]);
    });

  /** The moves that name just these cards. Where the order of picking is not legal, those that are stay on offer. */
  function asPicked(picked: readonly AnyCard[]): PlainAction[] {
    const listed = naming(picked)
      .filter(({ cards }) => cards.length === picked.length)
      .map(({ move }) => move);
    const byKey = new Map<string, PlainAction>();
    for (const move of [...listed, ...reach(picked).moves]) {
      const key = JSON.stringify(move, Object.keys(move).sort());
      if (typesWithCards.has(move.type) && !byKey.has(key)) byKey.set(key, move);
    }
    const alike = [...byKey.values()];
    const types = new Set(alike.filter((move) => isInOrder(move, picked)).map(({ type }) => type));
    return alike.filter((move) => !types.has(move.type) || isInOrder(move, picked));
  }

  function partnersOf(picked: readonly AnyCard[]): Set<AnyCard> {
    const all = [...naming(picked).flatMap(({ cards }) => cards), ...reach(picked).partners];
    return new Set(all.filter((card) => !picked.includes(card)));
  }

  return {
    named: partnersOf([]),
    movesFor: (picked) => [
      ...asPicked(picked),
      ...moves.filter(({ type }) => !typesWithCards.has(type)),
    ],
    partnersOf,
  };
}

/** What a press on each card would leave picked. A card that cannot be pressed is absent. */
export function pressesOf(
  picker: Picker,
  picked: readonly AnyCard[],
): ReadonlyMap<AnyCard, readonly AnyCard[]> {
  const partners = picker.partnersOf(picked);
  const presses = new Map<AnyCard, readonly AnyCard[]>();
  for (const card of picker.named) {
    if (picked.includes(card))
      presses.set(
        card,
        picked.filter((other) => other !== card),
      );
    else if (partners.has(card)) presses.set(card, [...picked, card]);
    // One card gives way to another, but a slip does not undo several.
    else if (picked.length === 1) presses.set(card, [card]);
  }
  return presses;
}
