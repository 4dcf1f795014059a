import { crisisIn4D } from 'standard-deck-rules';
import { defineGame } from 'standard-deck-rules/define';
import { train, trainingWorker } from 'standard-deck-rules/learning';
import { expect, it } from 'vitest';
import { viaJson } from '../support/helpers';
import { findSuit } from './games';

const game = defineGame(findSuit);
const small = { games: 300, seed: 'small' };
const refusal = (message) => ({ code: 'invalid-options', message: expect.stringMatching(message) });

/** A pool whose workers take the tasks in turn, each as `send` delivers it. */
function poolOf(workers, send = structuredClone) {
  let tasks = 0;
  return { run: async (task) => send(workers[tasks++ % workers.length](send(task))) };
}

it('gives the same model with a pool as without, whether or not tasks are copied', async () => {
  const alone = await train(game, small);
  const workers = [trainingWorker(game), trainingWorker(game)];
  expect(await train(game, { ...small, pool: poolOf(workers) })).toEqual(alone);
  expect(await train(game, { ...small, pool: poolOf(workers, (same) => same) })).toEqual(alone);
});

it('stops with what it has while the pool is still busy, and ignores its later failure', async () => {
  const controller = new AbortController();
  const working = poolOf([trainingWorker(game)]);
  const abandoned = [];
  let games = 0;
  function run(task) {
    if (games === 0) return working.run(task);
    controller.abort();
    return new Promise((_, reject) => abandoned.push(reject));
  }
  const onProgress = (progress) => (games = progress.games);
  const model = await train(game, { pool: { run }, signal: controller.signal, onProgress });
  for (const reject of abandoned) reject(new Error('the pool was destroyed'));
  expect(abandoned).not.toEqual([]);
  expect(model.games).toBeGreaterThan(0);
});

it("rejects with the pool's own error", async () => {
  const fault = new Error('a thread crashed');
  await expect(train(game, { pool: { run: () => Promise.reject(fault) } })).rejects.toBe(fault);
});

const workerOf = (changes) => [trainingWorker(defineGame({ ...findSuit, ...changes }))];

it.each([
  ['a number', () => 4, /pool must be an object with a function `run`/],
  ['one that drops its answers', () => ({ run: async () => {} }), /what trainingWorker returned/],
  ['one that sends JSON', () => poolOf(workerOf({}), viaJson), /not as JSON/],
  ['one with another game', () => poolOf(workerOf({ id: 'other' })), /was given "other"/],
  [
    'one with other cards',
    () => poolOf(workerOf({ cards: ['AS', 'AH', 'AD', 'AC', '2S'] })),
    /another definition/,
  ],
])('refuses as its pool %s', async (_, pool, message) => {
  await expect(train(game, { ...small, pool: pool() })).rejects.toMatchObject(refusal(message));
});

it('has no worker for a built-in game', () => {
  expect(() => trainingWorker(crisisIn4D)).toThrow(/needs a game made by defineGame/);
});
