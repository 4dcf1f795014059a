import { createRandom } from 'standard-deck-rules';
import { createSimulator } from 'standard-deck-rules/bots';
import { expect, test } from 'vitest';
import { handValue, holdem } from '../../src/classics/holdem';
import { choiceOf, choicesOfEasy } from './opponents';
import { after, cards, stacked } from './table';

const two = holdem(2);

/** Ann has the button and the first two cards. A number among the moves is a raise to it. */
function at(hands, board, moves, game = two) {
  const [a, b, c, turn, river] = cards(board);
  const deck = stacked(board ? `${hands} 5S ${a} ${b} ${c} 5H ${turn} 5D ${river}` : hands);
  const actions = cards(moves).map((type) => (+type ? { type: 'raise', to: +type } : { type }));
  return after(game, game.setup({ deck, rules: { oneRound: true } }), actions);
}
const moveAt = (hands, board, moves, game = two) => {
  const { to, type } = choiceOf(game, at(hands, board, moves, game));
  return to ?? type;
};
const typesOfEasy = (state) => choicesOfEasy(two, state).map(({ type }) => type);
const toRiver = 'call check check check check check';

test('a middling hand steals from the button, but folds first to act at a full table', () => {
  expect(moveAt('KS 7D', '', '')).toBe(5);
  expect(moveAt('2C 3C 2D 3D 2H 3H KS 7D', '', '', holdem(9))).toBe('fold');
  expect(moveAt('2C 3C 2D 3D 2H 3H AS QS', '', '', holdem(9))).toBe(5);
});

test('a short stack goes all-in or folds', () => {
  const short = holdem(2, { stacks: [12, 100] });
  expect([moveAt('AS 8D', '', '', short), moveAt('7S 2D', '', '', short)]).toEqual([12, 'fold']);
});

test('an all-in is called with queens, and not with a weak ace', () => {
  expect([moveAt('2C 3C QS QD', '', '100'), moveAt('2C 3C AS 6D', '', '100')]).toEqual([
    'call',
    'fold',
  ]);
});

test('a flush draw calls at a fair price only, and the same cards without it fold', () => {
  const board = 'KH QH 2C 3D 3S';
  expect(moveAt('AC AD 8H 7H', board, '6 call check 4')).toBe('call');
  expect(moveAt('AC AD 8H 7H', board, '6 call check 94')).toBe('fold');
  expect(moveAt('AC AD 8S 7S', board, '6 call check 4')).toBe('fold');
});

test('two pair is bet for value, but not when four of a suit lie on the board', () => {
  expect(moveAt('2D 3D KS 9S', 'KH 9H 2C 7D JC', toRiver)).toBe(3);
  expect(moveAt('2D 3D KS 9S', 'KH 9H 2H 7H JC', `${toRiver} check 40`)).toBe('fold');
});

test('even easy never folds the nuts, in its hand or on the board', () => {
  expect(typesOfEasy(at('2C 3C AS AD', '', '100'))).toEqual(['call']);
  expect(typesOfEasy(at('2C 3C 4D 7D', 'AS KH QD JC 10C', `${toRiver} check 98`))).toEqual([
    'call',
  ]);
});

test('even easy never calls on the river with a hand that cannot win or tie', () => {
  // Any other two cards make a better kicker than a three.
  const state = at('AC KC 3S 3H', '2S 2H 2D 2C 3D', `${toRiver} check 2`);
  expect(typesOfEasy(state)).not.toContain('call');
});

test('no level bluffs off its stack', () => {
  const state = at('AC AD 4S 3H', 'KH QD 9C 8S 2D', '6 call check 20 call check check');
  const moves = [...choicesOfEasy(two, state), choiceOf(two, state, 'hard')];
  expect(moves.filter(({ to }) => to > 20)).toEqual([]);
});

test('a big bet is imagined to come from a good hand, though not always', () => {
  const state = at('AC AD 4S 3H', 'KH QD 9C 8S 2D', '6 call check 30');
  const random = createRandom(1);
  const pair = handValue(cards('2S 2H 3D 4C 6C'));
  const paired = Array.from({ length: 60 }, () => {
    const { players, piles } = createSimulator(two, two.view(state, 'ben'), random).state();
    return handValue([...players.ann.hand, ...piles.board]) >= pair;
  }).filter(Boolean);
  // Two cards at random have a pair or better two times in five.
  expect(paired.length).toBeGreaterThan(42);
  expect(paired.length).toBeLessThan(60);
});
