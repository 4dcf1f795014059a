import type { Sheet } from './sheet';

// A network that scores moves, and knows no game. A position's features pass through one hidden
// layer, once for each decision. That joins each move's features in a second, and a third gives the
// score. Units are rectified, and have no bias. All is plain arithmetic, which every engine rounds alike.

export const wide = 64;
export const narrow = 32;

/** Where each layer starts in the list of weights. A layer has a row of outputs for each input. */
export interface Layers {
  readonly position: number;
  readonly context: number;
  readonly move: number;
  readonly hidden: number;
  readonly score: number;
  /** How many weights there are. */
  readonly size: number;
}

export interface Sizes {
  /** How many features a position has. */
  readonly positionSize: number;
  /** How many features a move has. */
  readonly moveSize: number;
}

export function layersOf({ positionSize, moveSize }: Sizes): Layers {
  const context = positionSize * wide;
  const move = context + wide * wide;
  const hidden = move + moveSize * wide;
  const score = hidden + wide * narrow;
  return { position: 0, context, move, hidden, score, size: score + narrow };
}

/** The 64 digits of packed weights. */
export const digits = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/';

/** The step between the weights of a block, by the digit that leads it. */
export function stepOf(digit: number): number {
  return ((digit + 1) * (digit + 1)) / 32768;
}

/** Packed weights are blocks of `narrow` digits, each a number of steps above -32, after a digit for the step. */
export function unpack(packed: string): Float32Array {
  const weights = new Float32Array((packed.length / (narrow + 1)) * narrow);
  for (let from = 0, to = 0; from < packed.length;) {
    const step = stepOf(digits.indexOf(packed.charAt(from++)));
    for (let count = 0; count < narrow; count++)
      weights[to++] = (digits.indexOf(packed.charAt(from++)) - 32) * step;
  }
  return weights;
}

export interface Network {
  /** Takes in a position's features. */
  consider(sheet: Sheet): void;
  /** How good a move with these features is, in the position last considered. */
  score(sheet: Sheet): number;
}

export function createNetwork(sizes: Sizes, weights: Float32Array): Network {
  const layers = layersOf(sizes);
  const context = new Float64Array(wide);
  const units = new Float64Array(wide);
  const last = new Float64Array(narrow);

  const addRow = (sums: Float64Array, layer: number, input: number, amount: number): void => {
    const width = sums.length;
    const row = layer + input * width;
    for (let unit = 0; unit < width; unit++)
      sums[unit] = (sums[unit] as number) + amount * (weights[row + unit] as number);
  };
  const addFeatures = (layer: number, { entries, length }: Sheet): void => {
    for (let at = 0; at < length; at += 2)
      addRow(units, layer, (entries[at] as number) | 0, entries[at + 1] as number);
  };
  const passOn = (sums: Float64Array, layer: number): void => {
    sums.fill(0);
    for (let unit = 0; unit < wide; unit++)
      if ((units[unit] as number) > 0) addRow(sums, layer, unit, units[unit] as number);
  };

  return {
    consider(sheet) {
      units.fill(0);
      addFeatures(layers.position, sheet);
      passOn(context, layers.context);
    },
    score(sheet) {
      units.set(context);
      addFeatures(layers.move, sheet);
      passOn(last, layers.hidden);
      let score = 0;
      for (let unit = 0; unit < narrow; unit++)
        score += Math.max(last[unit] as number, 0) * (weights[layers.score + unit] as number);
      return score;
    },
  };
}
