import { layoutOf } from '../bots/learned/layout';
import { type StoredNetwork, checksumOf, type Model, modelFormat } from '../bots/learned/model';
import { sizesOf } from '../bots/learned/player';
import { unpack } from '../bots/network';
import type { Plan } from '../define/definition/plan';
import { resultOf } from './exam';
import { pack } from './network/pack';
import type { Settings } from './options';
import { type Experience, fullTape } from './practice';
import * as schedule from './schedule';
import { Learner } from './learner';
import { type RunTask, mostPractices } from './tasks';

/** The part of a time limit that is kept for measuring the finished model. */
const examShare = 0.04;
/** The last measure is made of exams of about this many actions: for a limit on games, one batch of them. */
const actionsInExam = 2000;
const mostFinalDeals = 20_000;

const sumOf = (experiences: readonly Experience[], count: (each: Experience) => number): number =>
  experiences.reduce((sum, each) => sum + count(each), 0);

/**
 * One training, in rounds. While a round's games are played, the last round's are learned from, so
 * that several threads have work. The model does not depend on how many there are.
 */
export class TrainingRun {
  private readonly learner: Learner;
  private readonly seed: string;
  private round = 0;
  /** Counts for this run alone. */
  private games = 0;
  private decisions = 0;
  /** The last round's games, and whether they imitated. */
  private last: readonly Experience[] = [];
  private wasImitating = false;
  /** The gains of each round's exam. */
  private exams: (readonly number[])[] = [];
  private deals = 0;

  constructor(
    private readonly plan: Plan,
    private readonly settings: Settings,
    private readonly runTask: RunTask,
  ) {
    const { seed, rules, from } = settings;
    // Going on with the same seed must not bring the same deals.
    this.seed = `${seed}/${from?.games ?? 0}`;
    this.learner = new Learner(plan, this.seed, rules, from?.network);
  }

  async finish(): Promise<Model> {
    const { settings, learner } = this;
    const hasTime = (): boolean => settings.elapsed() < settings.seconds * (1 - examShare);
    let isGoing = true;
    while (isGoing && hasTime() && (this.games < settings.games || this.last.length > 0)) {
      isGoing = await this.playRound();
      if (isGoing) this.report(this.recentGains());
    }
    const { vocabulary, isAdvised, sharpness } = learner;
    const network = {
      ...vocabulary,
      ...layoutOf(this.plan),
      isAdvised,
      sharpness,
      weights: pack(learner.weights),
    };
    const recent = this.recentGains();
    const final = isGoing ? await this.examine(unpack(network.weights)) : [];
    // A last exam that was cut short is eked out with those of the latest rounds.
    const isEnough = final.length >= recent.length || !settings.mustStop();
    const gains = isEnough ? final : [...recent, ...final];
    this.report(gains);
    return this.modelOf(network, gains);
  }

  /** Gives false if it was stopped. */
  private async playRound(): Promise<boolean> {
    const { learner, settings } = this;
    const imitates = !settings.from && learner.isAdvised && this.round < schedule.imitationRounds;
    const size = schedule.decisionsInRound(this.decisions);
    const learned = this.learn();
    const practices = this.gamesToPlay(size).map((games, number) =>
      this.runTask('practise', {
        seed: `${this.seed}/train/${this.round}/${number}`,
        games,
        rules: settings.rules,
        vocabulary: learner.vocabulary,
        secretKeys: learner.secretKeys,
        player: learner.player.weights.slice(),
        critic: learner.critic.weights.slice(),
        isAdvised: learner.isAdvised,
        imitates,
        usualReward: learner.usualReward,
      }),
    );
    const exam = this.exam(learner.weights, size / 16, this.deals);
    const [advance, gains, ...played] = await Promise.all([learned, exam, ...practices]);
    if (!advance || !gains || played.includes(undefined)) return false;
    advance();
    this.last = played as Experience[];
    this.wasImitating = imitates;
    learner.absorb(this.last);
    this.exams.push(gains);
    this.deals += gains.length;
    this.games += sumOf(this.last, ({ games }) => games);
    this.decisions += sumOf(this.last, ({ decisions }) => decisions);
    this.round++;
    return true;
  }

  /** How many games each of the next round's practices has, to make about so many decisions in all. */
  private gamesToPlay(size: number): number[] {
    const { last } = this;
    const played = sumOf(last, ({ games }) => games);
    const forDecisions =
      (played * size) /
      Math.max(
        played,
        sumOf(last, ({ decisions }) => decisions),
      );
    const forTapes =
      (0.7 * played * mostPractices * fullTape) / sumOf(last, ({ tape }) => tape.length);
    const wanted = played === 0 ? 2 : Math.ceil(Math.min(forDecisions, forTapes));
    const games = Math.min(wanted, this.settings.games - this.games);
    const count = Math.min(games, mostPractices);
    return Array.from({ length: count }, (_, number) => Math.ceil((games - number) / count));
  }

  /** Has the last round's games learned from, and gives a function that takes the results in. */
  private async learn(): Promise<(() => void) | undefined> {
    const { learner, last, wasImitating: imitates, settings } = this;
    const count = sumOf(last, ({ decisions }) => decisions);
    // The first round's games only showed which features there are, and how large rewards are.
    if (this.round < 2 || count === 0) return () => undefined;
    const decisions = this.decisions + (settings.from?.decisions ?? 0);
    const used = sizesOf(learner.vocabulary);
    const spread = Math.sqrt(sumOf(last, ({ squaredAdvantages }) => squaredAdvantages) / count);
    const rate = schedule.rateAt(decisions);
    const lesson = {
      seed: `${this.seed}/learn/${this.round}`,
      tapes: last.map(({ tape }) => tape),
      batchSize: schedule.batchSizeFor(count),
      advantageScale: 1 / Math.max(spread, 0.05),
    };
    const [player, critic] = await Promise.all([
      this.runTask('teachPlayer', {
        ...lesson,
        adam: learner.player,
        used,
        // A player that is already good waits for its new critic to catch up.
        rate: settings.from ? rate * Math.min(1, this.round / 30) : rate,
        bonus: imitates
          ? schedule.imitationBonus
          : schedule.bonusAt(decisions, learner.decisionsInEpisode),
        anchor: 1e-3,
        imitates,
      }),
      this.runTask('teachCritic', {
        ...lesson,
        adam: learner.critic,
        used: { ...used, moveSize: learner.secretKeys.length },
        rate: 1.5 * schedule.rateAt(this.decisions),
      }),
    ]);
    if (!player || !critic) return undefined;
    return () => {
      learner.advance(player, critic, schedule.shareInMean(count, decisions));
    };
  }

  private exam(
    weights: Float32Array,
    actions: number,
    firstDeal: number,
  ): Promise<number[] | undefined> {
    const { vocabulary, isAdvised, sharpness } = this.learner;
    const { rules } = this.settings;
    const seed = `${this.seed}/exam`;
    return this.runTask('sitExam', {
      seed,
      firstDeal,
      actions,
      rules,
      vocabulary,
      weights,
      sharpness,
      isAdvised,
    });
  }

  /** Measures the finished weights, until the time is up or, with games as the limit, in one batch. */
  private async examine(weights: Float32Array): Promise<number[]> {
    const gains: number[] = [];
    const isTimed = this.games < this.settings.games;
    // With games as the limit, measuring must not take longer than the training did.
    const actions = isTimed ? actionsInExam : Math.min(actionsInExam, 20 + this.decisions / 4);
    do {
      const batch = Array.from({ length: mostPractices }, () =>
        this.exam(weights, actions, (this.deals += actionsInExam + 1)),
      );
      for (const each of await Promise.all(batch)) gains.push(...(each ?? []));
    } while (isTimed && gains.length < mostFinalDeals && !this.settings.mustStop());
    return gains;
  }

  /** The gains of the last fifth of the rounds. The earlier ones are let go. */
  private recentGains(): number[] {
    this.exams = this.exams.slice(-Math.min(Math.ceil(this.round / 5), 100));
    return this.exams.flat();
  }

  private report(gains: readonly number[]): void {
    const { onProgress, elapsed } = this.settings;
    onProgress?.({ games: this.games, seconds: elapsed(), result: resultOf(this.plan, gains) });
  }

  private modelOf(network: StoredNetwork, gains: readonly number[]): Model {
    const { seed, rules, from } = this.settings;
    return {
      format: modelFormat,
      game: this.plan.id,
      rules: { ...rules },
      seed,
      games: this.games + (from?.games ?? 0),
      decisions: this.decisions + (from?.decisions ?? 0),
      result: resultOf(this.plan, gains),
      network: { ...network, usualRules: { ...network.usualRules }, checksum: checksumOf(network) },
    };
  }
}
