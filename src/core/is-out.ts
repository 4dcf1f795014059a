import { engineOf } from './engine/engine-of';
import type { Game } from './game';
import { readPlayer } from './referee';
import type { GameTypes } from './types';

/**
 * Whether a player has been knocked out, in any game. A defined game answers by its `isOut`, and one
 * written by hand has no knockouts. A forfeit is no knockout.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game, isOut } from 'standard-deck-rules';
 *
 * console.log(isOut(game, game.setup(), 'jack')); // false
 * ```
 * @throws {@link RulesError} `invalid-state` or `unknown-player`.
 * @category Playing
 */
export function isOut<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  player: T['player'],
): boolean {
  const engine = engineOf(game);
  const gate = engine.internals?.gate;
  const position = gate ? gate.peek(gate.admitState(state)) : engine.open(state);
  return engine.isOut(position, readPlayer<T>(game, player));
}
