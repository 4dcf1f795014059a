import { layersOf, type Sizes, wide } from '../../bots/network';
import type { Trainable } from './trainable';

/** A network's weights, with what Adam remembers of its gradients. */
export interface AdamState {
  readonly weights: Float32Array;
  readonly mean: Float32Array;
  readonly square: Float32Array;
  steps: number;
}

export function startAdam(weights: Float32Array): AdamState {
  const zeros = (): Float32Array => new Float32Array(weights.length);
  return { weights, mean: zeros(), square: zeros(), steps: 0 };
}

export type Spans = readonly (readonly [start: number, end: number])[];

/** The weights that play a part while only the first few features of each kind are in use. */
export function spansInUse(sizes: Sizes, used: Sizes): Spans {
  const { context, move, hidden, size } = layersOf(sizes);
  return [
    [0, wide * used.positionSize],
    [context, move + wide * used.moveSize],
    [hidden, size],
  ];
}

/** One step of Adam, uphill, with a little weight decay. It uses the gradient up. */
export function climb(network: Trainable, adam: AdamState, rate: number, spans: Spans): void {
  const { weights, gradient } = network;
  const { mean, square } = adam;
  adam.steps++;
  const size = (rate * Math.sqrt(1 - 0.995 ** adam.steps)) / (1 - 0.9 ** adam.steps);
  const kept = 1 - 0.01 * rate;
  for (const [start, end] of spans) {
    for (let at = start; at < end; at++) {
      // The tiny terms keep unused weights clear of subnormal numbers, which are slow.
      const slope = (gradient[at] as number) + 1e-12;
      const first = (mean[at] = 0.9 * (mean[at] as number) + 0.1 * slope);
      const second = (square[at] = 0.995 * (square[at] as number) + 0.005 * slope * slope);
      weights[at] = kept * (weights[at] as number) + (size * first) / (Math.sqrt(second) + 1e-3);
    }
    gradient.fill(0, start, end);
  }
}
