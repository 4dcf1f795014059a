import type { Random } from '../cards/random';
import type { Engine, Position } from '../core/engine/engine';
import type { GameTypes } from '../core/types';
import { isRulesError, type Refusal, type RulesError, secretError } from '../input/rules-error';
import { show } from '../input/untrusted';
import { type Bot, shortcutOf } from './bot';
import { type BotWithLog, lazyLog, wantsLog } from './with-log';

/** A bot, and the random stream that it draws on. */
export interface Seat<T extends GameTypes> {
  readonly bot: Bot<T>;
  readonly random: Random;
}

/**
 * Lets bots play a position to its end or to `stop`, in place, and gives their actions. A user's bot
 * gets only its view and its stream. `occasion` begins the message if one returns an illegal action.
 */
export function playBots<T extends GameTypes>(
  engine: Engine<T>,
  position: Position<T>,
  seatOf: (player: T['player']) => Seat<T>,
  occasion: string,
  stop?: () => boolean,
): T['action'][] {
  const { players } = engine.game;
  const actions: T['action'][] = [];
  const turns = players.map((player): (() => T['action']) => {
    const { bot, random } = seatOf(player);
    const shortcut = shortcutOf(engine, bot);
    if (shortcut) {
      return () => {
        const action = shortcut(position, player, random);
        engine.apply(position, action);
        return action;
      };
    }
    const log = wantsLog(bot) ? [lazyLog(engine, position, actions, player)] : [];
    return () => {
      const chosen = (bot as BotWithLog<T>)(engine.view(position, player), random, ...(log as []));
      return takeChosen(engine, position, player, chosen, occasion);
    };
  });
  while (!position.outcome) {
    const turn = turns[players.indexOf(engine.activePlayers(position)[0] as T['player'])];
    actions.push((turn as () => T['action'])());
    if (stop?.()) break;
  }
  return actions;
}

function takeChosen<T extends GameTypes>(
  engine: Engine<T>,
  position: Position<T>,
  player: T['player'],
  chosen: unknown,
  occasion: string,
): T['action'] {
  const blame = (cause: Refusal): RulesError =>
    secretError(cause.code, `${occasion}: the ${player}'s bot ${nameFault(chosen, cause)}`, {
      cause,
      details: cause.details,
    });
  let action: T['action'];
  try {
    action = engine.readAction(chosen, player);
  } catch (error) {
    throw isRulesError(error) ? blame(error) : error;
  }
  const refusal = engine.attempt(position, action);
  if (refusal) throw blame(refusal);
  return action;
}

function nameFault(chosen: unknown, { message }: Refusal): string {
  if (typeof chosen === 'function')
    return 'returned a function; to make a bot, call its maker first';
  try {
    if (chosen instanceof Promise)
      return 'returned a promise; a bot must answer at once, so it cannot be async';
    return `chose ${JSON.stringify(chosen).slice(0, 120)}, but ${message}`;
  } catch {
    return `chose ${show(chosen)}, but ${message}`;
  }
}
