// What each game shows at a round's end must be that round's last facts.
import { displayOf } from 'standard-deck-rules/define';
import { roundEndOf } from 'standard-deck-rules/ui';
import { expect, test } from 'vitest';
import { euchre } from '../../src/classics/euchre';
import { ginRummy } from '../../src/classics/gin-rummy';
import { holdem } from '../../src/classics/holdem';
import { spades } from '../../src/classics/spades';
import { after, stacked } from './table';

const valuesOf = (facts) => Object.fromEntries(facts.map(({ label, value }) => [label, value]));

/** The facts, of the table and under each player's name, at the end of the round that `choose` plays. */
function factsAtEnd(game, start, choose = (moves) => moves[0]) {
  let [state, view] = [start, null];
  for (let count = 0; !view && count < 200; count++) {
    const action = choose(game.legalMoves(state));
    view = roundEndOf(game, state, action, game.players[1]);
    state = game.reducer(state, action);
  }
  const { facts, playerFacts } = displayOf(game, view);
  const seats = game.players.map((player) => [player, valuesOf(playerFacts[player])]);
  return { ...valuesOf(facts), ...Object.fromEntries(seats) };
}

test("hold'em shows the whole pot, and the chips after the payout", () => {
  const game = holdem(3);
  const start = game.setup({ deck: stacked('AS AH KS KH QS QH 5S 2C 7D 9H 5H JS 5D 3C') });
  const allIn = after(game, start, [{ type: 'raise', to: 100 }, { type: 'fold' }]);
  const facts = factsAtEnd(game, allIn, (moves) => moves.find(({ type }) => type === 'call'));
  expect(facts).toMatchObject({ Pot: 201, ben: { Chips: 99 }, cat: { Chips: 0 } });
  expect(facts.ann).toEqual({ Chips: 201, Button: true });
});

test("hold'em shows the big blind of the hand that ended", () => {
  const game = holdem(2);
  const fifth = after(
    game,
    game.setup({ seed: 1, rules: { handsPerLevel: 5 } }),
    Array(4).fill({ type: 'fold' }),
  );
  expect(factsAtEnd(game, fifth)['Big blind']).toBe(2);
});

test.each([false, true])('Gin shows deadwood as it is scored, with oneRound %s', (oneRound) => {
  // Ben lays 2♠, 3♠, 7♠ and 9♠ off, and 31 of his 52 is left.
  const deck = stacked('4S 5S 6S 9H 9D 9C JC QC KC KD 2S 3S 7S 9S AH 3H 5H 2D 10D KH 8H');
  const taken = after(ginRummy, ginRummy.setup({ deck, rules: { oneRound } }), [{ type: 'take' }]);
  const knock = { type: 'knock', player: 'ann', card: 'KD' };
  expect(factsAtEnd(ginRummy, taken, () => knock)).toMatchObject({
    Deadwood: 31,
    ann: { Deadwood: 8 },
    ben: { Deadwood: 31 },
  });
});

test("Spades shows the bags with this deal's among them", () => {
  // North holds every spade, and takes all 13 tricks on a joint bid of 6.
  const start = spades.setup({ deck: stacked(''), rules: { oneRound: false } });
  const facts = factsAtEnd(
    spades,
    start,
    (moves) => moves.find(({ tricks }) => tricks === 3) ?? moves[0],
  );
  expect(facts).toMatchObject({ north: { Tricks: '13 of 3', Bags: 7 }, east: { Bags: 0 } });
});

test('Euchre shows the dealer of the deal that ended', () => {
  const facts = factsAtEnd(euchre, euchre.setup({ seed: 1 }));
  expect(euchre.players.filter((player) => facts[player].Dealer)).toEqual(['west']);
});
