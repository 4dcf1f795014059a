type OverRows = (out: number, source: number, rows: number, at: number, end: number) => void;

/**
 * The four loops in which a sparse network spends its time. Arguments are byte addresses. A list,
 * from `at` to `end`, is pairs of floats: the number of one of the `rows`, and an amount.
 */
export interface Kernels {
  /** `out` = `source` + the sum of amount × row. */
  readonly gather: OverRows;
  /** Each row += amount × `source`. */
  readonly scatter: OverRows;
  /** `out[each row's number]` = row · `source`. */
  readonly project: OverRows;
  /** Lists the positive numbers of `source` at `out`, and gives the end of the list. */
  readonly rectify: (out: number, source: number) => number;
}

/** The kernels in plain JavaScript. They round as the vector ones do, so both train the same model. */
export function plainKernels(floats: Float32Array, width: number): Kernels {
  const { fround } = Math;
  const read = (place: number): number => floats[place] as number;
  const addScaled = (to: number, from: number, amount: number): void => {
    for (let unit = 0; unit < width; unit++)
      floats[to + unit] = read(to + unit) + fround(amount * read(from + unit));
  };
  const rowAt = (rows: number, pair: number): number => (rows >> 2) + width * (read(pair) | 0);

  return {
    gather(out, source, rows, at, end) {
      floats.copyWithin(out >> 2, source >> 2, (source >> 2) + width);
      for (let pair = at >> 2; pair < end >> 2; pair += 2)
        addScaled(out >> 2, rowAt(rows, pair), read(pair + 1));
    },
    scatter(_, source, rows, at, end) {
      for (let pair = at >> 2; pair < end >> 2; pair += 2)
        addScaled(rowAt(rows, pair), source >> 2, read(pair + 1));
    },
    project(out, source, rows, at, end) {
      for (let pair = at >> 2; pair < end >> 2; pair += 2) {
        const row = rowAt(rows, pair);
        let total = 0;
        for (let lane = 0; lane < 4; lane++) {
          let sum = 0;
          for (let unit = lane; unit < width; unit += 4)
            sum = fround(sum + fround(read((source >> 2) + unit) * read(row + unit)));
          total = fround(total + sum);
        }
        floats[(out >> 2) + read(pair)] = total;
      }
    },
    rectify(out, source) {
      let end = out >> 2;
      for (let unit = 0; unit < width; unit++) {
        const value = read((source >> 2) + unit);
        if (value <= 0) continue;
        floats[end++] = unit;
        floats[end++] = value;
      }
      return 4 * end;
    },
  };
}
