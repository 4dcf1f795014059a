/** `counts[n]` values lie from `from + n * width` up to, but not at, the next bar's start. */
export interface Bars {
  readonly from: number;
  readonly width: number;
  readonly counts: readonly number[];
}

const mostBars = 64;

/** Counts values in bars that widen as they must, so that its size is fixed. */
export class Histogram {
  private counts = new Map<number, number>();
  private width = 1;
  private least = Infinity;
  private most = -Infinity;

  add(value: number): void {
    this.least = Math.min(this.least, value);
    this.most = Math.max(this.most, value);
    while (this.barOf(this.most) - this.barOf(this.least) >= mostBars) this.widen();
    increase(this.counts, this.barOf(value));
  }

  bars(): Bars {
    const { width, counts } = this;
    if (counts.size === 0) return { from: 0, width, counts: [] };
    const first = this.barOf(this.least);
    const length = this.barOf(this.most) - first + 1;
    return {
      from: first * width,
      width,
      counts: Array.from({ length }, (_, at) => counts.get(first + at) ?? 0),
    };
  }

  private barOf(value: number): number {
    return Math.floor(value / this.width);
  }

  private widen(): void {
    const wider = new Map<number, number>();
    for (const [bar, count] of this.counts) increase(wider, Math.floor(bar / 2), count);
    this.counts = wider;
    this.width *= 2;
  }
}

export function increase<Key>(counts: Map<Key, number>, key: Key, by = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + by);
}
