import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import type { GameTypes } from '../core/types';
import { advisorFor } from './advisor';

/**
 * Which calls accept a game. Random play and search accept any.
 *
 * @category Bots
 */
export interface Abilities {
  /** {@link heuristicBot}: a built-in game, or a defined one with `rateMove`. */
  readonly heuristic: boolean;
  /** {@link expertBot}: a built-in game. */
  readonly expert: boolean;
  /** {@link encoding}: a built-in game. */
  readonly encoding: boolean;
  /** `train`: a defined game. */
  readonly training: boolean;
}

/**
 * Says which bots a game can have, so that an app need not try and catch.
 *
 * @example
 * ```ts
 * import { crisisIn4D } from 'standard-deck-rules';
 * import { abilitiesOf, expertBot, searchBot } from 'standard-deck-rules/bots';
 *
 * const makeBot = abilitiesOf(crisisIn4D).expert ? expertBot : searchBot;
 * console.log(makeBot.name);
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` if `game` is no game.
 * @category Bots
 */
export function abilitiesOf<T extends GameTypes>(game: Game<T>): Abilities {
  const engine = engineOf(game);
  const isDefined = engine.internals?.book.plan !== undefined;
  // To look the expert up would put its weights in the caller's bundle.
  const isBuiltIn = engine.internals !== undefined && !isDefined;
  return {
    heuristic: advisorFor(engine) !== undefined,
    expert: isBuiltIn,
    encoding: isBuiltIn,
    training: isDefined,
  };
}
