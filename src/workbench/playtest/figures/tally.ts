import { playerLabel } from '../../common/words';
import { type GameRecord, meanOf, stages } from '../playing/play-game';
import { sidesOf } from '../playing/sides';
import type { Variant } from '../variants';
import { type Balance, balanceOf, type Share, shareOf, type SideFigures, Wins } from './fairness';
import { type Bars, Histogram, increase } from './histogram';
import { type Estimate, Sample } from './statistics';

export interface Side extends SideFigures {
  readonly name: string;
  readonly players: readonly string[];
  readonly score: Estimate | null;
}

export interface Spread extends Estimate {
  readonly least: number;
  readonly most: number;
  readonly bars: Bars;
}

export interface OddGame {
  readonly what: string;
  readonly seed: string;
  /** The command that replays it. */
  readonly replay: string;
}

/** What the games of one variant came to. */
export interface Figures {
  readonly label: string;
  readonly game: string;
  readonly rules: Variant['rules'];
  readonly sides: readonly Side[];
  readonly balance: Balance;
  readonly noWinner: Share;
  readonly sharedWin: Share;
  /** `winningSides[n]` games were won by `n` sides. */
  readonly winningSides: readonly number[];
  readonly endings: readonly (Share & { readonly ending: string })[];
  /** In actions. */
  readonly length: Spread;
  readonly rounds: Estimate;
  /** Those of every side together. The mean has no interval here, but each side's has. */
  readonly scores: Omit<Spread, keyof Estimate> | null;
  /** How many of the games gave scores. */
  readonly scoredGames: number;
  /** The moves on offer for an action: in all, and in each tenth of the game. */
  readonly choices: Estimate & { readonly stages: readonly Estimate[] };
  /** The part of a game's actions that had only one move on offer. */
  readonly forced: Estimate;
  /** The turns on which each type of action was on offer, and was taken. */
  readonly actions: readonly { type: string; offered: number; chosen: number }[];
  readonly oddGames: readonly OddGame[];
}

/** The least and the most of some values, each with the first seed that gave it. */
class Extremes {
  readonly histogram = new Histogram();
  least = { value: Infinity, seed: '' };
  most = { value: -Infinity, seed: '' };

  add(value: number, seed: string): void {
    this.histogram.add(value);
    if (value < this.least.value) this.least = { value, seed };
    if (value > this.most.value) this.most = { value, seed };
  }

  figures(): Omit<Spread, keyof Estimate> {
    return { least: this.least.value, most: this.most.value, bars: this.histogram.bars() };
  }
}

/** Sums one variant's games, in memory that does not grow with their number. */
export class Tally {
  private readonly sides: string[][];
  private readonly wins: Wins;
  private readonly sideScores: Sample[];
  private readonly endings: Map<string, number>;
  private readonly offered: Map<string, number>;
  private readonly chosen = new Map<string, number>();
  private readonly length = new Sample();
  private readonly lengths = new Extremes();
  private readonly scores = new Extremes();
  private readonly rounds = new Sample();
  private readonly choices = new Sample();
  private readonly stages = Array.from({ length: stages }, () => new Sample());
  private readonly forced = new Sample([0, 1]);
  /** The first seed of each ending, and of each number of winning sides. */
  private readonly firstSeeds = new Map<string | number, string>();

  constructor(private readonly variant: Variant) {
    this.sides = sidesOf(variant.game);
    this.wins = new Wins(this.sides.length);
    this.sideScores = this.sides.map(() => new Sample());
    this.endings = new Map(variant.declared.endings.map((ending) => [ending, 0]));
    this.offered = new Map(variant.declared.actions.map((type) => [type, 0]));
  }

  add(record: GameRecord, seed: string): void {
    this.wins.add(record.won);
    increase(this.endings, record.ending);
    for (const key of [record.ending, Math.min(2, record.won.filter(Boolean).length)])
      if (!this.firstSeeds.has(key)) this.firstSeeds.set(key, seed);
    this.length.add(record.length);
    this.lengths.add(record.length, seed);
    this.rounds.add(record.rounds);
    record.scores?.forEach((score, side) => {
      this.sideScores[side]?.add(score);
      this.scores.add(score, seed);
    });
    this.choices.add(meanOf(record.choices));
    record.choices.forEach((mean, stage) => this.stages[stage]?.add(mean));
    this.forced.add(record.forced / Math.max(1, record.length));
    for (const [type, [offered, chosen]] of record.actions) {
      increase(this.offered, type, offered);
      increase(this.chosen, type, chosen);
    }
  }

  /** `variants` is how many are judged together, and `leftOut` how many deals never ended. */
  figures(variants: number, leftOut: number): Figures {
    const { label, game, rules } = this.variant;
    const games = this.length.count;
    const [none = 0, one = 0] = this.wins.bySides;
    const hasScores = this.scores.most.value > -Infinity;
    const sides = this.wins.figures(variants);
    return {
      label,
      game: game.id,
      rules: { ...game.defaultRules, ...rules },
      sides: sides.map((figures, at) => {
        const players = this.sides[at] as string[];
        const name = players.map((player) => playerLabel(game, player)).join(' & ');
        const score = hasScores ? (this.sideScores[at] as Sample).estimate() : null;
        return { name, players, ...figures, score };
      }),
      balance: balanceOf(sides, leftOut / (games + leftOut)),
      noWinner: shareOf(none, games),
      sharedWin: shareOf(games - none - one, games),
      winningSides: this.wins.bySides,
      endings: [...this.endings].map(([ending, count]) => ({ ending, ...shareOf(count, games) })),
      length: { ...this.length.estimate(), ...this.lengths.figures() },
      rounds: this.rounds.estimate(),
      scores: hasScores ? this.scores.figures() : null,
      scoredGames: this.sideScores[0]?.count ?? 0,
      choices: { ...this.choices.estimate(), stages: this.stages.map((each) => each.estimate()) },
      forced: this.forced.estimate(),
      actions: [...this.offered].map(([type, offered]) => ({
        type,
        offered,
        chosen: this.chosen.get(type) ?? 0,
      })),
      oddGames: this.oddGames(),
    };
  }

  private oddGames(): OddGame[] {
    const { lengths, scores, firstSeeds } = this;
    const rarestFirst = [...this.endings].sort(([, a], [, b]) => a - b);
    const found: (readonly [what: string, seed: string | undefined])[] = [
      [`The longest: ${lengths.most.value} actions`, lengths.most.seed],
      [`The shortest: ${lengths.least.value} actions`, lengths.least.seed],
      [`The highest score: ${scores.most.value}`, scores.most.seed],
      [`The lowest score: ${scores.least.value}`, scores.least.seed],
      ['Nobody wins', firstSeeds.get(0)],
      ['A shared win', firstSeeds.get(2)],
      ...rarestFirst.map(([ending]) => [`The ending "${ending}"`, firstSeeds.get(ending)] as const),
    ];
    return found.flatMap(([what, seed]) =>
      seed ? { what, seed, replay: this.variant.replayCommand(seed) } : [],
    );
  }
}
