import { heuristicBot } from 'standard-deck-rules/bots';
import { describe, expect, test } from 'vitest';
import { ohHell } from '../../src/classics/oh-hell';
import { after, cards, choices, known, plays, stacked } from './table';

const game = ohHell(4);
const bids = (text) => cards(text).map((tricks) => ({ type: 'bid', tricks: Number(tricks) }));
// North has A♠ K♠, east 2♠ 3♦, south 2♥ 4♦ and west 5♦ 6♦. Hearts are trumps.
const deck = stacked('AS 2S 2H 5D KS 3D 4D 6D 9H');
const at = (bid, play = '', rules = {}) =>
  after(game, game.setup({ deck, rules: { firstHand: 2, ...rules } }), [
    ...bids(bid),
    ...plays(play),
  ]);

describe("the dealer's hook", () => {
  test.each([
    ['1 0', true, [0, 1, 2]],
    ['1 0 0', true, [0, 2]],
    ['0 0 0', true, [0, 1]],
    ['1 0 1', true, [1, 2]],
    ['2 0 1', true, [0, 1, 2]],
    ['1 0 0', false, [0, 1, 2]],
  ])('after "%s", with hook %s, leaves %j', (bid, hook, left) => {
    expect(game.legalMoves(at(bid, '', { hook })).map(({ tricks }) => tricks)).toEqual(left);
  });

  test.each([
    [1, 'hook'],
    [3, 'bid-too-high'],
  ])('refuses %i as %s', (tricks, reason) => {
    const { details } = game.whyIllegal(at('1 0 0'), { type: 'bid', player: 'west', tricks });
    expect(details.reason).toBe(reason);
  });
});

test('players follow suit, and the lowest trump beats an ace', () => {
  expect(choices(game, at('1 0 0 0', 'AS'))).toEqual(['2S']);
  const state = at('1 0 0 0', 'AS 2S 2H 5D');
  expect(game.activePlayers(state)).toEqual(['south']);
  expect(known(game, state, 'hand', 'west').possible.join()).not.toContain('S');
});

test.each([
  [true, { north: 0, east: 10, south: 11, west: 1 }],
  [false, { north: 0, east: 10, south: 11, west: 0 }],
])('with missesScore %s, a deal scores %j', (missesScore, scores) => {
  const state = at('2 0 1 0', 'AS 2S 2H 5D 4D 6D KS 3D', { missesScore, oneRound: true });
  expect(game.outcome(state)).toEqual({ reason: 'higher-score', winners: ['south'], scores });
});

test('hands shrink and grow, as the deal moves left', () => {
  const three = ohHell(3);
  const deals = [];
  let state = three.setup({ seed: 1, rules: { firstHand: 3 } });
  while (!three.outcome(state)) {
    const { hand, roundsPlayed, activePlayers } = three.view(state, 'north');
    deals[roundsPlayed] ??= `${activePlayers[0]} ${hand.length}`;
    state = three.reducer(state, three.legalMoves(state)[0]);
  }
  expect(deals).toEqual(['north 3', 'east 2', 'west 1', 'north 2', 'east 3']);
});

test.each([
  [3, 10, 17],
  [4, 10, 12],
  [5, 10, 10],
  [6, 8, 8],
  [7, 7, 7],
])('%i players get %i cards, or at most %i', (count, usual, most) => {
  const sized = ohHell(count);
  const size = (rules) => sized.view(sized.setup({ seed: 1, rules }), 'west').hand.length;
  expect([sized.players.length, size({}), size({ firstHand: most })]).toEqual([count, usual, most]);
  expect(() => size({ firstHand: most + 1 })).toThrow(/firstHand/);
});

test.each([2, 8, 3.5, '4', undefined])('there is no game for %j', (count) => {
  expect(() => ohHell(count)).toThrow(expect.objectContaining({ code: 'invalid-options' }));
});

test.each([
  ['bids nothing on low cards', at('1'), { tricks: 0 }],
  ['trumps when it needs a trick', at('1 0 1 1', 'AS 2S'), { card: '2H' }],
  ['discards when it does not', at('1 0 0 0', 'AS 2S'), { card: '4D' }],
])('the heuristic %s', (_, state, move) => {
  const view = game.view(state, game.activePlayers(state)[0]);
  expect(heuristicBot(game)(view, () => 0)).toMatchObject(move);
});
