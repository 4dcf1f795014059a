import { chanceOfLuck } from 'standard-deck-rules/bots';
import { type Estimate, falseAlarms, rateOf, Sample } from './statistics';

export interface Share extends Estimate {
  readonly count: number;
}

export interface SideFigures {
  /** The games that it won, alone or not. */
  readonly wins: Share;
  /** Its part of the prize, which those who win a game split evenly. */
  readonly prize: Estimate;
  /** Whether it wins more or less often than the rest, by more than luck. */
  readonly edge: 'ahead' | 'behind' | null;
}

export const shareOf = (count: number, games: number): Share => ({
  count,
  ...rateOf(count, games),
});

/** How far the sides' rates of wins may lie from their mean. */
export interface Balance {
  /** That mean: what each side would win in a fair game. */
  readonly even: number;
  /** The furthest from it that any side's interval reaches, allowing for deals that never ended. */
  readonly widestGap: number;
  /** A game is called fair only if `widestGap` is less than this. */
  readonly gapThatMatters: number;
}

/** A side may win this part of an even share more, or less, in a game that is called fair. */
const tolerance = 1 / 10;

/** `leftOut` is the share of deals that never ended, which any side might have won. */
export function balanceOf(sides: readonly SideFigures[], leftOut: number): Balance {
  const even = sides.reduce((sum, { wins }) => sum + wins.mean, 0) / sides.length;
  const bounds = sides.flatMap(({ wins }) => wins.interval ?? [0, 1]);
  const widestGap =
    leftOut + (1 - leftOut) * Math.max(...bounds.map((bound) => Math.abs(bound - even)));
  return { even, widestGap, gapThatMatters: tolerance * even };
}

/** Who wins. */
export class Wins {
  /** `bySides[n]` games were won by `n` sides. */
  readonly bySides: number[];
  private readonly sides: { wins: number; prize: Sample }[];

  constructor(count: number) {
    this.bySides = new Array<number>(count + 1).fill(0);
    this.sides = Array.from({ length: count }, () => ({ wins: 0, prize: new Sample([0, 1]) }));
  }

  add(won: readonly boolean[]): void {
    const winners = won.filter(Boolean).length;
    this.bySides[winners] = (this.bySides[winners] as number) + 1;
    this.sides.forEach((side, at) => {
      side.wins += Number(won[at]);
      side.prize.add(won[at] ? 1 / winners : 0);
    });
  }

  /**
   * In a fair game, each side is as likely as another to be among the winners. Games that all or none
   * win say nothing of that. The rest are tested at their mean chance, which errs towards "luck".
   */
  figures(variants: number): SideFigures[] {
    const { sides, bySides } = this;
    const games = bySides.reduce((sum, count) => sum + count);
    const wonByAll = bySides[sides.length] as number;
    const contested = games - wonByAll - (bySides[0] as number);
    const even = sides.reduce((sum, { wins }) => sum + wins - wonByAll, 0) / sides.length;
    // Of two sides, one is ahead just when the other is behind.
    const tests = variants * (sides.length === 2 ? 1 : sides.length);
    return sides.map(({ wins, prize }) => {
      const isReal =
        contested > 0 &&
        chanceOfLuck(wins - wonByAll, contested, even / contested) < falseAlarms / tests;
      const edge = wins - wonByAll > even ? 'ahead' : 'behind';
      return { wins: shareOf(wins, games), prize: prize.estimate(), edge: isReal ? edge : null };
    });
  }
}
