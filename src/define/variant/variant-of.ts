import { createGame } from '../../core/create-game';
import { engineOf, refuseGame } from '../../core/engine/engine-of';
import type { Game } from '../../core/game';
import type { GameTypes, NoInfer } from '../../core/types';
import { readOption, text } from '../../input/schema';
import { readSettings } from '../../input/settings';
import { readFunction, show } from '../../input/untrusted';
import { readName } from '../definition/read-names';
import { withFewerMoves } from './moves';
import { withOtherOutcome } from './outcome';
import { renamed } from './renamed';
import type { VariantOptions, VariantTypes } from './types';

/**
 * A whole game that narrows another's moves, or reads its outcome differently. Its views, refusals,
 * events, saves, teams and bots all follow.
 *
 * A move that only the original allows is refused as `illegal-move`. A variant with an `outcome`
 * words its endings plainly, as in "Nobody wins: dimensions closed", since the original's words may no
 * longer be true. Bots keep the original's rules of thumb, expert and models, and search plays for the
 * variant's outcome.
 *
 * @example
 * ```ts
 * import { crisisIn4D, variantOf } from 'standard-deck-rules';
 *
 * const winnerTakesAll = variantOf(crisisIn4D, {
 *   id: 'winner-takes-all',
 *   outcome: (outcome) => (outcome.winners.length > 1 ? { ...outcome, winners: [] } : outcome),
 * });
 * console.log(winnerTakesAll.legalMoves(winnerTakesAll.setup()));
 * ```
 * @throws {@link RulesError} `invalid-options` for bad options, or a game written by hand. The variant
 * throws `invalid-definition` if `moves` or `outcome` gives what it may not.
 * @category Playing
 */
export function variantOf<T extends GameTypes, const Id extends string>(
  game: Game<T>,
  options: VariantOptions<NoInfer<T>, Id>,
): Game<VariantTypes<T, Id>> {
  const { internals } = engineOf<GameTypes>(game);
  if (!internals) {
    refuseGame(
      game,
      `variantOf needs a built-in game, a defined one or a variant; ${show(game.id)} is written by hand`,
    );
  }
  const given = readSettings('options', ['id', 'name', 'moves', 'outcome'], options);
  const id = readName(given.id, 'id');
  const name = readOption(text(), given.name ?? id, 'name');
  const { moves, outcome } = given as Partial<VariantOptions<GameTypes>>;

  let book = internals.book;
  if (moves !== undefined) book = withFewerMoves(internals, readFunction(moves, 'moves'));
  if (outcome !== undefined) book = withOtherOutcome(book, readFunction(outcome, 'outcome'));
  const variant = { ...renamed(book, id), name, original: internals.book };
  return createGame(variant) as object as Game<VariantTypes<T, Id>>;
}
