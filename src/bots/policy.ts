import type { Random } from '../cards/random';
import type { Engine, Position } from '../core/engine/engine';
import type { Stop, BaseTable } from '../core/rulebook';
import type { GameTypes } from '../core/types';
import { reject } from '../input/untrusted';
import { needAdvisor } from './advisor';
import type { Bot } from './bot';
import { playBots } from './play-bots';
import { randomMove } from './simple-bots';

/**
 * Who plays simulated games out: uniformly random moves, the game's heuristic, or any bot.
 *
 * @category Search
 */
export type Policy<T extends GameTypes = GameTypes> = 'random' | 'heuristic' | Bot<T>;

/** A caller's policy. `'heuristic'` is refused for a game that has none. */
export function readPolicy<T extends GameTypes>(engine: Engine<T>, given: unknown): Policy<T> {
  if (given === 'heuristic') needAdvisor(engine);
  if (given === 'random' || given === 'heuristic' || typeof given === 'function')
    return given as Policy<T>;
  return reject('invalid-options', 'policy', "'random', 'heuristic' or a bot", given);
}

/** An action that goes through a state or a view takes about as long as rating this many moves. */
const slowAction = 60;

/** Plays on in place, to the end or to `stop`. */
export function playOutBy<T extends GameTypes>(
  engine: Engine<T>,
  position: Position<T>,
  random: Random,
  policy: Policy<T>,
  isImagined: boolean,
  stop?: Stop,
): void {
  const play = engine.internals?.book.play;
  const stopSlow = stop && (() => stop(0, slowAction));
  if (typeof policy === 'function') {
    playBots(engine, position, () => ({ bot: policy, random }), 'in a simulated game', stopSlow);
  } else if (play?.playOn && (policy === 'random' || isImagined)) {
    play.playOn(position as BaseTable<T>, random, policy, stop);
  } else if (policy === 'random' && !stop) {
    engine.playOut(position, random);
  } else {
    const advisor = policy === 'heuristic' ? needAdvisor(engine) : undefined;
    const moveOf = isImagined ? advisor?.favouriteMove : advisor?.fairMove;
    while (!position.outcome) {
      const player = engine.activePlayers(position)[0] as T['player'];
      const action =
        moveOf?.(position, player, random) ?? randomMove(engine.moves(position, player), random);
      engine.apply(position, action);
      if (stopSlow?.()) return;
    }
  }
}
