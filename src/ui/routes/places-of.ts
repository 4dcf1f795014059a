import { deepFreeze } from '../../core/freeze';
import type { Game } from '../../core/game';
import type { GameTypes, NoInfer } from '../../core/types';
import type { AnyPlace } from '../../define/definition/plan';
import type { PlaceIn } from '../scenes/types';
import { type ReadMove, readMove } from './read-move';
import { isHandOf, isSamePlace, runFrom, type Step } from './steps';
import { findInTrials } from './trials';

/**
 * The piles that a move points at, for a move that names no card: what a person would touch to make
 * it. It works from a view alone, and is found as {@link routeOf} is.
 *
 * | The move | Points at |
 * | --- | --- |
 * | has fields, and begins on players' piles or those of a row | those piles in turn, such as a slot to peek at, two to swap, or the hand of a rival who is asked |
 * | takes cards from shared piles for its player | those piles |
 * | turns up cards from the stack in a game for one, or refills it | the stack |
 * | puts down cards from its player's hand | where they go |
 *
 * The list is empty for any other move, for one that `whyIllegal` refuses, and in a built-in game.
 * Several moves may point at the same pile, as `hit` and `double` do in blackjack.
 *
 * @example
 * ```ts
 * import { cabo } from 'standard-deck-rules/games/cabo';
 * import { placesOf } from 'standard-deck-rules/ui';
 *
 * const game = cabo(2);
 * const view = game.view(game.setup(), 'ann');
 * console.log(placesOf(game, view, { type: 'take', player: 'ann' })); // the discards
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} as {@link routeOf} does.
 * @category Interfaces
 */
export function placesOf<T extends GameTypes>(
  game: Game<T>,
  view: NoInfer<T['view']>,
  action: NoInfer<T['action']>,
): readonly PlaceIn<T>[] {
  const move = readMove('placesOf', game, view, action);
  if (!move?.plan || move.named.length > 0) return [];
  const read = (steps: readonly Step[]): AnyPlace[] | null => distinct(placesIn(steps, move));
  const shared = (one: AnyPlace[], other: AnyPlace[]): AnyPlace[] | null =>
    distinct(one.filter((place) => other.some((each) => isSamePlace(each, place))));
  return deepFreeze(
    findInTrials(move.engine, move.view, move.action, read, shared) ?? [],
  ) as PlaceIn<T>[];
}

function placesIn(steps: readonly Step[], move: ReadMove): AnyPlace[] {
  const { plan, action } = move;
  if (plan?.actions.get(action.type)?.length === 0) return drawnOrDropped(steps, move);
  // A field can choose only among piles that have their like: a row's, or each player's.
  const choosable = ({ from, to }: Step): AnyPlace[] =>
    (to ? [from, to] : [from]).filter(
      (place) =>
        (place.player !== null || place.index !== undefined) && !isHandOf(action.player, place),
    );
  const start = steps.findIndex((step) => choosable(step).length > 0);
  const chosen = start < 0 ? [] : runFrom(steps, start, ({ kind }) => kind === steps[start]?.kind);
  // A bet may set off a deal, whose piles nobody chose.
  if (isDeal(steps)) return [];
  return chosen.length > 0 ? chosen.flatMap(choosable) : drawnOrDropped(steps, move);
}

/** Whether the first cards to move go from the stack to several piles. */
function isDeal(steps: readonly Step[]): boolean {
  const moves = steps.filter(({ to }) => to);
  const dealt = runFrom(moves, 0, ({ from }) => from.pile === 'stack');
  return dealt.some(({ to }) => !isSamePlace(dealt[0]?.to, to as AnyPlace));
}

/** Only the first cards to move count, since what follows is the game's doing and not the player's. */
function drawnOrDropped(steps: readonly Step[], { engine, view }: ReadMove): AnyPlace[] {
  const moves = steps.filter(({ to }) => to);
  const [{ from, to } = {}] = moves;
  if (!from || !to) return [];
  if (isHandOf(view.viewer, from)) return [to];
  if (from.player !== null) return [];
  if (to.pile === 'stack') return view.stackSize === 0 ? [to] : [];
  if (from.pile === 'stack')
    return to.player === view.viewer || engine.game.players.length === 1 ? [from] : [];
  const isTaken = (step: Step): boolean =>
    step.to?.player === view.viewer && step.from.player === null && step.from.pile !== 'stack';
  return runFrom(moves, 0, isTaken).map((step) => step.from);
}

function distinct(places: readonly AnyPlace[]): AnyPlace[] | null {
  const isFirst = (place: AnyPlace, at: number): boolean =>
    places.findIndex((each) => isSamePlace(each, place)) === at;
  return places.length > 0 ? places.filter(isFirst) : null;
}
