import type { Engine } from '../../core/engine/engine';
import { engineOf } from '../../core/engine/engine-of';
import type { Game } from '../../core/game';
import type { GameTypes, NoInfer } from '../../core/types';
import { readOption, wholeNumber } from '../../input/schema';
import { readSettings } from '../../input/settings';
import { reject } from '../../input/untrusted';
import { type Bot, defineSlowBot } from '../bot';
import { type Aim, readAim, type SearchAim } from './aim';
import { budgets } from './effort';
import { startSearch } from './search';
import { startTimer } from './timer';

/**
 * What {@link searchBot} aims for, and how hard it thinks. Given both limits, it stops at the first.
 *
 * @category Bots
 */
export interface SearchOptions<T extends GameTypes = GameTypes> extends SearchAim<T> {
  /**
   * How many games it simulates for each decision: 1 or more.
   *
   * With neither limit, it stops when its choice is clear, after 1,500 games, or when a budget of
   * work is spent. The budget counts imagined worlds and simulated actions, each weighed by the moves
   * listed and rated for it and by any use of `known` or `likelihood`. So the search still repeats,
   * but it cannot tell how slow your own functions are. One simulated game may take a tenth of the
   * budget, and is then stopped as at `longestGame`. It may take all of it with your own `utility`, or
   * in a game written by hand. With `iterations` or `milliseconds` there is no budget.
   */
  readonly iterations?: number | undefined;
  /**
   * How long it may think. Its choices then depend on the machine. It reads the clock between
   * games, so it can overrun by one game.
   *
   * Where the clock stands still, it stops after 100 games for each millisecond, and at most
   * 10,000, however long they take. A coarse clock, with ticks up to 100 ms apart, does not cut it
   * short unless it plays more than 100 games a millisecond.
   */
  readonly milliseconds?: number | undefined;
}

const mostGames = 1500;

/**
 * A bot that searches: it runs {@link analyze} up to its limits. It makes the heuristic's move unless
 * another leads that by more than luck explains. Without `milliseconds`, the same view and stream give
 * the same move.
 *
 * It makes a forced move at once, and none that is rated `-Infinity` while there is another.
 *
 * @example
 * ```ts
 * import { spaceStationEscape as game } from 'standard-deck-rules';
 * import { searchBot } from 'standard-deck-rules/bots';
 *
 * const bot = searchBot(game, { iterations: 500 });
 * const view = game.view(game.setup(), 'agent');
 * console.log(game.describeAction(view, bot(view, Math.random)));
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for a bad `game` or
 * option.
 * @category Bots
 */
export function searchBot<T extends GameTypes>(
  game: Game<T>,
  options?: NoInfer<SearchOptions<T>>,
): Bot<T> {
  const engine = engineOf(game);
  const names = ['iterations', 'milliseconds', 'utility', 'policy'];
  const { iterations, milliseconds, ...given } = readSettings('options', names, options);
  const time = milliseconds === undefined ? undefined : readMilliseconds(milliseconds);
  const games =
    iterations === undefined ? undefined : readOption(wholeNumber(1), iterations, 'iterations');
  const aim = readAim(engine, given);
  if (games === undefined && time === undefined) return budgetedBot(engine, aim, budgets.usual);

  return defineSlowBot(engine, function* (decision, random) {
    if (decision.moves.length === 1) return decision.moves[0] as T['action'];
    const hasTime = time === undefined ? () => true : startTimer(time);
    const search = startSearch(engine, decision, aim, random);
    for (let left = games ?? Infinity; left > 0 && hasTime(); left--) {
      search.simulateOne();
      yield;
    }
    return search.best();
  });
}

/** A search of a few milliseconds, for a game with no rules of thumb. */
export function briefSearchBot<T extends GameTypes>(game: Game<T>): Bot<T> {
  const engine = engineOf(game);
  return budgetedBot(engine, readAim(engine, {}), budgets.brief);
}

/** It stops when its choice is clear, or its budget of effort is spent. */
function budgetedBot<T extends GameTypes>(engine: Engine<T>, aim: Aim<T>, budget: number): Bot<T> {
  // A built-in game's are all short and quick, and are fastest uncounted.
  const isBuiltIn = engine.internals !== undefined && !engine.internals.book.plan;
  return defineSlowBot(engine, function* (decision, random) {
    if (decision.moves.length === 1) return decision.moves[0] as T['action'];
    const search = startSearch(engine, decision, aim, random, isBuiltIn ? Infinity : budget);
    for (let left = mostGames; left > 0 && search.effort() < budget; left--) {
      if (search.isSettled()) break;
      search.simulateOne();
      yield;
    }
    return search.best();
  });
}

function readMilliseconds(value: unknown): number {
  return Number.isFinite(value) && (value as number) > 0
    ? (value as number)
    : reject('invalid-options', 'milliseconds', 'a number above 0', value);
}
