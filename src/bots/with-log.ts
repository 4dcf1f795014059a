import type { Random } from '../cards/random';
import type { Engine, Position } from '../core/engine/engine';
import { deepFreeze } from '../core/freeze';
import type { GameTypes, ViewFor } from '../core/types';
import { fail } from '../input/rules-error';
import { readFunction } from '../input/untrusted';
import type { Bot } from './bot';

/**
 * The events of each action so far, as one player saw them: what `matchLog` gives.
 *
 * @category Bots
 */
export type Log<T extends GameTypes = GameTypes> = readonly (readonly T['event'][])[];

/**
 * A {@link Bot} that can also be given its player's log, or a function that gives it.
 *
 * @category Bots
 */
export type BotWithLog<T extends GameTypes = GameTypes> = (
  view: ViewFor<T>,
  random: Random,
  log?: Log<T> | (() => Log<T>),
) => T['action'];

// Registered, so that a bot from the ESM build gets its log from the CommonJS build.
const wantsLogKey = /* @__PURE__ */ Symbol.for('standard-deck-rules/withLog');

/**
 * Makes a bot that can remember. In {@link playMatch}, {@link simulate} and {@link compareBots},
 * `log()` is its player's log so far, and costs nothing unless called. An app passes its own as a
 * third argument. As a {@link Policy}, it is told only of what has happened in the playout.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game, type CrisisTypes } from 'standard-deck-rules';
 * import { playMatch, withLog } from 'standard-deck-rules/bots';
 *
 * const bots = withLog<CrisisTypes>((view, _random, log) => {
 *   const passes = log().flat().filter(({ type }) => type === 'passed').length;
 *   return view.legalMoves[passes % view.legalMoves.length]!;
 * });
 * console.log(playMatch(game, { bots }).actions.length);
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` if `choose` is no
 * function; `log()` throws it if the bot was given no log.
 * @category Bots
 */
export function withLog<T extends GameTypes>(
  choose: (view: ViewFor<T>, random: Random, log: () => Log<T>) => T['action'],
): BotWithLog<T> {
  readFunction(choose, 'the bot');
  const bot: BotWithLog<T> = (view, random, log) =>
    choose(view, random, () => {
      if (typeof log === 'function') return log();
      return (
        log ??
        fail(
          'invalid-options',
          'this bot has no log; pass matchLog(game, match, player) as its third argument',
        )
      );
    });
  return Object.assign(bot, { [wantsLogKey]: true });
}

export function wantsLog<T extends GameTypes>(bot: Bot<T>): boolean {
  return wantsLogKey in bot;
}

/** A player's log of a growing list of actions, worked out only as far as it is asked for. */
export function lazyLog<T extends GameTypes>(
  engine: Engine<T>,
  start: Position<T>,
  actions: readonly T['action'][],
  player: T['player'],
): () => Log<T> {
  const position = engine.copy(start);
  const log: (readonly T['event'][])[] = [];
  return () => {
    for (const action of actions.slice(log.length))
      log.push(deepFreeze(engine.watch(position, action, player)));
    return [...log];
  };
}
