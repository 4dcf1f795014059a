import { crisisIn4D } from 'standard-deck-rules';
import { learnedBot } from 'standard-deck-rules/bots';
import { defineGame, movesFor } from 'standard-deck-rules/define';
import { train } from 'standard-deck-rules/learning';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { deepFreeze, viaJson } from '../support/helpers';
import { findSuit, highestCard, shareOf } from './games';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const game = defineGame(findSuit);
const small = { games: 300, seed: 'small' };

it('gives plain JSON, with what it was trained under', async () => {
  const model = await train(game, small);
  expect(viaJson(model)).toEqual(model);
  expect(model).toMatchObject({ format: 1, game: 'find-suit', rules: game.defaultRules, ...small });
  expect(model.decisions).toBe(300);
});

it('repeats exactly, with WebAssembly or without, and not for another seed', async () => {
  const model = await train(game, small);
  expect(await train(game, small)).toEqual(model);
  expect((await train(game, { ...small, seed: 2 })).network).not.toEqual(model.network);
  vi.stubGlobal('WebAssembly', undefined);
  expect(await train(game, small)).toEqual(model);
});

it('records a seed of its own, which repeats the run', async () => {
  const model = await train(game, { games: 50 });
  expect(await train(game, { games: 50, seed: model.seed })).toEqual(model);
});

it.each([1, 2, 9, 77])('counts whole games, and stops at %i', async (games) => {
  const model = await train(highestCard(['a', 'b']), { games, seed: 1 });
  // Each of two players makes one choice in each of three rounds.
  expect(model).toMatchObject({ games, decisions: 6 * games });
});

it("reports its progress, and last the model's own result", async () => {
  const reports = [];
  const model = await train(game, {
    ...small,
    games: 1000,
    onProgress: (each) => reports.push(each),
  });
  const counts = reports.map(({ games }) => games);
  expect(new Set(counts).size).toBeGreaterThan(3);
  expect(counts).toEqual(counts.toSorted((a, b) => a - b));
  expect(reports.at(-1)).toMatchObject({ games: 1000, result: model.result });
});

it('measures on deals that it did not train on', async () => {
  const timesPlayed = new Map();
  const watched = defineGame({
    ...findSuit,
    cards: undefined,
    apply(table, move) {
      const deal = table.stack.join();
      timesPlayed.set(deal, (timesPlayed.get(deal) ?? 0) + 1);
      findSuit.apply(table, move);
    },
  });
  await train(watched, small);
  // Training plays a deal once, and a measure twice: by the model, and by its yardstick.
  const times = [...timesPlayed.values()];
  expect(times.filter((each) => each === 1)).toHaveLength(small.games);
  expect(Math.max(...times)).toBe(2);
});

describe('going on from a model', () => {
  const winsOf = (model) =>
    shareOf(game, learnedBot(game, model), ({ card }) => card.endsWith('H'), {
      rules: model.rules,
    });

  it('keeps what it knew, its rules and its counts, and leaves it unchanged', async () => {
    const from = deepFreeze(
      await train(game, { games: 2500, seed: 1, rules: { wanted: 'hearts' } }),
    );
    const model = await train(game, { games: 300, seed: 1, from });
    expect(model).toMatchObject({ games: 2800, rules: { wanted: 'hearts' } });
    expect(winsOf(model)).toBeGreaterThan(0.97);
  });

  it('gets better', async () => {
    const from = await train(game, { games: 20, seed: 1, rules: { wanted: 'hearts' } });
    expect(winsOf(from)).toBeLessThan(0.7);
    expect(winsOf(await train(game, { games: 5000, seed: 1, from }))).toBeGreaterThan(0.95);
  });
});

describe('stopping', () => {
  it('gives a model that plays, even if the signal had aborted already', async () => {
    const model = await train(game, { signal: AbortSignal.abort() });
    expect(model).toMatchObject({ games: 0, result: { deals: 0, verdict: 'unclear' } });
    const view = game.view(game.setup(), 'solo');
    expect(view.legalMoves).toContainEqual(learnedBot(game, viaJson(model))(view, Math.random));
  });

  it('keeps what it has learned, and its figure, on an abort', async () => {
    const controller = new AbortController();
    const onProgress = ({ games }) => games > 2500 && controller.abort();
    const model = await train(game, { seed: 1, signal: controller.signal, onProgress });
    expect(model.games).toBeLessThan(3000);
    expect(model.result.verdict).toBe('better');
  });

  it('lets timers run, and stops within a game that goes on and on, where the clock stands still', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    let actions = 0;
    const endless = defineGame({ ...findSuit, longestGame: 100_000, apply: () => void actions++ });
    await train(endless, { signal: AbortSignal.timeout(1) });
    expect(actions).toBeLessThan(10_000);
  });

  it('stops when its seconds are up, before its games are', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const onProgress = () => vi.advanceTimersByTime(1000);
    const model = await train(game, { seconds: 3, games: 1e9, seed: 1, onProgress });
    expect(model.games).toBeLessThan(1000);
  });
});

it('takes a game that its learner never ends as lost, not as faulty', async () => {
  const stalling = defineGame({
    ...findSuit,
    longestGame: 3,
    actions: { wait: {}, win: {} },
    moves: () => [...movesFor('wait'), ...movesFor('win')],
    apply: ({ end }, { type }) => type === 'win' && end({ reason: 'shown', winners: ['solo'] }),
  });
  const { result } = await train(stalling, { games: 2000, seed: 1 });
  // Random play waits three times running in one game of eight.
  expect(result.gain.mean).toBeCloseTo(1 / 8, 1);
});

it('is not overrun by huge data, or by a game too long to record', async () => {
  const fields = Array.from({ length: 500 }, (_, at) => [`field${at}`, at]);
  const long = defineGame({
    ...findSuit,
    data: { ...Object.fromEntries(fields), left: 4000 },
    apply: (table, move) => --table.data.left > 0 || findSuit.apply(table, move),
  });
  const controller = new AbortController();
  const onProgress = ({ games }) => games > 3 && controller.abort();
  const model = await train(long, { seed: 1, signal: controller.signal, onProgress });
  expect(model.decisions).toBeLessThan(4000 * model.games);
  expect(() => learnedBot(long, viaJson(model))).not.toThrow();
});

it("rejects with the author's own error", async () => {
  const fault = new TypeError('a slip in the rules');
  const apply = () => {
    throw fault;
  };
  await expect(train(defineGame({ ...findSuit, apply }), small)).rejects.toBe(fault);
});

it.each([
  [{ games: 0 }, /games must be a whole number/],
  [{ games: 1.5 }, /games must be a whole number/],
  [{ seconds: '5' }, /seconds must be a number above 0/],
  [{ seconds: NaN }, /seconds must be a number above 0/],
  [{ seed: 0.5 }, /seed must be/],
  [{ rules: { wnated: 'hearts' } }, /wnated/],
  [{ minutes: 5 }, /minutes/],
  [{ onProgress: true }, /onProgress must be a function/],
  [{ signal: new AbortController() }, /signal must be an AbortSignal/],
  [{ from: {} }, /from must be a model/],
])('refuses the options %o', async (options, message) => {
  const refusal = { code: 'invalid-options', message: expect.stringMatching(message) };
  await expect(train(game, options)).rejects.toMatchObject(refusal);
});

it.each([
  [crisisIn4D, /is not one, so use expertBot/],
  [{ ...game, reducer: (...given) => game.reducer(...given) }, /train its original/],
])('refuses a game that is not a definition as it stands', async (other, message) => {
  const refusal = { code: 'invalid-options', message: expect.stringMatching(message) };
  await expect(train(other, small)).rejects.toMatchObject(refusal);
});
