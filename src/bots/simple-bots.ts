import { randomIndex } from '../cards/random';
import { engineOf } from '../core/engine';
import type { Game } from '../core/game';
import type { GameTypes } from '../core/types';
import { type Bot, defineBot } from './bot';
import { strategyFor } from './strategies';

/**
 * A bot that picks uniformly among its legal moves: a baseline, not an opponent.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` if `game` is no game.
 * @category Bots
 */
export function randomBot<T extends GameTypes>(game: Game<T>): Bot<T> {
  return defineBot(
    engineOf(game),
    ({ legalMoves }, random) => legalMoves[randomIndex(legalMoves.length, random)] as T['action'],
  );
}

/**
 * A bot that answers at once, by rules of thumb, under any house rules. It saves its own life
 * whenever it has the card to do so.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game } from 'standard-deck-rules';
 * import { heuristicBot } from 'standard-deck-rules/bots';
 *
 * const view = game.view(game.setup(), 'jack');
 * console.log(game.describeAction(view, heuristicBot(game)(view, Math.random)));
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` if `game` is no game.
 * @category Bots
 */
export function heuristicBot<T extends GameTypes>(game: Game<T>): Bot<T> {
  const engine = engineOf(game);
  const strategy = strategyFor(engine.book);
  return defineBot(engine, (view) =>
    strategy.favouriteMove(engine.gate.standIn(view), view.viewer),
  );
}
