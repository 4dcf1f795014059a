import { createRandom, readSeed, type Seed } from '../cards/random';
import type { Game } from '../core/game';
import type { AnyGameTypes, GameTypes, NoInfer, Setup, SetupOptions } from '../core/types';
import { planOf } from '../define/definition/plan';
import { flag, listOf, oneOf, readOption, text, wholeNumber } from '../input/schema';
import { readSettings } from '../input/settings';
import { type Fields, readFunction } from '../input/untrusted';
import { attempt, breachFrom } from './breach';
import { BrokenLawError } from './broken-law-error';
import { createCoverage } from './coverage';
import { driverFor } from './drivers';
import { appliesTo, examine, type Failure } from './examine';
import { type Change, changesFor, choicesOf, runsToTryAll, withFewestChanges } from './house-rules';
import type { LawId } from './law-ids';
import { laws } from './laws';
import { createTellFinder, type Tell } from './laws/telling';
import { play, type Played, saveOf, setupFor } from './play';
import { createScout } from './scout';
import { shorten } from './shorten';
import { type Subject, subjectOf } from './subject';

/**
 * How much {@link checkGame} tries.
 *
 * @category Testing
 */
export interface CheckOptions<T extends AnyGameTypes = GameTypes> {
  /** How many games to play. By default 100, or fewer of a large game, to take a few seconds. */
  readonly runs?: number | undefined;
  /** Picks other games. The same seed, and so the default, always picks the same ones. */
  readonly seed?: Seed | undefined;
  /** The house rules of every game. By default, each boolean rule is tried on and off, and each of the `ruleChoices`. */
  readonly rules?: SetupOptions<T>['rules'];
  /** Whether a {@link Tell} breaks the law `nothing-is-told`. By default it is only reported. */
  readonly strict?: boolean | undefined;
  /**
   * The types of action whose being legal may say something that neither `lacks` nor `reveal` can.
   * That is then no {@link Tell}. What they leak in events, `data` or the turn still is.
   */
  readonly allowTells?: readonly string[] | undefined;
  /**
   * Takes the error of each broken law, once, in place of a throw, and the check goes on. It stops
   * at rules that are not pure, since nothing more that they do can be trusted.
   */
  readonly onBroken?: ((error: BrokenLawError) => void) | undefined;
}

/**
 * What {@link checkGame} tried, having found no law broken but those given to `onBroken`.
 *
 * @category Testing
 */
export interface CheckReport<T extends AnyGameTypes = GameTypes> {
  /** How many games it played: each to its end, or to a broken law. */
  readonly runs: number;
  /** How many actions they took in all. */
  readonly actions: number;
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
  /** What a defined game's rules give away and do not declare: one for each type that has any. */
  readonly tells: readonly Tell<T['action']['type']>[];
  /**
   * The laws that it could not check: a game written by hand does not show its piles, and only a
   * defined game can be `strict`.
   */
  readonly skipped: readonly LawId[];
}

const usualRuns = 100;
/** With no `runs`, no game starts once this much is on the meter, two are played, and every choice is tried. */
const usualEffort = 40_000;
/** A game that breaks one of these leaves no record that the other laws can go by. */
const impurities: readonly LawId[] = [
  'arguments-are-untouched',
  'asking-changes-nothing',
  'rules-are-pure',
];

/**
 * Plays a game many times, and checks the laws that every game obeys: that it ends, loses no card,
 * shows no secret, takes exactly its legal moves, and replays. It needs no test runner.
 * {@link LawId} explains each law.
 *
 * It plays in four ways by turns: at random, wholly by the game's rules of thumb, mostly by them, and so
 * as to put off the end. The first games try every value of every house rule, so even a long game is
 * played at least as often as its longest list of `ruleChoices` has values. The laws are tried on a
 * sample of positions, so a pass is strong evidence but no proof.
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
export function checkGame<T extends AnyGameTypes>(
  game: Game<T>,
  options?: NoInfer<CheckOptions<T>>,
): CheckReport<T>;
export function checkGame(game: Game<AnyGameTypes>, options?: unknown): CheckReport<AnyGameTypes> {
  const subject = subjectOf(game);
  const { runs, seed, rules, strict, allowTells, onBroken } = readOptions(subject, options);
  const choices = rules ? [] : choicesOf(subject);
  const fewestRuns = Math.max(2, runsToTryAll(choices));
  const coverage = createCoverage(subject);
  const scout = createScout(subject, coverage);
  const finder = createTellFinder(subject, allowTells, seed);
  const ruleSets = new Set<string>();
  const counts = { runs: 0, actions: 0 };
  const broken = new Set<LawId>();

  function report(error: BrokenLawError): void {
    if (!onBroken) throw error;
    if (!broken.has(error.law)) onBroken(error);
    broken.add(error.law);
  }

  /** Plays and examines the next game, with these changes to the house rules. */
  function tryGame(changed: readonly Change[]): { played: Played; failure: Failure | undefined } {
    const run = counts.runs;
    const changes = Object.fromEntries(changed);
    const deal = (tries: number): Setup<AnyGameTypes> =>
      dealOrThrow(subject, `${seed} ${run} ${tries}`, rules ?? changes);
    const random = createRandom(`play ${seed} ${run}`);
    // From the second on, every fourth game is the scout's, and the drivers share the others.
    const scouted = run % 4 === 1 ? scout(deal, random) : undefined;
    const driver = scouted?.driver ?? driverFor(subject, run - Math.floor((run + 2) / 4), random);
    const played = play(subject, scouted?.setup ?? deal(0), coverage.watching(driver));
    return { played, failure: examine(subject, played, random, broken) };
  }

  const isEnough = (): boolean =>
    runs
      ? counts.runs === runs
      : counts.runs >= fewestRuns &&
        (counts.runs >= usualRuns || subject.meter.spent > usualEffort);

  function newFailureWith(changed: readonly Change[]): Failure | undefined {
    const { failure } = tryGame(changed);
    return failure && broken.has(failure.breach.law) ? undefined : failure;
  }

  /** Checks the next game, and gives the error of a law that it is the first to break. */
  function checkNext(changed: readonly Change[]): BrokenLawError | undefined {
    const { played, failure } = tryGame(changed);
    coverage.add(played);
    counts.actions += played.actions.length;
    if (failure && !broken.has(failure.breach.law)) {
      return errorOf(subject, withFewestChanges(changed, failure, newFailureWith));
    }
    const search = (): Failure | undefined => finder.search(played);
    const told = broken.size > 0 ? attempt(search) : search();
    return told && strict ? errorOf(subject, told) : undefined;
  }

  while (!isEnough() && !impurities.some((law) => broken.has(law))) {
    const changed = changesFor(choices, counts.runs, createRandom(`flags ${seed} ${counts.runs}`));
    let error: BrokenLawError | undefined;
    try {
      error = checkNext(changed);
    } catch (thrown) {
      // A deck that cannot be shuffled leaves no game to examine.
      if (!(thrown instanceof BrokenLawError)) throw thrown;
      error = thrown;
    }
    if (error) report(error);
    ruleSets.add(JSON.stringify(changed));
    counts.runs++;
  }
  const skipped = [...new Set(laws.filter((law) => !appliesTo(subject, law)).map(({ id }) => id))];
  if (strict && !planOf(subject.inside)) skipped.push('nothing-is-told');
  return {
    ...counts,
    ruleSets: ruleSets.size,
    endings: coverage.endings(),
    unreached: coverage.unreached(),
    tells: finder.tells,
    skipped,
  };
}

function errorOf(subject: Subject, failure: Failure): BrokenLawError {
  const { played, breach } = shorten(subject, failure);
  return new BrokenLawError(subject.game.id, breach, saveOf(subject, played, breach.index));
}

interface Settings {
  readonly runs: number | undefined;
  readonly seed: string;
  readonly rules: Fields | undefined;
  readonly strict: boolean;
  readonly allowTells: readonly string[];
  readonly onBroken: CheckOptions['onBroken'];
}

function readOptions({ game, engine, inside }: Subject, options: unknown): Settings {
  const names = ['runs', 'seed', 'rules', 'strict', 'allowTells', 'onBroken'];
  const {
    runs,
    seed = 0,
    rules,
    strict = false,
    allowTells = [],
    onBroken,
  } = readSettings('options', names, options);
  if (onBroken !== undefined) readFunction(onBroken, 'onBroken');
  const plan = planOf(engine.origin);
  const actionType = plan ? oneOf([...plan.actions.keys()]) : text();
  const reader = inside?.game.defaultRules === game.defaultRules ? inside : engine;
  return {
    runs: runs === undefined ? runs : readOption(wholeNumber(1), runs, 'runs'),
    seed: readSeed(seed),
    rules: rules === undefined ? rules : reader.readRules(rules),
    strict: readOption(flag(), strict, 'strict'),
    allowTells: readOption(listOf(actionType, 1000), allowTells, 'allowTells'),
    onBroken: onBroken as Settings['onBroken'],
  };
}

function dealOrThrow(subject: Subject, seed: string, rules: Fields): Setup<AnyGameTypes> {
  try {
    return setupFor(subject, seed, rules);
  } catch (error) {
    const breach = breachFrom(error, 0);
    const fault = `${breach.fault}, in setup(${JSON.stringify({ seed, rules })})`;
    throw new BrokenLawError(subject.game.id, { ...breach, fault }, null);
  }
}
