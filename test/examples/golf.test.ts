import { createRandom } from 'standard-deck-rules';
import { heuristicBot } from 'standard-deck-rules/bots';
import { displayOf } from 'standard-deck-rules/define';
import { expect, test } from 'vitest';
import { golf } from '../../src/classics/golf';
import { after, cards, choices, laidOut, plays, stacked } from './table';

// Unshuffled, the columns end in 5S 10S 2H 7H QH 4D 9D, the waste is 10D, and the stack runs from
// JD to KD and then from AC to KC.
const start = (rules) => golf.setup({ deck: stacked(''), rules });
const draws = (count) => Array(count).fill({ type: 'draw' });
const refusal = (state, move) => golf.whyIllegal(state, { ...move, player: 'golfer' }).message;

test('an exposed card goes one rank up or down, in any suit', () => {
  expect(choices(golf, start())).toEqual(['9D', 'draw']);
  expect(choices(golf, after(golf, start(), plays('9D')))).toEqual(['10S', '8D', 'draw']);
  expect(refusal(start(), { type: 'play', card: 'JS' })).toContain('not on top of a column');
  expect(refusal(start(), { type: 'play', card: '5S' })).toContain('not one rank from');
});

test('nothing goes on a king, unless ranks wrap around', () => {
  const strict = after(golf, start(), draws(3));
  expect(choices(golf, strict)).toEqual(['draw']);
  expect(refusal(strict, { type: 'play', card: 'QH' })).toContain('nothing goes on a king');
  expect(choices(golf, after(golf, start({ wrapAround: true }), draws(3)))).toEqual(['QH', 'draw']);
});

test('a king goes on an ace only when ranks wrap around', () => {
  const moves = [...draws(4), ...plays('2H AH')];
  expect(choices(golf, after(golf, start(), moves))).toEqual(['draw']);
  expect(choices(golf, after(golf, start({ wrapAround: true }), moves))).toEqual(['KS', 'draw']);
});

test('with no play and no stack, the columns count against the player', () => {
  const outcome = golf.outcome(after(golf, start(), [...plays('9D'), ...draws(16)]));
  expect(outcome).toEqual({ reason: 'stuck', winners: [], scores: { golfer: -34 } });
  expect(golf.describeOutcome(outcome)).toBe('Stuck, with 34 left');
});

test('play goes on after the last draw', () => {
  const state = after(golf, start({ wrapAround: true }), draws(16));
  expect(choices(golf, state)).toEqual(['QH']);
  expect(refusal(state, { type: 'draw' })).toContain('the stock is empty');
});

test('clearing the columns wins, and scores the stack', () => {
  const run =
    '2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS JH 10H 9H 8H 7H 6H 5H 4H 3H 2H AH ' +
    '2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD JC 10C';
  const deck = stacked(`${cards(run).reverse().join(' ')} AS`);
  expect(golf.outcome(after(golf, golf.setup({ deck }), plays(run)))).toEqual({
    reason: 'cleared',
    winners: ['golfer'],
    scores: { golfer: 16 },
  });
});

test('the facts count the cards left in the columns', () => {
  const view = golf.view(after(golf, start(), plays('9D')), 'golfer');
  expect(displayOf(golf, view).facts).toEqual([{ label: 'Left to clear', value: 34 }]);
});

test.each([
  ['start the longer run', '7S', '6H | 8H | 5S | 5C | 9S | 10S | JS', '8H'],
  ['follow a run down into a column', '7S', '4D 5D 6H | 8H | 9S', '6H'],
  ['shorten the taller column', '7S', '2S 2H 6H | 8H', '6H'],
  ['be rid of a queen, which has only a jack to go on', 'JS', '10H | QH', 'QH'],
])('the rules of thumb %s', (_, waste, column, card) => {
  const view = golf.view(
    laidOut(golf, { waste, column }, ({ stack }) => stack),
    'golfer',
  );
  for (const seed of [1, 2, 3])
    expect(heuristicBot(golf)(view, createRandom(seed)).card).toBe(card);
});
