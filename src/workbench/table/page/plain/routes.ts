import { createRandom } from 'standard-deck-rules';
import { cardsOf, copiesIn, fieldsOf } from './picking';
import { hasTableau, keyOf, type ShownPile } from './piles';
import type { Place, PlainAction, PlainGame, PlainView, TableEvent } from '../felt/types';

// A definition does not say which piles a move touches. So each is tried on a table that fits the
// view, where the hidden cards are made up.

/** The keys of the piles that a move's card leaves and comes to. */
export interface Route {
  readonly from: string;
  readonly to: string;
}

export interface Routes {
  /** The route of a move of one card that lies in a tableau, or has a twin in another pile. */
  readonly routeOf: (move: PlainAction) => Route | undefined;
  /** For a shared pile, the one move that draws from it, or that fills an empty stack. */
  readonly draws: ReadonlyMap<string, PlainAction>;
}

/** Each trial plays a move, and this many must fit between two frames or so. */
const mostTrials = 200;

type Moved = Extract<TableEvent, { type: 'card-moved' }>;
const preliminaries = ['committed', 'acted', 'cards-lacking', 'card-revealed'];

/** The moves of those piles that have just one. */
export function soleMoves(
  claims: readonly (readonly [pile: string, move: PlainAction])[],
): Map<string, PlainAction> {
  return new Map(claims.filter(([pile]) => claims.filter(([each]) => each === pile).length === 1));
}

export function findRoutes(game: PlainGame, view: PlainView, piles: readonly ShownPile[]): Routes {
  let table: ReturnType<PlainGame['sample']> | undefined;
  function trial(move: PlainAction): TableEvent[] {
    try {
      table ??= game.sample(view, createRandom(0));
      const events = game.events(table, move, view.viewer) as TableEvent[];
      return events.filter(({ type }) => !preliminaries.includes(type));
    } catch {
      // A fault in the rules is reported when the move is really made.
      return [];
    }
  }

  function needsRoute(move: PlainAction): boolean {
    const [card, another] = cardsOf(move);
    if (!card || another || copiesIn(move, card) > 1) return false;
    const holders = piles.filter(({ isSeen, cards }) => isSeen && cards.includes(card));
    return holders.length > 1 || (holders[0]?.player === null && hasTableau(piles));
  }

  function pileTapped({ from, to }: Moved): Place | null {
    if (to.pile === 'stack') return piles[0]?.size === 0 ? to : null;
    const isDraw = to.player === view.viewer || game.players.length === 1;
    return isDraw && from.player === null ? from : null;
  }

  const routes = new Map<string, Route>();
  const routed = view.legalMoves.filter(needsRoute);
  for (const move of routed.length <= mostTrials ? routed : []) {
    const moved = trial(move)
      .filter((event) => event.type === 'card-moved')
      .find(({ card }) => card === cardsOf(move)[0]);
    if (moved) routes.set(game.actionKey(move), { from: keyOf(moved.from), to: keyOf(moved.to) });
  }

  const draws = view.legalMoves.flatMap((move) => {
    const [first] = fieldsOf(move).length === 0 ? trial(move) : [];
    const place = first?.type === 'card-moved' && pileTapped(first);
    return place ? [[keyOf(place), move] as const] : [];
  });
  return {
    routeOf: (move) => (routes.size > 0 ? routes.get(game.actionKey(move)) : undefined),
    draws: soleMoves(draws),
  };
}
