import { isCard, isJoker } from 'standard-deck-rules';
import { type Field, presentationOf } from 'standard-deck-rules/define';
import type { AnyCard, PlainAction, PlainGame } from '../felt/types';

export type Fields = Readonly<Record<string, unknown>>;

/** The fields that an author gave an action. */
export const fieldsOf = (action: Fields): string[] =>
  Object.keys(action).filter((name) => name !== 'type' && name !== 'player');

/** The cards that a move names, once for each time that it does. */
export const cardsOf = (move: PlainAction): AnyCard[] =>
  fieldsOf(move)
    .flatMap((name) => move[name])
    .filter((value) => isCard(value) || isJoker(value));

export const isList = (kind: Field | undefined): boolean => kind === 'cards' || kind === 'sequence';
export const takesCards = (kind: Field | undefined): boolean => kind === 'card' || isList(kind);

/** The kind of each field, by the type of action. */
export type Kinds = Readonly<Record<string, Readonly<Record<string, Field>>>>;

export const kindsOf = (game: PlainGame): Kinds => presentationOf(game)?.actions ?? {};

/** Some moves by their type, in the order of each type's first. */
export function byType(moves: readonly PlainAction[]): [PlainAction, ...PlainAction[]][] {
  const groups = new Map<string, [PlainAction, ...PlainAction[]]>();
  for (const move of moves) if (!groups.get(move.type)?.push(move)) groups.set(move.type, [move]);
  return [...groups.values()];
}

/** The different values that a field has in some moves. */
export const valuesIn = (moves: readonly PlainAction[], field: string): unknown[] => [
  ...new Map(moves.map((move) => [JSON.stringify(move[field]), move[field]])).values(),
];
