import type { GameTypes } from '../../core/types';
import { readSettings } from '../../input/settings';
import { reject } from '../../input/untrusted';
import type { Bot } from '../bot';

/**
 * One bot for all players, or one for each player by name.
 *
 * @category Simulation
 */
export type Bots<T extends GameTypes = GameTypes> = Bot<T> | Readonly<Record<T['player'], Bot<T>>>;

export type Seats<T extends GameTypes> = ReadonlyMap<T['player'], Bot<T>>;

export function readSeats<T extends GameTypes>(
  players: readonly T['player'][],
  bots: unknown,
  what: string,
): Seats<T> {
  if (typeof bots === 'function') return new Map(players.map((player) => [player, bots as Bot<T>]));
  const byName = readSettings(what, players, bots);
  return new Map(
    players.map((player) => {
      const bot = byName[player];
      if (typeof bot !== 'function') reject('invalid-options', `${what}.${player}`, 'a bot', bot);
      return [player, bot as Bot<T>];
    }),
  );
}
