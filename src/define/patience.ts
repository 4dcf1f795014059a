import { readOption, wholeNumber } from '../input/schema';
import { reject } from '../input/untrusted';

// What one patience after another would otherwise write for itself.

/**
 * The top card of a pile, which is its last, or `undefined` if it is empty.
 *
 * @category Helpers
 */
export function topOf<Each>(pile: readonly Each[]): Each | undefined {
  return pile[pile.length - 1];
}

/**
 * A pile of a row, by the number that a player knows it by: the first is 1.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` if the row has no such pile.
 * @category Helpers
 */
export function nth<Each extends object>(row: readonly Each[], number: number): Each {
  return (
    row[number - 1] ??
    reject('invalid-options', 'the number of a pile', `from 1 to ${row.length}`, number)
  );
}

/**
 * The offer of the action `give-up`, as {@link giveUpAfter} gives it.
 *
 * @category Helpers
 */
export interface GivingUp {
  /** For `moves`: these moves, and `give-up` too once enough have been idle. */
  offer<Move>(moves: Move[], idleMoves: number): (Move | { readonly type: 'give-up' })[];
  /** For `explainRefusal`: why `give-up` is not legal yet. */
  readonly refusal: { readonly reason: 'too-soon'; readonly message: string };
}

/**
 * Lets a player give up after so many moves without progress, in a game whose moves can go round for
 * ever. The game declares the action `give-up`, counts its idle moves, and ends on that action.
 *
 * @example
 * ```ts
 * import { giveUpAfter, movesFor } from 'standard-deck-rules/define';
 *
 * const givingUp = giveUpAfter(60);
 * console.log(givingUp.offer(movesFor('draw'), 60)); // draw, give-up
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` unless `count` is a whole
 * number from 1.
 * @category Helpers
 */
export function giveUpAfter(count: number): GivingUp {
  readOption(wholeNumber(1), count, 'count');
  const message = `that takes ${count} ${count === 1 ? 'move' : 'moves'} without progress`;
  return {
    offer: (moves, idleMoves) => (idleMoves < count ? moves : [...moves, { type: 'give-up' }]),
    refusal: { reason: 'too-soon', message },
  };
}
