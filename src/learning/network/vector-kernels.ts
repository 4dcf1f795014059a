import type { Kernels } from './kernels';
import { assemble, type Code, f32, f32x4, get, i32, repeatWhile, type Routine, set } from './wasm';

/** The loops of `plainKernels`, four floats at a time, as a WebAssembly module. */
export function vectorKernels(width: number): Uint8Array {
  const [out, source, rows, at, end, row, amount] = [0, 1, 2, 3, 4, 5, 6];
  /** The whole of `source` is held in locals, and this makes some code for each. */
  const lanes = (make: (local: number, offset: number) => Code): Code[] =>
    Array.from({ length: width / 4 }, (_, n) => make(amount + 1 + n, 16 * n));
  const index = i32.truncate(f32.load(get(at)));
  const inRow = (offset: number): Code => f32x4.load(get(row), offset);
  const addScaled = (sum: Code, vector: Code): Code =>
    f32x4.add(sum, f32x4.mul(get(amount), vector));
  const forEachRow = (body: Code, afterwards: Code = []): Routine => ({
    arity: 5,
    vectors: 1 + width / 4,
    body: [
      lanes((local, offset) => set(local, f32x4.load(get(source), offset))),
      repeatWhile(
        i32.below(get(at), get(end)),
        set(row, i32.add(get(rows), i32.mul(index, i32.of(4 * width)))),
        set(amount, f32x4.loadSplat(get(at), 4)),
        body,
        set(at, i32.add(get(at), i32.of(8))),
      ),
      afterwards,
      get(at),
    ],
  });

  const gather = forEachRow(
    lanes((sum, offset) => set(sum, addScaled(get(sum), inRow(offset)))),
    lanes((sum, offset) => f32x4.store(get(out), offset, get(sum))),
  );

  const scatter = forEachRow(
    lanes((local, offset) => f32x4.store(get(row), offset, addScaled(inRow(offset), get(local)))),
  );

  const products = lanes((local, offset) => f32x4.mul(get(local), inRow(offset)));
  const fourSums = products.reduce((a, b) => f32x4.add(a, b));
  const total = [0, 1, 2, 3].map((n) => f32x4.lane(get(amount), n)).reduce((a, b) => f32.add(a, b));
  const project = forEachRow([
    set(amount, fourSums),
    f32.store(i32.add(get(out), i32.mul(index, i32.of(4))), 0, total),
  ]);

  // Every unit is written, and the list moves on only past a positive one, so nothing branches.
  const listUnits = Array.from({ length: width }, (_, unit) => {
    const value = f32.load(get(source), 4 * unit);
    return [
      f32.store(get(out), 0, f32.of(unit)),
      f32.store(get(out), 4, value),
      set(out, i32.add(get(out), i32.mul(f32.above(value, f32.of(0)), i32.of(8)))),
    ];
  });
  const rectify = { arity: 2, vectors: 0, body: [listUnits, get(out)] };

  return assemble({ gather, scatter, project, rectify } satisfies Record<keyof Kernels, Routine>);
}
