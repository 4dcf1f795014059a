import { type Random, randomIndex } from '../cards/random';
import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import type { GameTypes } from '../core/types';
import { needAdvisor } from './advisor';
import { type Bot, defineBot, withShortcut } from './bot';

export function randomMove<Action>(moves: readonly Action[], random: Random): Action {
  return moves[randomIndex(moves.length, random)] as Action;
}

/**
 * A bot that picks uniformly among its legal moves: a baseline, not an opponent.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` if `game` is no game.
 * @category Bots
 */
export function randomBot<T extends GameTypes>(game: Game<T>): Bot<T> {
  const engine = engineOf(game);
  return withShortcut(
    engine,
    defineBot(engine, ({ moves }, random) => randomMove(moves, random)),
    (position, player, random) => randomMove(engine.moves(position, player), random),
  );
}

/**
 * A bot that answers at once, by rules of thumb, under any house rules. It saves its own life
 * whenever it has the card to do so. Among moves that look equally good, it picks at random.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game } from 'standard-deck-rules';
 * import { heuristicBot } from 'standard-deck-rules/bots';
 *
 * const view = game.view(game.setup(), 'jack');
 * console.log(game.describeAction(view, heuristicBot(game)(view, Math.random)));
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` if `game` is no game,
 * or has no rules of thumb.
 * @category Bots
 */
export function heuristicBot<T extends GameTypes>(game: Game<T>): Bot<T> {
  const engine = engineOf(game);
  const advisor = needAdvisor(engine);
  return withShortcut(engine, defineBot(engine, advisor.choose), advisor.fairMove);
}
