import type { Vocabulary } from '../bots/learned/features';
import type { StoredNetwork, Model } from '../bots/learned/model';
import { sizesOf } from '../bots/learned/player';
import { layersOf, unpack } from '../bots/network';
import { addValue, noMoments } from '../bots/statistics';
import { createRandom } from '../cards/random';
import type { Plan } from '../define/definition/plan';
import { type AdamState, startAdam } from './network/adam';
import { refit } from './network/pack';
import { freshWeights } from './network/trainable';
import type { Experience } from './practice';
import { sharpnessFor } from './schedule';
import { networksFor } from './tasks';
import type { Networks } from './teach';

/** A feature gets a row once it has been met this often in one round. */
const timesToMeet = 2;

/** How widely fresh weights are spread. Many features are set at once, so each starts small. */
const spread = 0.15;

/** All that a run has learned so far. */
export class Learner {
  player: AdamState;
  /** A model holds no critic, so a run that goes on from one starts with a new one. */
  critic: AdamState;
  isAdvised: boolean;
  sharpness: number;
  /** How many decisions a player has for each reward. */
  decisionsInEpisode = 1;
  vocabulary: Vocabulary & Pick<StoredNetwork, 'usualRules'>;
  secretKeys: readonly number[] = [];
  private readonly networks: Networks;
  private readonly meanWeights: Float32Array;
  private readonly rewards = noMoments();
  private decisions = 0;

  constructor(
    private readonly plan: Plan,
    seed: string,
    rules: Model['rules'],
    from: StoredNetwork | undefined,
  ) {
    const random = createRandom(`${seed}/weights`);
    const { player, critic } = (this.networks = networksFor(plan));
    const weights = freshWeights(player, random, spread);
    if (from) refit(unpack(from.weights), sizesOf(from), weights, player);
    this.player = startAdam(weights);
    this.critic = startAdam(freshWeights(critic, random, spread));
    this.meanWeights = weights.slice();
    this.isAdvised = from?.isAdvised ?? plan.author.rateMove !== undefined;
    this.sharpness = from?.sharpness ?? 1;
    const { positionKeys = [], moveKeys = [], usualRules = rules } = from ?? {};
    this.vocabulary = { positionKeys, moveKeys, usualRules };
  }

  get usualReward(): [mean: number, spread: number] {
    const { mean, scatter, count } = this.rewards;
    return [mean, scatter > 0 ? Math.sqrt(scatter / count) : Math.abs(mean) || 1];
  }

  /** The weights to play by, with rows only for the vocabulary. */
  get weights(): Float32Array {
    const sizes = sizesOf(this.vocabulary);
    const weights = new Float32Array(layersOf(sizes).size);
    return refit(this.meanWeights, this.networks.player, weights, sizes);
  }

  /** Takes note of a round's rewards and new features. */
  absorb(experiences: readonly Experience[]): void {
    const { player, critic } = this.networks;
    const { positionKeys, moveKeys, usualRules } = this.vocabulary;
    const widen = (keys: readonly number[], kind: number, rows: number): readonly number[] => {
      const met = new Map<number, number>();
      for (const { unknownFeatures } of keys.length < rows ? experiences : []) {
        unknownFeatures[kind]?.forEach((times, key) => met.set(key, times + (met.get(key) ?? 0)));
      }
      const common = [...met]
        .filter(([, times]) => times >= timesToMeet)
        .sort((a, b) => b[1] - a[1]);
      return [...keys, ...common.slice(0, rows - keys.length).map(([key]) => key)];
    };
    this.vocabulary = {
      positionKeys: widen(positionKeys, 0, player.positionSize),
      moveKeys: widen(moveKeys, 1, player.moveSize),
      usualRules,
    };
    this.secretKeys = widen(this.secretKeys, 2, critic.moveSize);
    for (const { decisions, rewards, isAdviceUnfair } of experiences) {
      this.decisions += decisions;
      for (const reward of rewards) addValue(this.rewards, reward);
      // Ratings that rest on hidden cards would mislead a model that must play without them.
      if (isAdviceUnfair) this.isAdvised = false;
    }
    this.decisionsInEpisode = Math.max(1, this.decisions / Math.max(1, this.rewards.count));
    this.sharpness = sharpnessFor(this.decisionsInEpisode * this.plan.players.length);
  }

  /** Takes in a lesson's results, which get this share of the weights to play by. */
  advance(player: AdamState, critic: AdamState, share: number): void {
    const { meanWeights } = this;
    [this.player, this.critic] = [player, critic];
    for (let at = 0; at < meanWeights.length; at++) {
      const mean = meanWeights[at] as number;
      meanWeights[at] = mean + share * ((player.weights[at] as number) - mean);
    }
  }
}
