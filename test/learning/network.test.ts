import { afterEach, describe, expect, it, vi } from 'vitest';
import { createNetwork, layersOf, unpack } from '../../src/bots/network';
import { createRandom } from '../../src/cards/random';
import { createArena } from '../../src/learning/network/arena';
import { pack, refit } from '../../src/learning/network/pack';
import { createTrainable, freshWeights, roomFor } from '../../src/learning/network/trainable';

afterEach(() => vi.unstubAllGlobals());

const sizes = { positionSize: 3, moveSize: 3 };
const weights = freshWeights(sizes, createRandom(1)).map((weight) => 3 * weight);
const lists = [
  [0, 1, 2, 0.5],
  [1, 1],
  [0, -1, 2, 1],
];

/** A network with one position and two moves, whose aim is the first score less twice the second. */
function build(hasVectors) {
  if (!hasVectors) vi.stubGlobal('WebAssembly', undefined);
  const arena = createArena(roomFor(sizes, 2) + 16);
  vi.unstubAllGlobals();
  const network = createTrainable(arena, sizes, 2);
  network.weights.set(weights);
  const tape = arena.take(16);
  tape.set(lists.flatMap((list) => [list.length, ...list]));
  const position = tape.byteOffset / 4;
  const scores = () => [...network.forward(position, position + 5, 2)];
  scores();
  network.backward(position, position + 5, 2, Float64Array.of(1, -2));
  return { arena, network, scores };
}

function plainScores(ofSizes, ofWeights) {
  const network = createNetwork(ofSizes, ofWeights);
  const [first, ...moves] = lists.map((entries) => ({ entries, length: entries.length }));
  network.consider(first);
  return moves.map((move) => network.score(move));
}

describe.each([
  ['with vectors', true],
  ['without WebAssembly', false],
])('the trainable network, %s', (_, hasVectors) => {
  it('takes that path', () => {
    expect(String(build(hasVectors).arena.broad.gather).includes('[native code]')).toBe(hasVectors);
  });

  it('scores as the one that plays does', () => {
    const expected = plainScores(sizes, weights).map((score) => expect.closeTo(score, 5));
    expect(build(hasVectors).scores()).toEqual(expected);
  });
});

it('has the gradient that finite differences give', () => {
  const { network, scores } = build(true);
  const errors = [...weights].map((weight, at) => {
    const [above, below] = [1e-3, -1e-3, 0].map((nudge) => {
      network.weights[at] = weight + nudge;
      const [a, b] = scores();
      return a - 2 * b;
    });
    return Math.abs((above - below) / 2e-3 - network.gradient[at]);
  });
  expect(Math.max(...network.gradient)).toBeGreaterThan(0.1);
  expect(Math.max(...errors)).toBeLessThan(0.005);
});

it('rounds alike on both paths', () => {
  const [vector, plain] = [build(true), build(false)];
  expect(plain.scores()).toEqual(vector.scores());
  expect([...plain.network.gradient]).toEqual([...vector.network.gradient]);
});

it('packs weights to within a few hundredths of the largest', () => {
  const errors = unpack(pack(weights)).map((weight, at) => Math.abs(weight - weights[at]));
  expect(Math.max(...errors)).toBeLessThan(0.02 * Math.max(...weights));
});

it('cuts a weight that is too large to pack', () => {
  const block = Float32Array.from({ length: 32 }, (_, at) => [100, -100][at] ?? 0);
  expect([...unpack(pack(block)).subarray(0, 3)]).toEqual([3.875, -3.875, 0]);
});

it('scores the same once it has more rows, and comes back whole', () => {
  const larger = { positionSize: 7, moveSize: 5 };
  const grown = refit(weights, sizes, freshWeights(larger, createRandom(2)), larger);
  expect(plainScores(larger, grown)).toEqual(plainScores(sizes, weights));
  expect(refit(grown, larger, new Float32Array(layersOf(sizes).size), sizes)).toEqual(weights);
});
