import { deserialize, serialize } from 'node:v8';
import { games } from 'standard-deck-rules';
import { compareBots, heuristicBot } from 'standard-deck-rules/bots';
import { expect, it } from 'vitest';
import { prize } from '../../src/expert-training/course';
import { botOf } from '../../src/expert-training/exploit';
import { firstCheckpoint, trainThrough } from '../../src/expert-training/rounds';
import { pack } from '../../src/learning/network/pack';

const stage = {
  shards: 2,
  tables: { heuristic: 1 },
  rules: {},
  rate: [1e-3, 1e-3],
  bonus: [0.05, 0.05],
};

it.each(games)('learns $name from its winnings alone', async (game) => {
  const fresh = firstCheckpoint(game.id, 'smoke');
  const trained = await trainThrough([{ ...stage, rounds: 25 }], fresh);
  const options = { opponents: heuristicBot(game), count: 400, seed: 'unseen', utility: prize };
  const { gain } = compareBots(game, { bots: [botOf(trained, 4), botOf(fresh, 1)], ...options });
  expect(gain.interval[0]).toBeGreaterThan(0.02);
});

it('gives the same weights on any number of threads, and across a checkpoint', async () => {
  const { id } = games[0];
  const stages = [
    { ...stage, rounds: 1, imitates: true },
    { ...stage, rounds: 1, tables: { mixed: 1 }, rules: undefined },
  ];
  const whole = await trainThrough(stages, firstCheckpoint(id, '1'), { threads: 2 });
  const half = await trainThrough(stages.slice(0, 1), firstCheckpoint(id, '1'), { threads: 1 });
  const resumed = await trainThrough(stages, deserialize(serialize(half)), { threads: 1 });
  expect(pack(resumed.player.weights)).toBe(pack(whole.player.weights));
  expect(pack(half.player.weights)).not.toBe(pack(whole.player.weights));
});
