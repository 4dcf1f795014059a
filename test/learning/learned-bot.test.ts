import { variantOf } from '../../src';
import { build } from 'esbuild';
import { createRandom, crisisIn4D } from 'standard-deck-rules';
import { learnedBot } from 'standard-deck-rules/bots';
import { defineGame } from 'standard-deck-rules/define';
import { train } from 'standard-deck-rules/learning';
import { describe, expect, it } from 'vitest';
import { errorOf, viaJson } from '../support/helpers';
import { findSuit, shareOf } from './games';

const game = defineGame(findSuit);
const model = await train(game, { games: 2500, seed: 1 });
const views = Array.from({ length: 20 }, (_, seed) => game.view(game.setup({ seed }), 'solo'));
const movesOf = (bot) => views.map((view, seed) => bot(view, createRandom(seed)));
const withNetwork = (changes) => ({ ...model, network: { ...model.network, ...changes } });
const reversed = (value) =>
  value?.constructor === Object
    ? Object.fromEntries(
        Object.entries(value)
          .reverse()
          .map(([key, each]) => [key, reversed(each)]),
      )
    : value;

it('has learned from its wins alone, and has measured the gain that the rules give', () => {
  const isSpade = ({ card }) => card.endsWith('S');
  expect(shareOf(game, learnedBot(game, model), isSpade)).toBeGreaterThan(0.85);
  // Random play wins half the time, and the best play always.
  expect(model.result).toMatchObject({ against: 'random', verdict: 'better' });
  expect(Math.abs(model.result.gain.mean - 0.5)).toBeLessThan(0.15);
  expect(model.result.summary).toMatch(/^Better than random play: \+\d\d\.\d wins in 100 games/);
});

it('plays the same after a store that reorders fields, and adds its own', () => {
  const stored = { id: 7, ...reversed(viaJson(model)) };
  expect(movesOf(learnedBot(game, stored))).toEqual(movesOf(learnedBot(game, model)));
});

it('keeps to a narrowed list of moves', () => {
  const legalMoves = views[0].legalMoves.filter(({ card }) => card.endsWith('H'));
  expect(legalMoves).toContainEqual(
    learnedBot(game, model)({ ...views[0], legalMoves }, Math.random),
  );
});

it('refuses to move in a game that is over', () => {
  const over = game.reducer(game.setup({ seed: 0 }), views[0].legalMoves[0]);
  expect(errorOf(() => learnedBot(game, model)(game.view(over, 'solo'), Math.random)).code).toBe(
    'game-over',
  );
});

it('plays a variant as its original', () => {
  const copy = variantOf(game, { id: game.id, moves: (_, moves) => moves });
  expect(movesOf(learnedBot(copy, model))).toEqual(movesOf(learnedBot(game, model)));
});

it('survives new wording, a new house rule and new rules of thumb', () => {
  const rules = { ...findSuit.rules, extra: 1 };
  const later = defineGame({ ...findSuit, name: 'New', rules, rateMove: () => 0 });
  const view = later.view(later.setup({ seed: 0 }), 'solo');
  expect(learnedBot(later, model)(view, () => 0.5).card).toMatch(/S$/);
});

describe('a model that does not fit', () => {
  const { weights, moveKeys } = model.network;
  const reasonFor = (ofGame, given) => {
    const { code, message } = errorOf(() => learnedBot(ofGame, given));
    expect(code).toBe('invalid-options');
    return message;
  };

  it.each([
    ['nothing', undefined, /model must be a model, as train gives one; found nothing/],
    ['a promise', Promise.resolve(model), /must be awaited/],
    ['its text', JSON.stringify(model), /JSON\.parse/],
    ['a save', { format: 2, game: 'find-suit', deck: [] }, /must be a model/],
    ['a later format', { ...model, format: 2 }, /format 2, from a later release/],
    ['no result', { ...model, result: undefined }, /model\.result is missing/],
    ['weights cut short', withNetwork({ weights: weights.slice(0, -33) }), /is damaged/],
    ['a changed weight', withNetwork({ weights: weights.replace(/W/, 'X') }), /is damaged/],
    ['features out of order', withNetwork({ moveKeys: moveKeys.toReversed() }), /is damaged/],
    ['a feature that is no key', withNetwork({ moveKeys: [null] }), /moveKeys\.0 must be/],
    ['a million features', withNetwork({ moveKeys: Array(1e6).fill(1) }), /at most 4096/],
  ])('is refused as %s', (_, given, reason) => {
    expect(reasonFor(game, given)).toMatch(reason);
  });

  it.each([
    [{ id: 'other' }, /of the game "find-suit", not "other"/],
    [{ cards: undefined }, /the game's cards have changed/],
    [{ players: ['solo', 'more'] }, /the game's players and piles have changed/],
    [{ actions: { pass: {} } }, /actions have changed, and it no longer has the action "show"/],
  ])('is refused for a game changed by %o', (changes, reason) => {
    expect(reasonFor(defineGame({ ...findSuit, ...changes }), model)).toMatch(reason);
  });

  it('is refused without the rules of thumb that it learned with', async () => {
    const advised = await train(defineGame({ ...findSuit, rateMove: () => 0 }), {
      games: 5,
      seed: 1,
    });
    expect(reasonFor(game, advised)).toMatch(/rateMove, which is gone/);
  });

  it('is refused for a built-in game', () => {
    expect(reasonFor(crisisIn4D, model)).toMatch(/use expertBot/);
  });
});

it('leaves the trainer out of a bundle that only plays', async () => {
  const hasTrainer = async (contents) => {
    const stdin = { contents, resolveDir: '.' };
    const { outputFiles } = await build({
      stdin,
      bundle: true,
      minify: true,
      write: false,
      format: 'esm',
    });
    return /WebAssembly|teachCritic/.test(outputFiles[0].text);
  };
  expect(await hasTrainer("export * from './dist/bots.js'")).toBe(false);
  expect(await hasTrainer("export * from './dist/learning.js'")).toBe(true);
});
