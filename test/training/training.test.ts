import { deserialize, serialize } from 'node:v8';
import { games } from 'standard-deck-rules';
import { compareBots, heuristicBot } from 'standard-deck-rules/bots';
import { expect, it } from 'vitest';
import { pack } from '../../src/learning/network/pack';
import { prize } from './courses.js';
import { botOf } from './exploit.js';
import { freshRun, train } from './train.js';

const stage = {
  shards: 2,
  tables: { heuristic: 1 },
  rules: {},
  rate: [1e-3, 1e-3],
  bonus: [0.05, 0.05],
};

it.each(games)('learns $name from its winnings alone', async (game) => {
  const run = freshRun(game.id, 'smoke');
  const before = botOf(run, 1);
  await train(run, [{ ...stage, rounds: 25 }]);
  const options = { opponents: heuristicBot(game), count: 400, seed: 'unseen', utility: prize };
  const { gain } = compareBots(game, { bots: [botOf(run, 4), before], ...options });
  expect(gain.interval[0]).toBeGreaterThan(0.02);
});

it('gives the same weights on any number of threads, and across a checkpoint', async () => {
  const { id } = games[0];
  const stages = [
    { ...stage, rounds: 1, imitates: true },
    { ...stage, rounds: 1, tables: { mixed: 1 }, rules: undefined },
  ];
  const whole = await train(freshRun(id, 1), stages, { threads: 2 });
  const half = await train(freshRun(id, 1), stages.slice(0, 1), { threads: 1 });
  const resumed = await train(deserialize(serialize(half)), stages, { threads: 1 });
  expect(pack(resumed.policy.weights)).toBe(pack(whole.policy.weights));
  expect(pack(half.policy.weights)).not.toBe(pack(whole.policy.weights));
});
