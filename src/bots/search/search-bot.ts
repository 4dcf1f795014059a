import { engineOf } from '../../core/engine/engine-of';
import type { Game } from '../../core/game';
import type { AnyGameTypes, NoInfer } from '../../core/types';
import { readOption, wholeNumber } from '../../input/schema';
import { readSettings } from '../../input/settings';
import { reject } from '../../input/untrusted';
import { type Bot, defineBot } from '../bot';
import { readPolicy } from '../simulator';
import { readUtility } from '../utility';
import { analyze, type MoveValue, type SearchAim } from './analyze';
import { startTimer } from './timer';

/**
 * How hard {@link searchBot} thinks. Given both limits, it stops at the first.
 *
 * @category Bots
 */
export interface SearchOptions {
  /** How many games it may simulate for each decision: 1 or more. With neither limit, 1,500. */
  readonly iterations?: number | undefined;
  /**
   * How long it may think. Its choices then depend on the machine. Where the clock stands still, it
   * stops after 100 games for each millisecond, and at most 10,000.
   */
  readonly milliseconds?: number | undefined;
}

const defaultIterations = 1500;

/**
 * A bot that searches: it runs {@link analyze} up to its limits, and takes the best of the moves
 * that got the most games. Without `milliseconds`, the same view and stream give the same move.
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
export function searchBot<T extends AnyGameTypes>(
  game: Game<T>,
  options?: SearchOptions & NoInfer<SearchAim<T>>,
): Bot<T> {
  const engine = engineOf(game);
  const names = ['iterations', 'milliseconds', 'utility', 'policy'];
  const { iterations, milliseconds, ...aim } = readSettings('options', names, options);
  const time = milliseconds === undefined ? undefined : readMilliseconds(milliseconds);
  const usualBudget = time === undefined ? defaultIterations : Infinity;
  const budget =
    iterations === undefined ? usualBudget : readOption(wholeNumber(1), iterations, 'iterations');
  // A bad aim is refused now, and not at the first decision.
  readUtility(aim.utility);
  if (aim.policy !== undefined) readPolicy(engine, aim.policy);

  return defineBot(engine, ({ view, moves }, random) => {
    if (moves.length === 1) return moves[0] as T['action'];
    const hasTime = time === undefined ? undefined : startTimer(time);
    const offered = moves === view.legalMoves ? view : { ...view, legalMoves: moves };
    const analysis = analyze(game, offered, { ...aim, random });
    if (!hasTime) analysis.step(budget);
    else for (let games = 0; games < budget && hasTime(); games++) analysis.step(1);
    // A move that has few games can top the list by luck.
    const ranked = analysis.moves();
    const most = ranked.reduce((sofar, { games }) => Math.max(sofar, games), 0);
    return (ranked.find(({ games }) => games >= most - 1) as MoveValue<T>).action;
  });
}

function readMilliseconds(value: unknown): number {
  return Number.isFinite(value) && (value as number) > 0
    ? (value as number)
    : reject('invalid-options', 'milliseconds', 'a number above 0', value);
}
