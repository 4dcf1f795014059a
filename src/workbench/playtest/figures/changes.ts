import { type GameRecord, meanOf } from '../playing/play-game';
import { type Difference, Sample } from './statistics';
import type { Figures } from './tally';

/** How one measure differs between a variant and the first. */
export interface Change extends Difference {
  readonly measure: string;
  readonly isRate: boolean;
  /** How many deals gave the measure in both variants. The values and their difference rest on those alone. */
  readonly deals: number;
  readonly values: readonly [before: number, after: number];
}

export interface Comparison {
  readonly from: string;
  readonly to: string;
  /** On how many deals anything that is measured came out otherwise. */
  readonly dealsChanged: number;
  readonly changes: readonly Change[];
}

/** One measure, on the deals that gave it in both variants. */
class Pairs {
  readonly differences: Sample;
  private before = 0;
  private after = 0;

  constructor(readonly isRate: boolean) {
    this.differences = new Sample(isRate ? [-1, 1] : undefined);
  }

  add(before: number, after: number): void {
    this.before += before;
    this.after += after;
    this.differences.add(after - before);
  }

  means(): [before: number, after: number] {
    return [this.before / this.differences.count, this.after / this.differences.count];
  }
}

/** Sums the differences between two variants, deal by deal. */
export class Changes {
  private readonly measures = new Map<string, Pairs>();
  private readonly endings = new Map<string, Pairs>();
  private deals = 0;
  private dealsChanged = 0;

  add(before: GameRecord, after: GameRecord): void {
    let hasChanged = before.ending !== after.ending;
    for (const { ending } of [before, after]) {
      if (this.endings.has(ending)) continue;
      // An ending may first be met late, and neither variant had it on any deal until then.
      const pairs = new Pairs(true);
      for (let deal = 0; deal < this.deals; deal++) pairs.add(0, 0);
      this.endings.set(ending, pairs);
    }
    for (const [ending, pairs] of this.endings)
      pairs.add(Number(before.ending === ending), Number(after.ending === ending));
    const note = (key: string, isRate: boolean, read: (record: GameRecord) => unknown): void => {
      const [was, is] = [read(before), read(after)];
      hasChanged ||= was !== is;
      if (was === undefined || is === undefined) return;
      if (!this.measures.has(key)) this.measures.set(key, new Pairs(isRate));
      this.measures.get(key)?.add(Number(was), Number(is));
    };
    before.won.forEach((_, side) => {
      note(`wins ${side}`, true, ({ won }) => won[side]);
      note(`score ${side}`, false, ({ scores }) => scores?.[side]);
    });
    note('nobody', true, ({ won }) => !won.includes(true));
    note('shared', true, ({ won }) => won.filter(Boolean).length > 1);
    note('length', false, ({ length }) => length);
    note('choices', false, ({ choices }) => meanOf(choices));
    this.deals++;
    this.dealsChanged += Number(hasChanged);
  }

  /** `comparisons` is how many are made together. */
  figures(before: Figures, after: Figures, comparisons: number): Comparison {
    const { measures } = this;
    // Seats are matched by their order, which means nothing between tables of different sizes.
    const sides = before.sides.length === after.sides.length ? before.sides : [];
    const endings = new Set([...before.endings, ...after.endings].map(({ ending }) => ending));
    const named: (readonly [measure: string, pairs: Pairs | undefined])[] = [
      ...sides.map(({ name }, at) => [`Wins for ${name}`, measures.get(`wins ${at}`)] as const),
      ['Games with no winner', measures.get('nobody')],
      ['Shared wins', measures.get('shared')],
      ...[...endings].map(
        (each) => [`Games that end in "${each}"`, this.endings.get(each)] as const,
      ),
      ['Actions in a game', measures.get('length')],
      ['Moves on offer', measures.get('choices')],
      ...sides.map(({ name }, at) => [`Points for ${name}`, measures.get(`score ${at}`)] as const),
    ];
    const rows = named.flatMap(([measure, pairs]) =>
      pairs && (!pairs.isRate || pairs.means().some((mean) => mean > 0)) ? { measure, pairs } : [],
    );
    return {
      from: before.label,
      to: after.label,
      dealsChanged: this.dealsChanged,
      changes: rows.map(({ measure, pairs }) => ({
        measure,
        isRate: pairs.isRate,
        deals: pairs.differences.count,
        values: pairs.means(),
        ...pairs.differences.difference(rows.length * comparisons),
      })),
    };
  }
}
