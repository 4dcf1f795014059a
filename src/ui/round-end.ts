import { engineOf } from '../core/engine/engine-of';
import { deepFreeze } from '../core/freeze';
import type { Game } from '../core/game';
import { commonView } from '../core/gate';
import type { Internals } from '../core/internals';
import { checkLegal, readAction, readViewer } from '../core/referee';
import type { GameEvent, GameTypes, Viewer, ViewFor } from '../core/types';

/**
 * The view at the moment when an action ends a round, or `null` if it ends none. One action often
 * scores a round and deals the next, so no state shows that moment. Like {@link standard-deck-rules!Game.events | events},
 * it takes the state _before_ the action, and is safe to send to that viewer.
 *
 * - In a defined game the moment is the action's first `table.endRound`. The view has the cards and
 *   `data` as they then are, and the new `totals`. It is marked `isRoundEnd`, and nobody is active in
 *   it. It can be drawn, read and parsed like any view, but not sampled.
 * - Escape keeps each round's cards and scores in `results`, so its view is the one after the action.
 * - Crisis has no rounds, and nor has a game written by hand.
 *
 * @example
 * ```ts
 * import { spaceStationEscape as game } from 'standard-deck-rules';
 * import { roundEndOf } from 'standard-deck-rules/ui';
 *
 * let state = game.setup();
 * while (!game.outcome(state)) {
 *   const action = game.legalMoves(state)[0]!;
 *   const view = roundEndOf(game, state, action, 'agent');
 *   if (view) console.log(view.results.length, 'rounds are over');
 *   state = game.reducer(state, action);
 * }
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} as `game.events` does.
 * @category Interfaces
 */
export function roundEndOf<T extends GameTypes, V extends Viewer<T>>(
  game: Game<T>,
  state: T['state'],
  action: T['action'],
  viewer: V,
): ViewFor<T, V> | null {
  const { internals } = engineOf(game);
  if (internals?.book.plan)
    return viewAtEndRound(internals, state, action, viewer) as ViewFor<T, V>;
  const events = game.events(state, action, viewer);
  const isResolved = internals && events.some(endsRound);
  return isResolved ? game.view(game.reducer(state, action), viewer) : null;
}

/** Whether an event is the end of a round, in a defined game or in Escape. */
export function endsRound({ type }: GameEvent): boolean {
  return type === 'round-ended' || type === 'round-resolved';
}

function viewAtEndRound<T extends GameTypes>(
  { book, gate }: Internals<T>,
  state: T['state'],
  action: T['action'],
  given: Viewer<T>,
): T['view'] | null {
  const table = gate.open(state);
  const viewer = readViewer(book, given);
  const legal = checkLegal(book, table, readAction(book, action));
  let view: T['view'] | null = null;
  table.witness = {
    viewer,
    events: [],
    atRoundEnd() {
      view ??= deepFreeze(book.sight.view(table, commonView(table, viewer, [], [])));
    },
  };
  book.play.apply(table, legal);
  return view;
}
