import { createRandom, type Random, secureRandom } from '../../cards/random';
import type { Engine } from '../../core/engine';
import type { Setup } from '../../core/read-setup';
import { checkLegal, readAction } from '../../core/referee';
import type { GameTypes } from '../../core/types';
import { RulesError } from '../../errors/rules-error';
import { show } from '../../errors/untrusted';
import type { Bot } from '../bot';
import type { Seats } from './seats';

export interface PlayedGame<T extends GameTypes> {
  readonly actions: readonly T['action'][];
  readonly outcome: T['outcome'];
}

/**
 * Lets bots play one game, in place. Each gets its own view and its own random stream: one that
 * shares no draw with the deal or with another bot.
 */
export function runGame<T extends GameTypes>(
  { book, gate }: Engine<T>,
  { deck, rules }: Setup<T>,
  seats: Seats<T>,
  seed: string | undefined,
  gameNumber: number,
): PlayedGame<T> {
  const table = book.deal(deck, rules);
  const streams = new Map(
    book.players.map((player) => [
      player,
      seed === undefined ? secureRandom : createRandom(`${seed}/${player}`),
    ]),
  );
  const actions: T['action'][] = [];
  while (table.outcome === null) {
    const player = book.activePlayers(table)[0] as T['player'];
    const bot = seats.get(player) as Bot<T>;
    const chosen = bot(gate.issueView(table, player), streams.get(player) as Random);
    let action: T['action'];
    try {
      action = checkLegal(book, table, readAction(book, chosen, player));
    } catch (cause) {
      const { code, message } = cause as RulesError;
      const blame = `game ${gameNumber}: the ${player}'s bot chose ${quote(chosen)}`;
      throw new RulesError(code, `${blame}, but ${message}`, { cause });
    }
    book.apply(table, action);
    actions.push(action);
  }
  return { actions, outcome: table.outcome };
}

function quote(action: unknown): string {
  try {
    return JSON.stringify(action).slice(0, 120);
  } catch {
    return show(action);
  }
}
