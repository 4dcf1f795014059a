import { createRandom } from 'standard-deck-rules';
import { placesOf } from 'standard-deck-rules/ui';
import { attempt } from '../../../common/errors';
import type { Place, PlainAction, PlainGame, PlainView, TableEvent } from '../felt/types';
import { byType, fieldsOf, type Kinds, takesCards, valuesIn } from './fields';
import { handOf, pileMark, rankMark, seatMark } from './spots';

/** A move that names no card, with all that is pressed on the table to choose it. */
export interface Marked {
  readonly move: PlainAction;
  readonly marks: readonly string[];
}

export interface Setting {
  readonly game: PlainGame;
  readonly view: PlainView;
  readonly kinds: Kinds;
  /** The marks that a press can give: not those of cards that are picked for themselves. */
  readonly isFree: (mark: string) => boolean;
}

/** Each move is tried on a few tables, and more than this are too many to choose among by place. */
const mostTried = 120;

/** A rival's hand stands for their seat. */
export const markOfPlace = (place: Place, viewer: string): string =>
  place.pile === 'hand' && place.player !== null && place.player !== viewer
    ? seatMark(place.player)
    : pileMark(place);

/** The rivals that a move names. */
export const rivalsIn = (game: PlainGame, move: PlainAction): string[] =>
  fieldsOf(move)
    .map((field) => move[field] as string)
    .filter((value) => value !== move.player && game.players.includes(value));

/** The piles between which a move takes cards, on one table that the view allows. */
export function journeysOf(
  game: PlainGame,
  view: PlainView,
  move: PlainAction,
): { from: string; to: string }[] {
  const events = attempt(() => game.events(game.sample(view, createRandom(0)), move, view.viewer));
  return ((events ?? []) as TableEvent[]).flatMap((event) =>
    event.type === 'card-moved' ? { from: pileMark(event.from), to: pileMark(event.to) } : [],
  );
}

/** The marks of moves that name no card. If one move of a type has none, none has, and the bar offers them. */
export function markMoves(setting: Setting, moves: readonly PlainAction[]): Marked[] {
  return byType(moves).flatMap((group) => {
    const marks = marksOfType(setting, group);
    const areUsable = marks.every((each) => each.length > 0 && each.every(setting.isFree));
    return group.map((move, at) => ({ move, marks: (areUsable && marks[at]) || [] }));
  });
}

function marksOfType(
  setting: Setting,
  group: readonly [PlainAction, ...PlainAction[]],
): string[][] {
  const { game, view, kinds, isFree } = setting;
  const [first] = group;
  // An empty set of cards points at nothing, whatever follows from it.
  if (Object.values(kinds[first.type] ?? {}).some(takesCards)) return [];
  // A fault in the rules is reported when the move is really made.
  const placesFor = (move: PlainAction): readonly Place[] =>
    attempt(() => placesOf(game, view, move)) ?? [];

  if (fieldsOf(first).length === 0) {
    const places = placesFor(first);
    // To throw in a whole hand is more than a press on a pile should do.
    const givesUpHand = (): boolean =>
      journeysOf(game, view, first).filter(({ from }) => from === handOf(view.viewer)).length > 1;
    return [places.length > 0 && givesUpHand() ? [] : places.map(pileMark)];
  }

  const rankField = fieldsOf(first).find((field) => {
    const kind = kinds[first.type]?.[field];
    const isRank = Array.isArray(kind) && kind.includes('K') && kind.includes('Q');
    return isRank && valuesIn(group, field).map(rankMark).every(isFree);
  });
  const hasPlaces = !rankField && group.length <= mostTried && placesFor(first).length > 0;
  const marks = group.map((move) => {
    const places = hasPlaces ? placesFor(move) : [];
    const seats = rivalsIn(game, move).filter((rival) => places.every((at) => at.player !== rival));
    return [...places.map((place) => markOfPlace(place, view.viewer)), ...seats.map(seatMark)];
  });
  // What all the moves point at alike chooses none of them.
  const choosesNone = new Set(marks.map(String)).size === 1 && (group.length > 1 || rankField);
  return group.map((move, at) => [
    ...(rankField ? [rankMark(move[rankField])] : []),
    ...((!choosesNone && marks[at]) || []),
  ]);
}
