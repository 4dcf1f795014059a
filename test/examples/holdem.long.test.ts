import { createRandom, fullDeck } from 'standard-deck-rules';
import { heuristicBot, randomBot } from 'standard-deck-rules/bots';
import { combinations } from 'standard-deck-rules/define';
import { expect, test } from 'vitest';
import { handValue, holdem } from '../../src/classics/holdem';
import { cards } from './table';

/** From high card to straight flush: the worst hand, and the known numbers of values and of hands. */
const classes = [
  ['7S 5H 4D 3C 2C', 1277, 1_302_540],
  ['2S 2H 5D 4C 3C', 2860, 1_098_240],
  ['3S 3H 2D 2C 4C', 858, 123_552],
  ['2S 2H 2D 4C 3C', 858, 54_912],
  ['AS 2H 3D 4C 5C', 10, 10_200],
  ['7C 5C 4C 3C 2C', 1277, 5108],
  ['2S 2H 2D 3C 3S', 156, 3744],
  ['2S 2H 2D 2C 3S', 156, 624],
  ['AC 2C 3C 4C 5C', 10, 40],
];
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

test('the 2,598,960 hands have 7,462 values, with the known counts in each class', () => {
  const counts = new Map();
  const extend = (hand, from) => {
    if (hand.length === 5) {
      const value = handValue(hand);
      counts.set(value, (counts.get(value) ?? 0) + 1);
    } else for (let at = from; at < 52; at++) extend([...hand, fullDeck[at]], at + 1);
  };
  extend([], 0);
  expect([counts.size, sum([...counts.values()])]).toEqual([7462, 2_598_960]);
  const floors = [...classes.map(([worst]) => handValue(cards(worst))), Infinity];
  const found = classes.map(([worst], at) => {
    const within = [...counts].filter(([value]) => value >= floors[at] && value < floors[at + 1]);
    return [worst, within.length, sum(within.map(([, count]) => count))];
  });
  expect(found).toEqual(classes);
});

test.each([6, 7])('%i cards are worth their best five', (size) => {
  const [game, random] = [holdem(2), createRandom(size)];
  for (let deal = 0; deal < 20_000; deal++) {
    const hand = game.shuffle(random).slice(0, size);
    expect(handValue(hand)).toBe(Math.max(...combinations(hand, 5).map(handValue)));
  }
});

test.each([2, 3, 6, 10])('chips are conserved among %i, until one has them all', (count) => {
  const game = holdem(count);
  // The last only folds and checks, until the blinds put it all-in.
  const bots = [randomBot(game), heuristicBot(game), (view) => view.legalMoves[0]];
  for (let seed = 0; seed < 9; seed++) {
    const random = createRandom(seed);
    let state = game.setup({
      seed,
      rules: { handsPerLevel: 5, ante: seed % 2, bigBlindAnte: seed >> 2 },
    });
    while (!game.outcome(state)) {
      const view = game.view(state, game.activePlayers(state)[0]);
      state = game.reducer(state, bots[seed % 3](view, random));
      const { data, totals } = game.view(state, 'spectator');
      const held = game.players.map((player) => data.chips[player] + data.staked[player]);
      expect(held).toEqual(game.players.map((player) => 100 + totals[player]));
      expect(sum(held)).toBe(100 * count);
      expect(
        Object.values(data.chips).every((chips) => Number.isInteger(chips) && chips >= 0),
      ).toBe(true);
    }
    const { winners, scores } = game.outcome(state);
    expect(winners.map((winner) => scores[winner])).toEqual([100 * (count - 1)]);
  }
});
