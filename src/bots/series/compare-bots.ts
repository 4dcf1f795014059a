import type { Seed } from '../../cards/random';
import { engineOf } from '../../core/engine/engine-of';
import { teamsOf } from '../../core/engine/teams';
import type { Game } from '../../core/game';
import type { GameTypes, NoInfer, SetupOptions } from '../../core/types';
import { readSettings } from '../../input/settings';
import { guarded, readFunction, reject } from '../../input/untrusted';
import type { Bot } from '../bot';
import { addValue, boundedInterval, noMoments } from '../statistics';
import { readUtility, type Utility, watchRange } from '../utility';
import { runGame } from './run-game';
import { type Bots, readSeats } from './seats';
import { readSeries } from './series';

/**
 * Which bots to compare, and where.
 *
 * @category Simulation
 */
export interface CompareOptions<T extends GameTypes = GameTypes> {
  /** The two bots, `a` and `b`. */
  readonly bots: readonly [a: Bot<T>, b: Bot<T>];
  /** Who fills the other seats: one bot for all, or one for each player by name. */
  readonly opponents: Bots<T>;
  /** How many deals: 1 or more. Each bot plays each of them from every seat, or as every team. */
  readonly count: number;
  /** Deal `n`, and the bots' streams in it, are those of `playMatch` for the seed `` `${seed}/${n}` ``. */
  readonly seed: Seed;
  /** Any part of the game's default rules. */
  readonly rules?: SetupOptions<T>['rules'];
  /** What a game is worth. By default, 1 for a win, or the lead in score if that is the game's `aim`. */
  readonly utility?: Utility<T> | undefined;
  /** Called after each deal, with how many of the `count` are done. */
  readonly onProgress?: ((done: number, count: number) => void) | undefined;
}

/**
 * How two bots compare.
 *
 * @category Simulation
 */
export interface Comparison {
  /** How many deals were played. */
  readonly count: number;
  /** Each bot's mean utility. */
  readonly values: readonly [a: number, b: number];
  /** `a`'s gain over `b`. */
  readonly gain: {
    /** The difference of their values. */
    readonly mean: number;
    /**
     * Its 95% interval: Student's, on the differences deal by deal. Two made-up deals are added at
     * each extreme, to allow for rare ones that the run has not met. So bots that never differ get
     * ±0.12 from 30 deals, and ±0.004 from 1,000. With scores or your own `utility`, the extremes
     * are guessed from the least and greatest values seen.
     */
    readonly interval: readonly [low: number, high: number];
  };
}

/**
 * Compares two bots fairly: each plays the same deals from every seat, against the same opponents, so
 * that the luck of the cards and of the seats cancels out. In a game with teams, a bot takes all the
 * seats of each team in turn, and gets the mean of their utilities. Utilities are of the whole game.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game } from 'standard-deck-rules';
 * import { compareBots, heuristicBot, randomBot } from 'standard-deck-rules/bots';
 *
 * const [heuristic, random] = [heuristicBot(game), randomBot(game)];
 * console.log(compareBots(game, { bots: [heuristic, random], opponents: random, count: 200, seed: 1 }).gain);
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} as {@link simulate} does.
 * @category Simulation
 */
export function compareBots<T extends GameTypes>(
  game: Game<T>,
  options: NoInfer<CompareOptions<T>>,
): Comparison {
  const engine = engineOf(game);
  const names = ['bots', 'opponents', 'count', 'seed', 'rules', 'utility', 'onProgress'];
  const given = readSettings('options', names, options);
  const [a, b] = readPair<T>(given.bots);
  const opponents = readSeats<T>(game.players, given.opponents, 'opponents');
  const utility = readUtility(engine, given.utility);
  const { note, range } = watchRange(engine, given.utility);
  const teams = teamsOf(engine);
  const { count, deal, onProgress } = readSeries(engine, given);

  const gains = noMoments();
  let [aTotal, bTotal] = [0, 0];
  for (let number = 0; number < count; number++) {
    const { setup, gameSeed } = deal(number);
    const valueOf = (bot: Bot<T>): number =>
      meanOf(teams, (team) => {
        const seats = new Map(opponents);
        for (const player of team) seats.set(player, bot);
        const { outcome } = runGame(engine, setup, seats, gameSeed, number);
        return meanOf(team, (player) => note(utility(outcome, player)));
      });
    const [aValue, bValue] = [valueOf(a), valueOf(b)];
    aTotal += aValue;
    bTotal += bValue;
    addValue(gains, aValue - bValue);
    onProgress?.(number + 1, count);
  }

  const mean = (aTotal - bTotal) / count;
  const [least, most] = range();
  return {
    count,
    values: [aTotal / count, bTotal / count],
    gain: { mean, interval: boundedInterval(gains, mean, [least - most, most - least]) },
  };
}

function meanOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + valueOf(item), 0) / items.length;
}

function readPair<T extends GameTypes>(value: unknown): [Bot<T>, Bot<T>] {
  return guarded('invalid-options', 'bots', () => {
    if (!Array.isArray(value) || value.length !== 2)
      reject('invalid-options', 'bots', 'a list of two bots', value);
    return [readFunction(value[0] as Bot<T>, 'bots.0'), readFunction(value[1] as Bot<T>, 'bots.1')];
  });
}
