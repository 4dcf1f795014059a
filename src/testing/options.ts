import { readSeed, type Seed } from '../cards/random';
import type { GameTypes, SetupOptions } from '../core/types';
import { planOf } from '../define/definition/plan';
import { flag, listOf, oneOf, readOption, text, wholeNumber } from '../input/schema';
import { readSettings } from '../input/settings';
import { type Fields, readFunction } from '../input/untrusted';
import type { BrokenLawError } from './broken-law-error';
import type { Subject } from './subject';

/**
 * How much {@link checkGame} tries.
 *
 * @category Testing
 */
export interface CheckOptions<T extends GameTypes = GameTypes> {
  /**
   * How many games to check against every law. By default 100, or fewer of a large game, to take a
   * few seconds. The quick games that follow grow with it.
   */
  readonly runs?: number | undefined;
  /** Picks other games. The same seed, and so the default, always picks the same ones. */
  readonly seed?: Seed | undefined;
  /** The house rules of every game. By default, each boolean rule is tried on and off, and each of the `ruleChoices`. */
  readonly rules?: SetupOptions<T>['rules'];
  /** Whether a {@link Tell} breaks the law `nothing-is-told`. By default it is only reported. */
  readonly strict?: boolean | undefined;
  /**
   * The types of action whose being legal may say something that neither `lacks` nor `reveal` can.
   * That is then no {@link Tell}. A leak in what they do still breaks a law.
   */
  readonly allowTells?: readonly string[] | undefined;
  /**
   * Takes the error of each broken law, once, in place of a throw, and the check goes on. It stops
   * at rules that are not pure, since nothing more that they do can be trusted.
   */
  readonly onBroken?: ((error: BrokenLawError) => void) | undefined;
}

export interface Settings {
  readonly runs: number | undefined;
  readonly seed: string;
  readonly rules: Fields | undefined;
  readonly strict: boolean;
  readonly allowTells: readonly string[];
  readonly onBroken: CheckOptions['onBroken'];
}

export function readOptions({ engine, internals }: Subject, options: unknown): Settings {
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
  const plan = planOf(internals);
  const actionType = plan ? oneOf([...plan.actions.keys()]) : text();
  return {
    runs: runs === undefined ? runs : readOption(wholeNumber(1), runs, 'runs'),
    seed: readSeed(seed),
    rules: rules === undefined ? rules : engine.readRules(rules),
    strict: readOption(flag(), strict, 'strict'),
    allowTells: readOption(listOf(actionType, 1000), allowTells, 'allowTells'),
    onBroken: onBroken as Settings['onBroken'],
  };
}
