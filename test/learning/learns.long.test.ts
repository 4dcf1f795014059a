import { createRandom, rankOf, suitOf } from 'standard-deck-rules';
import { learnedBot, randomBot, searchBot } from 'standard-deck-rules/bots';
import { defineGame, movesFor } from 'standard-deck-rules/define';
import { train } from 'standard-deck-rules/learning';
import { describe, expect, it } from 'vitest';
import { deepFreeze, viaJson } from '../support/helpers';
import { findSuit, highestCard, sayAtOnce, shareOf } from './games';
import { exploitability, kuhn, leduc } from './pokers';

const isOf = (suit) => (move) => suitOf(move.card) === suit;
const isHighest = ({ card }, { hand }) => rankOf(card) === Math.max(...hand.map(rankOf));

it('learns under the house rules that it is given, and minds no other', async () => {
  const game = defineGame(findSuit);
  const model = await train(game, { games: 2500, seed: 1, rules: { wanted: 'hearts' } });
  expect(model.rules).toEqual({ wanted: 'hearts', unused: false });
  const rules = { wanted: 'hearts', unused: true };
  expect(shareOf(game, learnedBot(game, model), isOf('hearts'), { rules })).toBeGreaterThan(0.85);
});

it('unlearns bad rules of thumb', async () => {
  const game = defineGame({ ...findSuit, rateMove: (_, move) => Number(isOf('hearts')(move)) });
  const model = await train(game, { games: 6000, seed: 1 });
  expect(model.result).toMatchObject({ against: 'heuristic', verdict: 'better' });
  expect(model.result.gain.mean).toBeGreaterThan(0.75);
});

it('says so when there is nothing to learn', async () => {
  const game = sayAtOnce(['a', 'b'], ['this', 'that'], () => ({ winners: ['a'] }));
  const { result } = await train(game, { games: 500, seed: 1 });
  expect(result).toMatchObject({ verdict: 'unclear', gain: { mean: 0 } });
  expect(result.summary).toMatch(/^It has learned nothing that clearly beats random play/);
});

it('learns a game of rounds for eight players in teams, who move at once', async () => {
  const players = [...'abcdefgh'];
  const game = highestCard(players, { teams: [players.slice(0, 4), players.slice(4)] });
  const bot = learnedBot(game, await train(game, { games: 400, seed: 1 }));
  for (const player of ['a', 'h'])
    expect(shareOf(game, bot, isHighest, { player })).toBeGreaterThan(0.8);
});

it('finds its way among hundreds of moves', async () => {
  const numbers = Array.from({ length: 300 }, (_, number) => number);
  const score = ([said]) => ({ winners: [], scores: { solo: -Math.abs(said - 100) } });
  const game = sayAtOnce(['solo'], numbers, score, { aim: 'score' });
  const bot = learnedBot(game, await train(game, { games: 3000, seed: 1 }));
  // Random play comes this near a quarter of the time.
  expect(
    shareOf(game, bot, ({ what }) => Math.abs(what - 100) < 40, { count: 50 }),
  ).toBeGreaterThan(0.55);
});

it('counts a shared win as a share', async () => {
  // Sharing is a sure win, worth half the prize. Daring wins all of it in three deals of four.
  const game = defineGame({
    ...findSuit,
    cards: undefined,
    players: ['solo', 'other'],
    actions: { share: {}, dare: {} },
    moves: () => [...movesFor('share'), ...movesFor('dare')],
    apply({ end, stack }, { type }) {
      const daring = suitOf(stack[0]) === 'clubs' ? ['other'] : ['solo'];
      end({ reason: 'shown', winners: type === 'share' ? ['solo', 'other'] : daring });
    },
  });
  const bot = learnedBot(game, await train(game, { games: 4000, seed: 1 }));
  expect(shareOf(game, bot, ({ type }) => type === 'dare')).toBeGreaterThan(0.75);
});

it('uses what it remembers of a card that is out of sight', async () => {
  const game = defineGame({
    ...findSuit,
    actions: { name: { suit: ['spades', 'hearts'] } },
    deal: ({ reveal, stack }) => reveal(stack.slice(-1)),
    moves: () => movesFor('name', { suit: ['spades', 'hearts'] }),
    apply: ({ end, stack }, { suit }) =>
      end({ reason: 'shown', winners: suitOf(stack.at(-1)) === suit ? ['solo'] : [] }),
  });
  const { result } = await train(game, { games: 4000, seed: 1 });
  expect(result.gain.mean).toBeGreaterThan(0.3);
});

it('does not lean on rules of thumb that read hidden cards', async () => {
  const topSuit = ({ stack }) => suitOf(stack.at(-1));
  const game = defineGame({
    ...findSuit,
    deal() {},
    actions: { name: { suit: ['spades', 'hearts'] } },
    moves: () => movesFor('name', { suit: ['spades', 'hearts'] }),
    apply: (table, { suit }) =>
      table.end({ reason: 'shown', winners: topSuit(table) === suit ? ['solo'] : [] }),
    rateMove: (table, { suit }) => Number(topSuit(table) === suit),
  });
  const { result, network } = await train(game, { games: 1500, seed: 1 });
  expect(network.isAdvised).toBe(false);
  // Nobody who sees only a view can do better than a guess, or worse.
  expect(Math.abs(result.gain.mean)).toBeLessThan(0.15);
});

it('mixes its moves in rock, paper, scissors', async () => {
  const signs = ['rock', 'paper', 'scissors'];
  const winnerOf = ([a, b]) => [[], ['a'], ['b']][(signs.indexOf(a) - signs.indexOf(b) + 3) % 3];
  const scoresOf = (winners) => (player) => Number(winners.includes(player));
  const outcomeOf = (said) => ({ winners: winnerOf(said), scores: scoresOf(winnerOf(said)) });
  const game = sayAtOnce(['a', 'b'], signs, outcomeOf, { aim: 'score' });
  const bot = learnedBot(game, await train(game, { games: 4000, seed: 1 }));
  for (const sign of signs)
    expect(Math.abs(shareOf(game, bot, ({ what }) => what === sign) - 1 / 3)).toBeLessThan(0.2);
});

it('finds the known best responses to random play', () => {
  expect(exploitability(kuhn, randomBot(kuhn))).toBeCloseTo(0.917, 2);
  expect(exploitability(leduc, randomBot(leduc))).toBeCloseTo(4.747, 2);
});

it('leaves a best response far less in Kuhn poker than random play does', async () => {
  const model = await train(kuhn, { games: 6000, seed: 1 });
  // Against random play it gains 0.917.
  expect(exploitability(kuhn, learnedBot(kuhn, model))).toBeLessThan(0.6);
});

describe('going on from a model', () => {
  const game = defineGame(findSuit);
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
    expect(winsOf(model)).toBeGreaterThan(0.85);
  });

  it('gets better', async () => {
    const from = await train(game, { games: 20, seed: 1, rules: { wanted: 'hearts' } });
    expect(winsOf(from)).toBeLessThan(0.7);
    expect(winsOf(await train(game, { games: 5000, seed: 1, from }))).toBeGreaterThan(0.85);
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
  expect(Math.abs(result.gain.mean - 1 / 8)).toBeLessThan(0.07);
});

it('is not overrun by huge data, or by a game too long to record', async () => {
  const fields = Array.from({ length: 500 }, (_, at) => [`field${at}`, at]);
  const long = defineGame({
    ...findSuit,
    data: { ...Object.fromEntries(fields), left: 2000 },
    apply: (table, move) => --table.data.left > 0 || findSuit.apply(table, move),
  });
  const controller = new AbortController();
  const onProgress = ({ games }) => games > 2 && controller.abort();
  const model = await train(long, { seed: 1, signal: controller.signal, onProgress });
  expect(model.decisions).toBeLessThan(2000 * model.games);
  expect(() => learnedBot(long, viaJson(model))).not.toThrow();
});

it("serves as a search's policy", async () => {
  // The first of two moves only chooses whether to go on, so its worth is what the policy makes of the second.
  const twoSteps = defineGame({
    ...findSuit,
    aim: 'score',
    actions: { ...findSuit.actions, settle: {}, dare: {} },
    data: { hasDared: false },
    moves: (table) =>
      table.data.hasDared ? findSuit.moves(table) : [{ type: 'settle' }, { type: 'dare' }],
    apply({ data, end }, { type, card }) {
      data.hasDared = true;
      const solo = type === 'settle' ? 8 : card?.endsWith('S') ? 10 : -100;
      if (type !== 'dare') end({ reason: 'shown', winners: [], scores: { solo } });
    },
  });
  const learned = await train(twoSteps, { games: 6000, seed: 1 });
  const view = twoSteps.view(twoSteps.setup({ seed: 0 }), 'solo');
  const choose = (policy) => searchBot(twoSteps, { iterations: 40, policy })(view, createRandom(1));
  expect(choose('random').type).toBe('settle');
  expect(choose(learnedBot(twoSteps, learned)).type).toBe('dare');
});
