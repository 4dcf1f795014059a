import { type GameRecord, meanOf } from '../playing/play-game';
import { increase } from './histogram';
import { type Difference, Sample } from './statistics';
import type { Figures } from './tally';

/** How one measure differs between a variant and the first. */
export interface Change extends Difference {
  readonly measure: string;
  readonly isRate: boolean;
  readonly values: readonly [before: number, after: number];
}

export interface Comparison {
  readonly from: string;
  readonly to: string;
  /** On how many deals anything that is measured came out otherwise. */
  readonly dealsChanged: number;
  readonly changes: readonly Change[];
}

/** Sums the differences between two variants, deal by deal. */
export class Changes {
  private readonly samples = new Map<string, Sample>();
  /** The deals on which only the first variant had an ending, and those on which only the second did. */
  private readonly lost = new Map<string, number>();
  private readonly gained = new Map<string, number>();
  private deals = 0;
  private dealsChanged = 0;

  add(before: GameRecord, after: GameRecord): void {
    let hasChanged = before.ending !== after.ending;
    if (hasChanged) {
      increase(this.lost, before.ending);
      increase(this.gained, after.ending);
    }
    const note = (key: string, isRate: boolean, read: (record: GameRecord) => unknown): void => {
      const difference = Number(read(after)) - Number(read(before));
      if (Number.isNaN(difference)) return;
      if (!this.samples.has(key)) this.samples.set(key, new Sample(isRate ? [-1, 1] : undefined));
      this.samples.get(key)?.add(difference);
      hasChanged ||= difference !== 0;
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
    const both = [before, after];
    const row = (
      measure: string,
      isRate: boolean,
      sample: Sample | undefined,
      read: (figures: Figures) => { mean: number } | null | undefined,
    ): (Omit<Change, keyof Difference> & { sample: Sample })[] => {
      const values = [read(before)?.mean ?? 0, read(after)?.mean ?? 0] as const;
      const isBlank = isRate && values.every((value) => value === 0);
      return sample && !isBlank ? [{ measure, isRate, values, sample }] : [];
    };
    const sampleOf = (key: string): Sample | undefined => this.samples.get(key);
    // Seats are matched by their order, which means nothing between tables of different sizes.
    const sides = before.sides.length === after.sides.length ? before.sides : [];
    const endings = new Set(both.flatMap((each) => each.endings.map(({ ending }) => ending)));
    const rows = [
      ...sides.map(({ name }, at) =>
        row(`Wins for ${name}`, true, sampleOf(`wins ${at}`), (each) => each.sides[at]?.wins),
      ),
      row('Games with no winner', true, sampleOf('nobody'), (each) => each.noWinner),
      row('Shared wins', true, sampleOf('shared'), (each) => each.sharedWin),
      ...[...endings].map((ending) =>
        row(`Games that end in "${ending}"`, true, this.endingSample(ending), (each) =>
          each.endings.find((share) => share.ending === ending),
        ),
      ),
      row('Actions in a game', false, sampleOf('length'), (each) => each.length),
      row('Moves on offer', false, sampleOf('choices'), (each) => each.choices),
      ...sides.map(({ name }, at) =>
        row(`Points for ${name}`, false, sampleOf(`score ${at}`), (each) => each.sides[at]?.score),
      ),
    ].flat();
    return {
      from: before.label,
      to: after.label,
      dealsChanged: this.dealsChanged,
      changes: rows.map(({ sample, ...rest }) => ({
        ...rest,
        ...sample.difference(rows.length * comparisons),
      })),
    };
  }

  /** An ending may first be met late, so its sample is made from counts. */
  private endingSample(ending: string): Sample {
    const sample = new Sample([-1, 1]);
    const [lost, gained] = [this.lost.get(ending) ?? 0, this.gained.get(ending) ?? 0];
    for (let deal = 0; deal < this.deals; deal++)
      sample.add(deal < lost ? -1 : Number(deal < lost + gained));
    return sample;
  }
}
