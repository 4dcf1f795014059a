import { rankOf, suitOf } from 'standard-deck-rules';
import { learnedBot, randomBot } from 'standard-deck-rules/bots';
import { defineGame, movesFor } from 'standard-deck-rules/define';
import { train } from 'standard-deck-rules/learning';
import { expect, it } from 'vitest';
import { findSuit, highestCard, sayAtOnce, shareOf } from './games';
import { exploitability, kuhn, leduc } from './pokers';

const isOf = (suit) => (move) => suitOf(move.card) === suit;
const isHighest = ({ card }, { hand }) => rankOf(card) === Math.max(...hand.map(rankOf));

it('learns from its wins alone, and measures the gain that the rules give', async () => {
  const game = defineGame(findSuit);
  const model = await train(game, { games: 2500, seed: 1 });
  expect(shareOf(game, learnedBot(game, model), isOf('spades'))).toBeGreaterThan(0.97);
  // Random play wins half the time, and the best play always.
  expect(model.result).toMatchObject({ against: 'random', verdict: 'better' });
  expect(model.result.gain.mean).toBeCloseTo(0.5, 1);
  expect(model.result.summary).toMatch(/^Better than random play: \+[45]\d\.\d wins in 100 games/);
});

it('learns under the house rules that it is given, and minds no other', async () => {
  const game = defineGame(findSuit);
  const model = await train(game, { games: 2500, seed: 1, rules: { wanted: 'hearts' } });
  expect(model.rules).toEqual({ wanted: 'hearts', unused: false });
  const rules = { wanted: 'hearts', unused: true };
  expect(shareOf(game, learnedBot(game, model), isOf('hearts'), { rules })).toBeGreaterThan(0.97);
});

it('unlearns bad rules of thumb', async () => {
  const game = defineGame({ ...findSuit, rateMove: (_, move) => Number(isOf('hearts')(move)) });
  const model = await train(game, { games: 6000, seed: 1 });
  expect(model.result).toMatchObject({ against: 'heuristic', verdict: 'better' });
  expect(model.result.gain.mean).toBeGreaterThan(0.9);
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
  expect(
    shareOf(game, bot, ({ what }) => Math.abs(what - 100) < 40, { count: 50 }),
  ).toBeGreaterThan(0.9);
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
  expect(shareOf(game, bot, ({ type }) => type === 'dare')).toBeGreaterThan(0.9);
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
  const { result } = await train(game, { games: 3000, seed: 1 });
  expect(result.gain.mean).toBeGreaterThan(0.44);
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
  expect(Math.abs(result.gain.mean)).toBeLessThan(0.05);
});

it('mixes its moves in rock, paper, scissors', async () => {
  const signs = ['rock', 'paper', 'scissors'];
  const winnerOf = ([a, b]) => [[], ['a'], ['b']][(signs.indexOf(a) - signs.indexOf(b) + 3) % 3];
  const scoresOf = (winners) => (player) => Number(winners.includes(player));
  const outcomeOf = (said) => ({ winners: winnerOf(said), scores: scoresOf(winnerOf(said)) });
  const game = sayAtOnce(['a', 'b'], signs, outcomeOf, { aim: 'score' });
  const bot = learnedBot(game, await train(game, { games: 8000, seed: 1 }));
  for (const sign of signs)
    expect(Math.abs(shareOf(game, bot, ({ what }) => what === sign) - 1 / 3)).toBeLessThan(0.12);
});

it('finds the known best responses to random play', () => {
  expect(exploitability(kuhn, randomBot(kuhn))).toBeCloseTo(0.917, 2);
  expect(exploitability(leduc, randomBot(leduc))).toBeCloseTo(4.747, 2);
});

it('bluffs well enough in Kuhn poker that a best response gains little', async () => {
  const model = await train(kuhn, { games: 20_000, seed: 1 });

  expect(exploitability(kuhn, learnedBot(kuhn, model))).toBeLessThan(1 / 6);
});
