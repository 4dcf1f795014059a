import { crisisIn4D } from 'standard-deck-rules';
import { learnedBot } from 'standard-deck-rules/bots';
import { defineGame } from 'standard-deck-rules/define';
import { train } from 'standard-deck-rules/learning';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { viaJson } from '../support/helpers';
import { findSuit, highestCard } from './games';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const game = defineGame(findSuit);
const small = { games: 300, seed: 'small' };
const model = await train(game, small);

it('gives plain JSON, with what it was trained under', () => {
  expect(viaJson(model)).toEqual(model);
  expect(model).toMatchObject({ format: 1, game: 'find-suit', rules: game.defaultRules, ...small });
  expect(model.decisions).toBe(300);
});

it('repeats exactly, even without WebAssembly', async () => {
  vi.stubGlobal('WebAssembly', undefined);
  expect(await train(game, small)).toEqual(model);
});

it('records a seed of its own, which repeats the run', async () => {
  const [first, second] = [await train(game, { games: 9 }), await train(game, { games: 9 })];
  expect(second.network).not.toEqual(first.network);
  expect(await train(game, { games: 9, seed: first.seed })).toEqual(first);
});

it.each([1, 13])('counts whole games, and stops at %i', async (games) => {
  const model = await train(highestCard(['a', 'b']), { games, seed: 1 });
  // Each of two players makes one choice in each of three rounds.
  expect(model).toMatchObject({ games, decisions: 6 * games });
});

it("reports its progress, and last the model's own result", async () => {
  const reports = [];
  const model = await train(game, {
    ...small,
    onProgress: (each) => reports.push(each),
  });
  const counts = reports.map(({ games }) => games);
  expect(new Set(counts).size).toBeGreaterThan(1);
  expect(counts).toEqual(counts.toSorted((a, b) => a - b));
  expect(reports.at(-1)).toMatchObject({ games: small.games, result: model.result });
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

describe('stopping', () => {
  it('gives a model that plays, even if the signal had aborted already', async () => {
    const model = await train(game, { signal: AbortSignal.abort() });
    expect(model).toMatchObject({ games: 0, result: { deals: 0, verdict: 'unclear' } });
    const view = game.view(game.setup(), 'solo');
    expect(view.legalMoves).toContainEqual(learnedBot(game, viaJson(model))(view, Math.random));
  });

  it('keeps what it has learned, and its figure, on an abort', async () => {
    const controller = new AbortController();
    let stopped;
    const onProgress = ({ games, result }) => {
      if (result.verdict !== 'better') return;
      stopped ??= games;
      controller.abort();
    };
    const model = await train(game, {
      games: 5000,
      seed: 1,
      signal: controller.signal,
      onProgress,
    });
    expect(model.games).toBe(stopped);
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
  [{ ...game, reducer: (...given) => game.reducer(...given) }, /variantOf/],
])('refuses a game that is not a definition as it stands', async (other, message) => {
  const refusal = { code: 'invalid-options', message: expect.stringMatching(message) };
  await expect(train(other, small)).rejects.toMatchObject(refusal);
});
