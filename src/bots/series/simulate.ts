import type { Seed } from '../../cards/random';
import { engineOf } from '../../core/engine/engine-of';
import type { Game } from '../../core/game';
import type { GameTypes, NoInfer, SetupOptions } from '../../core/types';
import { readOption, wholeNumber } from '../../input/schema';
import { readSettings } from '../../input/settings';
import { addEndings, addLength, addWins, emptyTally, makeReport, type Report } from './report';
import { runGame } from './run-game';
import { type Bots, readSeats } from './seats';
import { readSeries } from './series';

/**
 * Which games to simulate.
 *
 * @category Simulation
 */
export interface SimulateOptions<T extends GameTypes = GameTypes> {
  /** The players. */
  readonly bots: Bots<T>;
  /** How many games to play: 1 or more. */
  readonly count: number;
  /** Game `n` is the match that {@link playMatch} plays for the seed `` `${seed}/${n}` ``. */
  readonly seed: Seed;
  /** The number of the first game, by default 0. Give each shard of a run its own range. */
  readonly first?: number | undefined;
  /** Any part of the game's default rules. */
  readonly rules?: SetupOptions<T>['rules'];
  /** Called after each game, with how many of the `count` are done. */
  readonly onProgress?: ((done: number, count: number) => void) | undefined;
}

/**
 * Plays many games and reports on them, in memory that does not grow with `count`. Each game
 * depends only on the seed and its number, so a run can be split up: see {@link mergeReports}.
 *
 * A team's win counts for each of its players.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game } from 'standard-deck-rules';
 * import { heuristicBot, simulate } from 'standard-deck-rules/bots';
 *
 * const report = simulate(game, { bots: heuristicBot(game), count: 1000, seed: 1 });
 * console.log(report.wins.jack.interval, report.endings['time-crash'].rate, report.length.mean);
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options`; or, if a bot returns
 * an illegal action, the refusal's code with a message that names the game's number, the player and
 * the action. What a bot itself throws is passed on.
 * @category Simulation
 */
export function simulate<T extends GameTypes>(
  game: Game<T>,
  options: NoInfer<SimulateOptions<T>>,
): Report<T> {
  const engine = engineOf(game);
  const names = ['bots', 'count', 'seed', 'first', 'rules', 'onProgress'];
  const given = readSettings('options', names, options);
  const seats = readSeats<T>(game.players, given.bots, 'bots');
  const { count, seed, rules, deal, onProgress } = readSeries(engine, given);
  const { first: asked = 0 } = given;
  const first = readOption(wholeNumber(0, Number.MAX_SAFE_INTEGER - count), asked, 'first');

  const tally = emptyTally(game.players, engine.internals?.book.endings ?? []);
  for (let number = first; number < first + count; number++) {
    const { setup, gameSeed } = deal(number);
    const { actions, outcome } = runGame(engine, setup, seats, gameSeed, number);
    for (const winner of outcome.winners) addWins(tally, winner, 1);
    if (outcome.winners.length === 0) tally.noWinner++;
    addEndings(tally, outcome.reason, 1);
    addLength(tally, actions.length, 1);
    onProgress?.(number - first + 1, count);
  }
  return makeReport({ game: game.id, seed, rules, first, count }, tally);
}
