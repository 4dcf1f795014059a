import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import { readOffered } from '../core/parse-view';
import { checkLegal, readAction } from '../core/referee';
import { DenseSheet } from '../core/sheet';
import type { AnyGameTypes, GameTypes } from '../core/types';
import { encoderFor } from '../games/encoders';
import { fail } from '../input/rules-error';
import { readOption, wholeNumber } from '../input/schema';
import { show } from '../input/untrusted';

/**
 * A game's views and actions as numbers, for learning. The layouts never change: the guide to writing
 * a bot lists them. No member uses `this`.
 *
 * @category Learning
 */
export interface Encoding<T extends AnyGameTypes = GameTypes> {
  /** How many action ids there are: 105 in Crisis, and 131 in Escape. */
  readonly idCount: number;
  /** How many numbers an observation has. */
  readonly observationSize: number;
  /** The id of one of the viewer's legal actions. It throws any other's refusal. */
  actionId(this: void, view: T['view'], action: T['action']): number;
  /** The viewer's legal action with this id. It throws for an id that the mask does not have. */
  actionFromId(this: void, view: T['view'], id: number): T['action'];
  /** 1 at the id of each of the view's `legalMoves`, and 0 elsewhere. */
  legalMask(this: void, view: T['view']): Uint8Array;
  /** The same, written over `out`, which must have `idCount` places. */
  legalMask<Out extends Uint8Array | Float32Array>(this: void, view: T['view'], out: Out): Out;
  /** The view as numbers in [0, 1], written over `out` if that is given. */
  observe(this: void, view: T['view'], out?: Float32Array): Float32Array;
}

/**
 * What a neural network needs of either built-in game.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game } from 'standard-deck-rules';
 * import { createSimulator, encoding } from 'standard-deck-rules/bots';
 *
 * const { observe, legalMask, actionFromId } = encoding(game);
 * const simulator = createSimulator(game, game.setup());
 * const view = simulator.view('jack');
 * simulator.apply(actionFromId(view, legalMask(view).indexOf(1)));
 * console.log(observe(simulator.view('queen')).length);
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for any other game.
 * @category Learning
 */
export function encoding<T extends AnyGameTypes>(game: Game<T>): Encoding<T> {
  const { origin } = engineOf(game);
  const encoder = origin && encoderFor(origin.book);
  if (!origin || !encoder) {
    fail(
      'invalid-options',
      `${show(game.id)} has no encoding; only the two built-in games have one`,
    );
  }
  const { idCount, observationSize } = encoder;
  const { book, gate } = origin;
  /** A caller may have narrowed the list. */
  const offered = (view: T['view'], given: T['view']): readonly T['action'][] =>
    view === given ? view.legalMoves : readOffered(origin.game, view, given);

  return {
    idCount,
    observationSize,

    actionId(given, action) {
      const view = gate.admitView(given);
      const clean = readAction(book, action, view.viewer);
      return encoder.idsFor(view)(checkLegal(book, gate.standIn(view), clean));
    },

    actionFromId(given, id) {
      const view = gate.admitView(given);
      if (!Number.isInteger(id) || id < 0 || id >= idCount)
        readOption(wholeNumber(0, idCount - 1), id, 'id');
      const idOf = encoder.idsFor(view);
      const legal = offered(view, given).find((action) => idOf(action) === id);
      return (
        legal ??
        fail(
          'invalid-options',
          `id ${id} is not one of ${view.viewer}'s legal moves; see legalMask`,
        )
      );
    },

    legalMask(given: T['view'], out?: Uint8Array | Float32Array) {
      const view = gate.admitView(given);
      const moves = offered(view, given);
      const mask =
        out === undefined
          ? new Uint8Array(idCount)
          : cleared(out, idCount, ['Uint8Array', 'Float32Array']);
      const idOf = encoder.idsFor(view);
      for (let at = 0; at < moves.length; at++) mask[idOf(moves[at] as T['action'])] = 1;
      return mask as Uint8Array;
    },

    observe(given, out) {
      const view = gate.admitView(given);
      const numbers =
        out === undefined
          ? new Float32Array(observationSize)
          : cleared(out, observationSize, ['Float32Array']);
      encoder.observe(view, new DenseSheet(numbers));
      return numbers;
    },
  };
}

function cleared<Out extends Uint8Array | Float32Array>(
  out: Out,
  length: number,
  kinds: readonly string[],
): Out {
  if (
    !ArrayBuffer.isView(out) ||
    !kinds.includes(out[Symbol.toStringTag]) ||
    out.length !== length
  ) {
    fail('invalid-options', `out must be a ${kinds.join(' or a ')} of length ${length}`);
  }
  out.fill(0);
  return out;
}
