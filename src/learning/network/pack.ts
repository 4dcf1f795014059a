import { digits, layersOf, narrow, type Sizes, stepOf, wide } from '../../bots/network';

const mostSteps = 31;

/** The inverse of the network's `unpack`, to within half a step. A weight past ±3.875 is cut to that. */
export function pack(weights: Float32Array): string {
  const packed: string[] = [];
  for (let start = 0; start < weights.length; start += narrow) {
    const block = [...weights.subarray(start, start + narrow)];
    const largest = Math.max(...block.map(Math.abs));
    let scale = 0;
    while (scale < digits.length - 1 && mostSteps * stepOf(scale) < largest) scale++;
    const digitOf = (weight: number): string => {
      const steps = Math.round(weight / stepOf(scale));
      return digits.charAt(32 + Math.max(-mostSteps, Math.min(mostSteps, steps)));
    };
    packed.push(digits.charAt(scale) + block.map(digitOf).join(''));
  }
  return packed.join('');
}

/** Copies weights into a network of other sizes, leaving out or alone the rows that only one has. */
export function refit(
  from: Float32Array,
  old: Sizes,
  to: Float32Array,
  sizes: Sizes,
): Float32Array {
  const [source, target] = [layersOf(old), layersOf(sizes)];
  const rows = (name: keyof Sizes): number => wide * Math.min(old[name], sizes[name]);
  to.set(from.subarray(0, rows('positionSize')));
  to.set(from.subarray(source.context, source.move + rows('moveSize')), target.context);
  to.set(from.subarray(source.hidden), target.hidden);
  return to;
}
