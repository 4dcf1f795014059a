import type { Game } from '../core/game';
import type { GameTypes, NoInfer } from '../core/types';
import { planOf } from '../define/definition/plan';
import { appliesTo } from './examine';
import { Inquiry } from './inquiry';
import type { LawId } from './law-ids';
import { laws } from './laws';
import type { Tell } from './laws/telling';
import { type CheckOptions, readOptions } from './options';
import { runQuickly, runThoroughly } from './runs';
import { type Subject, subjectOf } from './subject';

/**
 * What {@link checkGame} tried, having found no law broken but those given to `onBroken`.
 *
 * @category Testing
 */
export interface CheckReport<T extends GameTypes = GameTypes> {
  /** How many games it played: each to its end, or to a broken law. */
  readonly runs: number;
  /** How many actions they took in all. */
  readonly actions: number;
  /** The games that followed those, in which it looked only for crashes and misuse. */
  readonly quick: {
    /** How many it played. */
    readonly runs: number;
    /** How many actions they took in all. */
    readonly actions: number;
  };
  /** Under how many different sets of house rules. */
  readonly ruleSets: number;
  /** How many games came to each ending. One that was never reached is absent. */
  readonly endings: Readonly<Partial<Record<T['outcome']['reason'], number>>>;
  /**
   * What no game came to, so that no law was tried on it. Only a definition lists its types of
   * action: for another game, these are the ones that were legal and never taken. A game
   * written by hand lists no endings either.
   */
  readonly unreached: {
    /** The endings that no game had. */
    readonly endings: readonly T['outcome']['reason'][];
    /** The types of action that nobody took. */
    readonly actions: readonly T['action']['type'][];
  };
  /** What a defined game's moves give away by being legal, and do not declare: one for each type that has any. */
  readonly tells: readonly Tell<T['action']['type']>[];
  /**
   * The laws that it could not check: a game written by hand shows neither its piles nor its forfeits, and only a
   * defined game can be `strict`.
   */
  readonly skipped: readonly LawId[];
}

/**
 * Plays a game many times, and checks the laws that every game obeys: that it ends, loses no card,
 * shows no secret, takes exactly its legal moves, and replays. It needs no test runner.
 * {@link LawId} explains each law.
 *
 * It plays in four ways by turns: at random, wholly by the game's rules of thumb, mostly by them, and so
 * as to put off the end. The first games try every value of every house rule, so even a long game is
 * played at least as often as its longest list of `ruleChoices` has values. Many quick games follow,
 * which look only for crashes and misuse. The laws are tried on a sample of positions, so a pass is
 * strong evidence but no proof.
 *
 * @example
 * ```ts
 * import { crisisIn4D } from 'standard-deck-rules';
 * import { checkGame } from 'standard-deck-rules/testing';
 *
 * console.log(checkGame(crisisIn4D, { runs: 10 }).endings);
 * ```
 * @throws {@link BrokenLawError} naming the law, with a short save that reproduces the fault.
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` if `game` is no game,
 * or for a bad option.
 * @category Testing
 */
export function checkGame<T extends GameTypes>(
  game: Game<T>,
  options?: NoInfer<CheckOptions<T>>,
): CheckReport<T>;
export function checkGame(game: Game, options?: unknown): CheckReport {
  const subject = subjectOf(game);
  const inquiry = new Inquiry(subject, readOptions(subject, options));
  runThoroughly(inquiry);
  const quick = runQuickly(inquiry);
  return {
    ...inquiry.counts,
    quick,
    ruleSets: inquiry.ruleSets.size,
    endings: inquiry.coverage.endings(),
    unreached: inquiry.coverage.unreached(),
    tells: inquiry.finder.tells,
    skipped: skippedFor(subject, inquiry.settings.strict),
  };
}

function skippedFor(subject: Subject, isStrict: boolean): LawId[] {
  const skipped = new Set(laws.filter((law) => !appliesTo(subject, law)).map(({ id }) => id));
  if (!subject.internals) skipped.add('no-unseen-card-leaks');
  if (!subject.engine.internals) skipped.add('forfeits-tell-one-story');
  if (isStrict && !planOf(subject.internals)) skipped.add('nothing-is-told');
  return [...skipped];
}
