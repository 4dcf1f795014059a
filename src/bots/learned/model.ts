import * as v from 'valibot';
import type { Plan } from '../../define/definition/plan';
import { fail } from '../../input/rules-error';
import {
  finiteNumber,
  flag,
  listOf,
  oneOf,
  readOption,
  text,
  wholeNumber,
} from '../../input/schema';
import { guarded, isRecord, reject, show } from '../../input/untrusted';
import { digits, layersOf, narrow } from '../network';
import { planAsTrained } from './as-trained';
import { type Layout, layoutParts } from './layout';
import { keyOfText, mostKeys } from './notes';
import { sizesOf } from './player';

/**
 * How a model does on deals that it did not train on. It takes each side in turn against a yardstick
 * in the other seats, and is compared with the yardstick in its own place, on the same deal.
 *
 * @category Learning
 */
export interface TrainingResult {
  /** The yardstick: the game's rules of thumb, or random play if it has none. */
  readonly against: 'heuristic' | 'random';
  /** How many deals the figure rests on. */
  readonly deals: number;
  /**
   * The mean gain, with its 95% interval. It is a share of the win, from 0 to 1. If the game's `aim` is
   * `'score'`, it is the lead in points after one round. With no deals, all three are 0.
   */
  readonly gain: { readonly mean: number; readonly interval: readonly [low: number, high: number] };
  /** `'unclear'` if the interval holds 0: training has learned nothing that these deals can show. */
  readonly verdict: 'better' | 'unclear' | 'worse';
  /** All that in a sentence. */
  readonly summary: string;
}

/**
 * What `train` learned of one game: plain JSON, for {@link learnedBot}. Later releases open it.
 *
 * @category Learning
 */
export interface Model {
  /** The format of a model, which is 1. */
  readonly format: number;
  /** The `id` of the game. */
  readonly game: string;
  /** The house rules that it last trained under. It plays under any, but best under these. */
  readonly rules: Readonly<Record<string, boolean | number | string>>;
  /** The seed of its last training. */
  readonly seed: string;
  /** How many games it has trained on, those of `from` included. */
  readonly games: number;
  /** How many decisions it made in them. */
  readonly decisions: number;
  /** How it did at the end. */
  readonly result: TrainingResult;
  /** What it knows. Only the library reads this. */
  readonly network: object;
}

export const modelFormat = 1;

const mostItems = 1_000_000;

/** A model's `network`. */
export interface StoredNetwork extends Layout {
  readonly usualRules: Model['rules'];
  /** Whether the ratings of the game's `rateMove` are among its features. */
  readonly isAdvised: boolean;
  /** What its scores are multiplied by, before a move is drawn. */
  readonly sharpness: number;
  readonly positionKeys: readonly number[];
  readonly moveKeys: readonly number[];
  readonly weights: string;
}

/** It does not depend on the order of fields, which some stores change. `layout` vouches for `items`. */
export function checksumOf(network: StoredNetwork): number {
  const { layout, usualRules, isAdvised, sharpness, positionKeys, moveKeys, weights } = network;
  const rules = Object.entries(usualRules).sort(([a], [b]) => (a < b ? -1 : 1));
  return keyOfText(
    JSON.stringify([layout, rules, isAdvised, sharpness, positionKeys, moveKeys, weights]),
  );
}

/** A caller's model of this game, and the game's plan less all that it has gained since. */
export function readModel(
  plan: Plan,
  given: unknown,
  what: string,
): { model: Model & { network: StoredNetwork }; trained: Plan } {
  const format = guarded('invalid-options', what, () => {
    if (typeof given === 'string')
      fail('invalid-options', `${what} is text; pass what JSON.parse makes of it`);
    if (!isRecord(given) || !('network' in given))
      reject('invalid-options', what, 'a model, as train gives one', given);
    return given.format;
  });
  if (typeof format === 'number' && format > modelFormat) {
    fail(
      'invalid-options',
      `${what} has format ${format}, from a later release; upgrade to play it`,
    );
  }
  const model = readOption(modelSchema(), given, what);
  const { network } = model;
  const refuse = (reason: string): never => fail('invalid-options', `${what} ${reason}`);
  if (model.game !== plan.id) refuse(`is of the game ${show(model.game)}, not ${show(plan.id)}`);
  const length = (layersOf(sizesOf(network)).size / narrow) * (narrow + 1);
  const isWhole =
    network.weights.length === length && !RegExp(`[^${digits}]`).test(network.weights);
  if (!isWhole || network.checksum !== checksumOf(network))
    refuse('is damaged: its network is not as it was written');
  const trained = planAsTrained(plan, network, what);
  if (network.isAdvised && !plan.author.rateMove)
    refuse("learned with the game's rateMove, which is gone; train again");
  return { model, trained };
}

function modelSchema(): v.GenericSchema<
  unknown,
  Model & { network: StoredNetwork & { checksum: number } }
> {
  const key = wholeNumber(0, 2 ** 30 - 1);
  const names = listOf(v.string('text'), mostItems);
  const rules = v.record(v.string(), v.union([flag(), finiteNumber(), text()], 'a house rule'));
  return v.object({
    format: oneOf([modelFormat]),
    game: text(),
    rules,
    seed: v.string('text'),
    games: wholeNumber(0),
    decisions: wholeNumber(0),
    result: v.object({
      against: oneOf(['heuristic', 'random']),
      deals: wholeNumber(0),
      gain: v.object({ mean: finiteNumber(), interval: v.tuple([finiteNumber(), finiteNumber()]) }),
      verdict: oneOf(['better', 'unclear', 'worse']),
      summary: text(),
    }),
    network: v.object({
      layout: listOf(key, layoutParts.length),
      items: v.optional(v.object({ piles: names, actions: names, data: names })),
      usualRules: rules,
      isAdvised: flag(),
      sharpness: finiteNumber(),
      positionKeys: listOf(key, mostKeys),
      moveKeys: listOf(key, mostKeys),
      weights: v.string('text'),
      checksum: key,
    }),
  });
}
