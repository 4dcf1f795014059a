import { layersOf, narrow, type Sizes, wide } from '../../bots/network';
import type { Random } from '../../cards/random';
import type { Arena } from './arena';

/**
 * The bots' network, made fast, and with a backward pass. It reads features from its arena, as lists:
 * a list's place holds its length, and its pairs follow.
 */
export interface Trainable {
  readonly weights: Float32Array;
  readonly gradient: Float32Array;
  /** Scores the `count` moves whose lists follow each other from `moves`. The result is reused. */
  forward(features: number, moves: number, count: number): Float64Array;
  /** After `forward`, adds to `gradient` that of the sum of each score times its slope. */
  backward(features: number, moves: number, count: number, slopes: Float64Array): void;
}

/** He's initialisation, which `spread` suits to how many features are set. Scores start near zero. */
export function freshWeights(sizes: Sizes, random: Random, spread = 0.5): Float32Array {
  const { context, move, hidden, score, size } = layersOf(sizes);
  const isInput = (at: number): boolean => at < context || (at >= move && at < hidden);
  const weights = new Float32Array(size);
  for (let at = 0; at < size; at++)
    weights[at] = (random() - 0.5) * (isInput(at) ? spread : at < score ? 0.5 : 0.05);
  return weights;
}

/** How many floats of an arena a network takes, at most. */
export function roomFor(sizes: Sizes, mostMoves: number): number {
  return 2 * layersOf(sizes).size + 3 * wide * (mostMoves + 8);
}

export function createTrainable(arena: Arena, sizes: Sizes, mostMoves: number): Trainable {
  const { position, context, move, hidden, score, size } = layersOf(sizes);
  const { floats, broad, slim } = arena;
  const [weights, gradient] = [arena.take(size), arena.take(size)];
  const [w, g] = [weights.byteOffset, gradient.byteOffset];
  const scratch = (count: number): number => arena.take(count).byteOffset;
  const [zeros, sums, shared] = [scratch(wide), scratch(wide), scratch(wide)];
  const [lastError, unitError, sharedError] = [scratch(narrow), scratch(wide), scratch(wide)];
  const [firstList, secondLists] = [scratch(2 * wide), scratch(2 * wide * mostMoves)];
  const lastSums = scratch(narrow * mostMoves);
  const secondEnds = new Int32Array(mostMoves);
  const scores = new Float64Array(mostMoves);
  let firstEnd = 0;

  const start = (list: number): number => 4 * list + 4;
  const end = (list: number): number => 4 * (list + 1 + ((floats[list] as number) | 0));
  const unitAt = (address: number, unit: number): number => floats[(address >> 2) + unit] as number;
  const clear = (address: number): void => {
    broad.gather(address, zeros, 0, 0, 0);
  };

  return {
    weights,
    gradient,

    forward(features, moves, count) {
      broad.gather(sums, zeros, w + 4 * position, start(features), end(features));
      firstEnd = broad.rectify(firstList, sums);
      broad.gather(shared, zeros, w + 4 * context, firstList, firstEnd);
      for (let n = 0, list = moves; n < count; n++, list = end(list) >> 2) {
        const second = secondLists + 8 * wide * n;
        const last = lastSums + 4 * narrow * n;
        broad.gather(sums, shared, w + 4 * move, start(list), end(list));
        const secondEnd = (secondEnds[n] = broad.rectify(second, sums));
        slim.gather(last, zeros, w + 4 * hidden, second, secondEnd);
        let total = 0;
        for (let unit = 0; unit < narrow; unit++) {
          const sum = unitAt(last, unit);
          total += (sum + Math.abs(sum)) * (weights[score + unit] as number);
        }
        scores[n] = total / 2;
      }
      return scores;
    },

    backward(features, moves, count, slopes) {
      clear(sharedError);
      for (let n = 0, list = moves; n < count; n++, list = end(list) >> 2) {
        const slope = slopes[n] as number;
        // Most moves are too unlikely to matter.
        if (Math.abs(slope) < 3e-4) continue;
        const [second, secondEnd] = [secondLists + 8 * wide * n, secondEnds[n] as number];
        const last = lastSums + 4 * narrow * n;
        for (let unit = 0; unit < narrow; unit++) {
          const sum = unitAt(last, unit);
          const passed = slope * +(sum > 0);
          gradient[score + unit] = (gradient[score + unit] as number) + passed * sum;
          floats[(lastError >> 2) + unit] = passed * (weights[score + unit] as number);
        }
        slim.scatter(0, lastError, g + 4 * hidden, second, secondEnd);
        clear(unitError);
        slim.project(unitError, lastError, w + 4 * hidden, second, secondEnd);
        broad.scatter(0, unitError, g + 4 * move, start(list), end(list));
        for (let unit = 0; unit < wide; unit++)
          floats[(sharedError >> 2) + unit] = unitAt(sharedError, unit) + unitAt(unitError, unit);
      }
      broad.scatter(0, sharedError, g + 4 * context, firstList, firstEnd);
      clear(unitError);
      broad.project(unitError, sharedError, w + 4 * context, firstList, firstEnd);
      broad.scatter(0, unitError, g + 4 * position, start(features), end(features));
    },
  };
}

/** Turns the first `count` scores into chances, in place. */
export function softmax(scores: Float64Array, count: number, sharpness = 1): Float64Array {
  let best = -Infinity;
  let total = 0;
  for (let n = 0; n < count; n++) best = Math.max(best, scores[n] as number);
  for (let n = 0; n < count; n++)
    total += scores[n] = Math.exp(sharpness * ((scores[n] as number) - best));
  for (let n = 0; n < count; n++) scores[n] = (scores[n] as number) / total;
  return scores;
}
