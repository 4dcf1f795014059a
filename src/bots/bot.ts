import { type Random, readRandom } from '../cards/random';
import type { Engine } from '../core/engine';
import { gameOver } from '../core/referee';
import type { GameTypes, ViewFor } from '../core/types';
import { fail } from '../errors/rules-error';

/**
 * A player's mind: it takes that player's view, and returns one of its `legalMoves`. A view holds
 * no hidden card, so a bot cannot cheat. The library's bots throw a `RulesError`, `game-over` or
 * `not-your-turn`, when they have no move to make.
 *
 * @category Bots
 */
export type Bot<T extends GameTypes = GameTypes> = (
  view: ViewFor<T>,
  random: Random,
) => T['action'];

/** Puts the guards around `choose`, which is asked only with a valid view that has a move. */
export function defineBot<T extends GameTypes>({ gate }: Engine<T>, choose: Bot<T>): Bot<T> {
  return (given, random) => {
    const view = gate.admitView(given);
    if (view.outcome) fail(gameOver.code, gameOver.message);
    if (view.legalMoves.length === 0) {
      fail(
        'not-your-turn',
        `the ${view.viewer} has no move; wait for the ${view.activePlayers.join(' and ')}`,
      );
    }
    return choose(view, readRandom(random));
  };
}
