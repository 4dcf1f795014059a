import { createSecureRandom, lazyRandom } from '../../cards/random';
import type { Engine } from '../../core/engine/engine';
import type { GameTypes, Setup } from '../../core/types';
import type { Bot } from '../bot';
import { playBots, type Seat } from '../play-bots';
import type { Seats } from './seats';

export interface PlayedGame<T extends GameTypes> {
  readonly actions: readonly T['action'][];
  readonly outcome: T['outcome'];
}

/** Lets bots play one game. Each has a stream that shares no draw with the deal or another bot. */
export function runGame<T extends GameTypes>(
  engine: Engine<T>,
  setup: Setup<T>,
  seats: Seats<T>,
  seed: string | undefined,
  gameNumber: number,
): PlayedGame<T> {
  const position = engine.deal(setup);
  const seatOf = (player: T['player']): Seat<T> => ({
    bot: seats.get(player) as Bot<T>,
    random: seed === undefined ? createSecureRandom() : lazyRandom(`${seed}/${player}`),
  });
  const actions = playBots(engine, position, seatOf, `game ${gameNumber}`);
  return { actions, outcome: position.outcome as T['outcome'] };
}
