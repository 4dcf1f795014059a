import { engineOf, refuseGame } from '../../core/engine/engine-of';
import type { Game } from '../../core/game';
import { readOffered } from '../../core/parse-view';
import { checkLegal, readAction } from '../../core/referee';
import { DenseSheet } from '../sheet';
import type { GameTypes } from '../../core/types';
import { encoderFor } from './encoders';
import { fail } from '../../input/rules-error';
import { readOption, wholeNumber } from '../../input/schema';
import { show } from '../../input/untrusted';

/**
 * A game's views and actions as numbers, for learning. No member uses `this`.
 *
 * The layouts below never change. Places count from 0, and every number is in [0, 1]. Suits are in
 * the order spades, hearts, diamonds, clubs. A card's number is its place in `fullDeck`: 13 × its
 * suit's place + its rank − 1. A set of cards has 52 places, with 1 for each card in it. A choice
 * has 1 in the place that applies, if any does. The order of the cards within a hand or pile is
 * left out.
 *
 * ## Crisis in 4D
 *
 * There are 105 ids: a card's number to play it, 52 more to discard it, and 104 to pass. An
 * observation has 348 places.
 *
 * | Places | Hold |
 * | --- | --- |
 * | 0–2 | the viewer: jack, queen, king; none for a spectator |
 * | 3–54 | the viewer's hand |
 * | 55–106 | the viewer's face-down cards |
 * | 107–181, 182–256, 257–331 | the seats of jack, queen and king, as below |
 * | 332–335 | each suit that has collapsed or is collapsing |
 * | 336–339 | the suit that is collapsing, during quick actions |
 * | 340–342 | `phase`: turn, quick action, over |
 * | 343 | `mustJump` |
 * | 344 | `stackSize` / 40 |
 * | 345–347 | `daysPass`, `quickActionDraw`, `freeDiscards` |
 *
 * | Within a seat | Holds |
 * | --- | --- |
 * | 0–51 | its face-up cards |
 * | 52–55 | its dimension |
 * | 56–65 | its day, 1 to 10 |
 * | 66–67 | knocked out: by a collapse, by day 10 |
 * | 68 | `handSize` / 4 |
 * | 69 | `faceDownCount` / 52 |
 * | 70 | whether it is this player's `turn` |
 * | 71 | whether this player is active |
 * | 72–74 | its place in the turn order |
 *
 * ## Space Station Escape
 *
 * Sort the hand by card number, and write a commitment in base 3, with the first card as the lowest
 * digit: 0 keeps a card, 1 lays it on the own side, and 2 lays it against. Of the 243 numbers of
 * five digits, 131 lay at most three cards. The ids count those in rising order. So id 0 lays
 * nothing, 1 lays the first card, 2 lays it against, and 3 lays the second. An observation has 485
 * places.
 *
 * | Places | Hold |
 * | --- | --- |
 * | 0–1 | the viewer: agent, scientist; none for a spectator |
 * | 2–53 | the viewer's hand |
 * | 54–105, 106–157 | the viewer's pending commitment: `own`, `against` |
 * | 158–316, 317–475 | the viewer's seat and the opponent's, as below; for a spectator, the agent's is first |
 * | 476–480 | the round, 1 to 5 |
 * | 481 | `wounded` |
 * | 482 | whether the game is over |
 * | 483 | `stackSize` / 32 |
 * | 484 | `refillHands` |
 *
 * | Within a seat | Holds |
 * | --- | --- |
 * | 0–51 | this round's obstacle |
 * | 52–103 | its earlier obstacles |
 * | 104–155 | the cards that it laid in resolved rounds, on either side |
 * | 156 | `position` / 5 |
 * | 157 | `handSize` / 5 |
 * | 158 | `committed` |
 *
 * @category Learning
 */
export interface Encoding<T extends GameTypes = GameTypes> {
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
export function encoding<T extends GameTypes>(game: Game<T>): Encoding<T> {
  const { internals } = engineOf(game);
  const encoder = internals && encoderFor(internals.book);
  if (!internals || !encoder) {
    refuseGame(game, `${show(game.id)} has no encoding; only the two built-in games have one`);
  }
  const { idCount, observationSize } = encoder;
  const { book, gate } = internals;
  /** A caller may have narrowed the list. */
  const offered = (view: T['view'], given: T['view']): readonly T['action'][] =>
    view === given ? view.legalMoves : readOffered(internals.game, view, given);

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
