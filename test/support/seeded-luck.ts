// No test may pass by luck. So an unseeded deal, a room's secret and `Math.random` all follow from the
// test's name and `TEST_SEED`. A child process or a browser is out of reach, and needs a seed of its own.
import { createHash } from 'node:crypto';
import { beforeEach } from 'vitest';

const timesUsed = new Map();

function seedLuck(name) {
  timesUsed.set(name, (timesUsed.get(name) ?? 0) + 1);
  const seed = `${process.env.TEST_SEED} ${name} ${timesUsed.get(name)}`;
  let draws = 0;
  const bytes = (outputLength) =>
    createHash('shake128', { outputLength }).update(`${seed} ${draws++}`).digest();
  crypto.getRandomValues = (array) => {
    new Uint8Array(array.buffer, array.byteOffset).set(bytes(array.byteLength));
    return array;
  };
  const words = new Uint32Array(1024);
  let left = 0;
  Math.random = () => {
    left ||= crypto.getRandomValues(words).length;
    return words[--left] / 2 ** 32;
  };
}

seedLuck('loading');
beforeEach(({ task }) => seedLuck(`${task.file.name} ${task.name}`));
