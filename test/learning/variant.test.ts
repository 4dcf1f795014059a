import { expect, it } from 'vitest';
import { createRandom, variantOf } from '../../src';
import { learnedBot } from '../../src/bots';
import { defineGame } from '../../src/define';
import { train, trainingWorker } from '../../src/learning';

/** In the original, only `left` wins. */
const doors = (onOpen = () => {}, more = {}) =>
  defineGame({
    id: 'doors',
    players: ['solo'],
    actions: { left: {}, middle: {}, right: {} },
    endings: ['opened'],
    deal: ({ draw, players }) => draw(players.solo.hand, 1),
    activePlayers: () => ['solo'],
    moves: () => [{ type: 'left' }, { type: 'middle' }, { type: 'right' }],
    apply({ end }, { type }) {
      onOpen(type);
      end({ reason: 'opened', winners: type === 'left' ? ['solo'] : [] });
    },
    ...more,
  });

const misere = variantOf(doors(), {
  id: 'misere',
  outcome: (outcome) => ({ ...outcome, winners: outcome.winners.length > 0 ? [] : ['solo'] }),
});

it("learns to play for a variant's outcome", async () => {
  const bot = learnedBot(misere, await train(misere, { games: 2000, seed: 1 }));
  const [view, random] = [misere.view(misere.setup(), 'solo'), createRandom(1)];
  const choices = Array.from({ length: 100 }, () => bot(view, random).type);
  expect(choices.filter((type) => type === 'left').length).toBeLessThan(20);
});

it.each([{}, { rateMove: (_, { type }) => Number(type === 'left') }])(
  'neither trains nor measures with a move that a variant forbids: %o',
  async (more) => {
    const opened = new Set();
    const variant = variantOf(
      doors((type) => opened.add(type), more),
      { id: 'no-left', moves: (_, moves) => moves.filter(({ type }) => type !== 'left') },
    );
    await train(variant, { games: 50, seed: 1 });
    expect([...opened].sort()).toEqual(['middle', 'right']);
  },
);

it("takes a variant's worker, and not its original's", async () => {
  const on = (work) => train(misere, { games: 5, pool: { run: async (task) => work(task) } });
  expect(await on(trainingWorker(misere))).toMatchObject({ games: 5 });
  await expect(on(trainingWorker(doors()))).rejects.toThrow(/learning "misere", but .* "doors"/);
});
