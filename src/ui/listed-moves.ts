import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import { parseView } from '../core/parse-view';
import type { GameTypes, NoInfer } from '../core/types';
import { indexOfMove } from '../define/actions';
import { type AnyAction, planOf } from '../define/definition/plan';
import type { DefinedPosition } from '../define/position';
import { movesGiven } from '../define/turns';

/**
 * The legal moves that a game's author wrote out one by one, without those that only an open move
 * stands for. Beside a range, they are the values worth a button of their own, such as a bet of half
 * the pot. Where no move is open, these are the view's `legalMoves`.
 *
 * @example
 * ```ts
 * import { holdem } from 'standard-deck-rules/games/holdem';
 * import { listedMoves } from 'standard-deck-rules/ui';
 *
 * const game = holdem(2);
 * const state = game.setup();
 * const view = game.view(state, game.activePlayers(state)[0]!);
 * console.log(listedMoves(game, view).map((move) => game.describeAction(view, move)));
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-state` for a bad view.
 * @category Interfaces
 */
export function listedMoves<T extends GameTypes>(
  game: Game<T>,
  view: NoInfer<T['view']>,
): readonly T['action'][] {
  const seen = parseView(game, view);
  const { internals } = engineOf(game);
  const plan = planOf(internals);
  if (!internals || !plan || seen.legalMoves.length === 0) return seen.legalMoves;
  const standIn = internals.gate.standIn(internals.gate.admitView(seen));
  const listing = movesGiven(plan, standIn as object as DefinedPosition, seen.viewer);
  if (!listing.openings) return seen.legalMoves;
  const speltOut = new Set<unknown>(listing.openings.flatMap(({ listed }) => listed));
  const written = listing.filter((move) => !speltOut.has(move));
  const isWritten = (move: T['action']): boolean =>
    indexOfMove(plan, written, move as AnyAction) >= 0;
  return Object.freeze(seen.legalMoves.filter(isWritten));
}
