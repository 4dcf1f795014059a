import { engineOf, refuseGame } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import { checkLegal, readAction } from '../core/referee';
import type { BaseTable } from '../core/rulebook';
import type { GameTypes } from '../core/types';
import { show } from '../input/untrusted';
import { forBuiltIn } from './built-in';
import { leavesHope as inCrisis } from './crisis-in-4d/hope';
import { leavesHope as inEscape } from './space-station-escape/hope';

/**
 * Whether a move certainly loses: after it the viewer cannot win, whatever the hidden cards are and
 * whatever anyone does. It reads only the view. In a lost position every move is fatal.
 *
 * `true` is always right. `false` promises nothing: the move may rest on a rival's mercy, or lose
 * for a reason that lies many turns ahead.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game, isFatal } from 'standard-deck-rules';
 *
 * const view = game.view(game.setup(), 'jack');
 * console.log(view.legalMoves.filter((move) => !isFatal(game, view, move)));
 * ```
 * @throws {@link RulesError} The refusal of an illegal action; `invalid-options` for any game but the
 * two built-in ones themselves.
 * @category Playing
 */
export function isFatal<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  action: T['action'],
): boolean {
  const { internals } = engineOf(game);
  const leavesHope = forBuiltIn<unknown>(internals?.book, {
    'crisis-in-4d': inCrisis,
    'space-station-escape': inEscape,
  });
  if (!internals || internals.book.original || !leavesHope) {
    refuseGame(
      game,
      `isFatal knows only the two built-in games, unchanged, and not this ${show(game.id)}; use analyze`,
    );
  }
  const { book, gate } = internals;
  const admitted = gate.admitView(view);
  const table = gate.standIn(admitted);
  const legal = checkLegal(book, table, readAction(book, action, admitted.viewer));
  return !(leavesHope as (table: BaseTable<T>, action: T['action']) => boolean)(table, legal);
}
