import {
  type StoredNetwork,
  type Model,
  readModel,
  type TrainingResult,
} from '../bots/learned/model';
import { createSecureRandom, randomKey, readSeed, type Seed } from '../cards/random';
import { engineOf, refuseGame } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import type { GameTypes, SetupOptions } from '../core/types';
import { planOf } from '../define/definition/plan';
import { readOption, wholeNumber } from '../input/schema';
import { readSettings } from '../input/settings';
import { isNested, readFunction, reject, show } from '../input/untrusted';
import type { GameToLearn } from './episode';

/**
 * Threads for {@link train}. A pool from Tinypool or Piscina is one as it stands.
 *
 * @category Learning
 */
export interface TrainingPool {
  /**
   * Hands a task to a {@link trainingWorker}, and resolves to what that returns. Both hold typed arrays,
   * so they can be sent by `postMessage` but not as JSON. Up to 11 tasks are out at once.
   */
  run(task: object): PromiseLike<unknown>;
}

/**
 * How far training has come.
 *
 * @category Learning
 */
export interface TrainingProgress {
  /** How many games this call has trained on. */
  readonly games: number;
  /** How long it has taken. */
  readonly seconds: number;
  /** How the model has done over the last fifth of that. The last report has the model's own `result`. */
  readonly result: TrainingResult;
}

/**
 * How long to train, and on what. With no `games`, `seconds` or `signal`, the limit is 300 seconds.
 *
 * @category Learning
 */
export interface TrainOptions<T extends GameTypes = GameTypes> {
  /** How many whole games to train on: 1 or more. */
  readonly games?: number | undefined;
  /** How long to train. The model then depends on the machine. */
  readonly seconds?: number | undefined;
  /** With `games` as the only limit, the same seed gives the same model. By default it is a new one. */
  readonly seed?: Seed | undefined;
  /** Any part of the game's default rules. With `from`, the default is what that was trained under. */
  readonly rules?: SetupOptions<T>['rules'];
  /** A model of this game to go on from. It is not changed. */
  readonly from?: Model | undefined;
  /** Called after each round of training, which is about once a second, and at the end. */
  readonly onProgress?: ((progress: TrainingProgress) => void) | undefined;
  /** An `AbortSignal`. Once it aborts, `train` resolves to what it has, within a second. */
  readonly signal?: { readonly aborted: boolean } | undefined;
  /** Threads to share the work among: see {@link trainingWorker}. They make no difference to the model. */
  readonly pool?: TrainingPool | undefined;
}

/** A caller's options, checked and given their defaults. */
export interface Settings {
  readonly games: number;
  readonly seconds: number;
  readonly seed: string;
  readonly rules: Model['rules'];
  readonly from: (Model & { readonly network: StoredNetwork }) | undefined;
  readonly onProgress: TrainOptions['onProgress'];
  readonly pool: TrainingPool | undefined;
  /** The seconds since they were read. */
  elapsed(): number;
  /** Whether the time is up, or the signal has aborted. */
  mustStop(): boolean;
}

const usualSeconds = 300;

export function readGameToLearn<T extends GameTypes>(game: Game<T>): GameToLearn {
  const engine = engineOf(game as unknown as Game);
  const plan = planOf(engine.internals);
  if (plan) return { engine, plan };
  return refuseGame(
    game,
    `train needs a game made by defineGame; ${show(game.id)} is not one, so use expertBot or searchBot`,
  );
}

export function readTrainOptions({ engine, plan }: GameToLearn, options: unknown): Settings {
  const names = ['games', 'seconds', 'seed', 'rules', 'from', 'onProgress', 'signal', 'pool'];
  const given = readSettings('options', names, options) as TrainOptions;
  const { games, signal, onProgress, pool } = given;
  const isUnlimited = games === undefined && signal === undefined;
  const { seconds = isUnlimited ? usualSeconds : undefined } = given;
  if (seconds !== undefined && !(Number.isFinite(seconds) && seconds > 0))
    reject('invalid-options', 'seconds', 'a number above 0', seconds);
  if (signal !== undefined && !(isNested(signal) && typeof signal.aborted === 'boolean'))
    reject('invalid-options', 'signal', "an AbortSignal, such as a controller's `signal`", signal);
  if (pool !== undefined && !(isNested(pool) && typeof pool.run === 'function'))
    reject('invalid-options', 'pool', 'an object with a function `run`', pool);
  const from = given.from === undefined ? undefined : readModel(plan, given.from, 'from').model;
  const inherited = Object.entries(from?.rules ?? {}).filter(([name]) => name in plan.rules);
  const { rules = Object.fromEntries(inherited) } = given;
  const began = Date.now();
  const elapsed = (): number => (Date.now() - began) / 1000;
  return {
    games: games === undefined ? Infinity : readOption(wholeNumber(1), games, 'games'),
    seconds: seconds ?? Infinity,
    seed: given.seed === undefined ? randomKey(createSecureRandom()) : readSeed(given.seed),
    rules: { ...engine.readRules(rules) } as Model['rules'],
    from,
    onProgress: onProgress === undefined ? undefined : readFunction(onProgress, 'onProgress'),
    pool,
    elapsed,
    mustStop: () => signal?.aborted === true || elapsed() >= (seconds ?? Infinity),
  };
}
