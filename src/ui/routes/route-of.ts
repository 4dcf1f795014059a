import type { AnyCard } from '../../cards/card';
import { cardsLeftBy } from '../../cards/deck';
import { deepFreeze } from '../../core/freeze';
import type { Game } from '../../core/game';
import type { CardIn, GameTypes, NoInfer } from '../../core/types';
import { type AnyPlace, pileAt, type PileSpec } from '../../define/definition/plan';
import type { AnyView } from '../../define/view';
import type { PlaceIn } from '../scenes/types';
import { type ReadMove, readMove } from './read-move';
import { isHandOf, isSamePlace, runFrom, type Step } from './steps';
import { findInTrials } from './trials';

/**
 * Where a move takes its cards. {@link routeOf} gives it.
 *
 * @category Interfaces
 */
export interface Route<T extends GameTypes = GameTypes> {
  /** The chosen cards, and any that go along with them, such as the rest of a run. The last lands on top. */
  readonly cards: readonly CardIn<T>[];
  /** The pile in which the view shows them. */
  readonly from: PlaceIn<T>;
  /** The first pile that they come to: the trick, even if they go on to its winner. */
  readonly to: PlaceIn<T>;
}

/**
 * Where a move takes the cards that it names, for dragging them there. It works from a view alone.
 *
 * It is `null` for an action that `whyIllegal` refuses, for one that names no card (see
 * {@link placesOf}), and if the cards stay where they are. It is also `null` if their way depends on a
 * hidden card, or on what others choose in the same turn. To find that out, such a move is tried on up
 * to 64 tables that fit the view, so a rare exception can be missed. The real cards play no part.
 *
 * A simultaneous move is routed to where its cards go once everyone has chosen. If the named cards
 * part ways, the route is that of the first.
 *
 * @example
 * ```ts
 * import { klondike as game } from 'standard-deck-rules/games/klondike';
 * import { routeOf } from 'standard-deck-rules/ui';
 *
 * const view = game.view(game.setup({ seed: 1 }), game.players[0]!);
 * for (const move of view.legalMoves) {
 *   const route = routeOf(game, view, move);
 *   if (route) console.log(route.cards, 'can be dropped on', route.to);
 * }
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-state` for a bad view, or
 * `invalid-options` for a game written by hand. An error in the game's own rules passes through.
 * @category Interfaces
 */
export function routeOf<T extends GameTypes>(
  game: Game<T>,
  view: NoInfer<T['view']>,
  action: NoInfer<T['action']>,
): Route<T> | null {
  const move = readMove('routeOf', game, view, action);
  if (!move || move.named.length === 0) return null;
  const read = (steps: readonly Step[]): Route | null => routeIn(steps, move);
  const route = findInTrials(move.engine, move.view, move.action, read, sharedRoute);
  return deepFreeze(route) as Route<T> | null;
}

function routeIn(steps: readonly Step[], move: ReadMove): Route | null {
  const { named, view } = move;
  const moves = steps.filter(({ to, card, from }) => to && card && shows(move, from, card));
  const [ways = []] = named
    .map((card) => moves.filter((step) => step.card === card))
    .filter(({ length }) => length > 0);
  // In a deck that repeats cards, an equal one may be moved too.
  const lead = ways.find(({ from }) => from.player === view.viewer) ?? ways[0];
  if (!lead?.to) return null;
  const { from, to } = lead;
  const isAlong = (step: Step): boolean => isSamePlace(step.from, from) && isSamePlace(step.to, to);
  const at = steps.indexOf(lead);
  const before = runFrom(steps.slice(0, at).reverse(), 0, isAlong);
  // In a built-in game, only a knockout sends more cards the same way.
  const run = move.plan ? [...before, ...runFrom(steps, at, isAlong)] : [];
  const cards = moves
    .filter((step) => run.includes(step) || (isAlong(step) && named.includes(step.card as AnyCard)))
    .map(({ card }) => card as AnyCard);
  return { cards, from, to };
}

/** Whether the view shows a card in a pile. */
function shows({ plan, view }: ReadMove, place: AnyPlace, card: AnyCard): boolean {
  if (plan) return pileAt(view as AnyView, place as PileSpec).includes(card);
  return isHandOf(view.viewer, place) && view.hand.includes(card);
}

function sharedRoute(one: Route, other: Route): Route | null {
  if (!isSamePlace(one.from, other.from) || !isSamePlace(one.to, other.to)) return null;
  const cards = cardsLeftBy(cardsLeftBy(other.cards, one.cards), one.cards);
  return cards.length > 0 ? { ...one, cards } : null;
}
