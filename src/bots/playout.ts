import { type Random, readRandom } from '../cards/random';
import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import type { GameTypes } from '../core/types';

/**
 * The outcome after uniformly random legal moves from `state`. It runs the reducer's own rules in
 * place, on a private copy, which makes it the fast path for a search of your own. From a state of a
 * match that is still on, it plays as if nobody had forfeited.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game } from 'standard-deck-rules';
 * import { playout } from 'standard-deck-rules/bots';
 *
 * console.log(playout(game, game.setup(), Math.random).reason);
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-state`, or `invalid-options`
 * for a bad `game` or `random`.
 * @category Bots
 */
export function playout<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  random: Random,
): T['outcome'] {
  const engine = engineOf(game);
  return engine.playOut(engine.open(state), readRandom(random));
}
