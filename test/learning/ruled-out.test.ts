import { suitOf } from 'standard-deck-rules';
import { learnedBot } from 'standard-deck-rules/bots';
import { defineGame } from 'standard-deck-rules/define';
import { train } from 'standard-deck-rules/learning';
import { expect, it } from 'vitest';
import { findSuit, sayAtOnce, shareOf } from './games';

// Only a spade wins, so nothing but the rating could keep a learner from one.
const isSpade = ({ card }) => suitOf(card) === 'spades';
const noSpades = defineGame({
  ...findSuit,
  rateMove: (_, move) => (isSpade(move) ? -Infinity : 0),
});

it.each([
  ['with those ratings', noSpades],
  ['with other ratings', defineGame({ ...findSuit, rateMove: (_, move) => Number(isSpade(move)) })],
  ['with no ratings', defineGame(findSuit)],
])('a model trained %s makes no move that is rated -Infinity', async (_, trainedOn) => {
  const model = await train(trainedOn, { games: 200, seed: 1 });
  expect(shareOf(noSpades, learnedBot(noSpades, model), isSpade, { count: 50 })).toBe(0);
});

it('still learns where every move is rated -Infinity', async () => {
  const game = defineGame({ ...findSuit, rateMove: () => -Infinity });
  const model = await train(game, { games: 2500, seed: 1 });
  expect(shareOf(game, learnedBot(game, model), isSpade)).toBeGreaterThan(0.7);
});

it('obeys the rating among more moves than training weighs', async () => {
  const numbers = Array.from({ length: 100 }, (_, number) => number);
  const game = sayAtOnce(['solo'], numbers, ([said]) => ({ winners: said < 90 ? ['solo'] : [] }), {
    rateMove: (_, { what }) => (what < 90 ? -Infinity : 0),
  });
  const bot = learnedBot(game, await train(game, { games: 50, seed: 1 }));
  expect(shareOf(game, bot, ({ what }) => what < 90, { count: 50 })).toBe(0);
});
