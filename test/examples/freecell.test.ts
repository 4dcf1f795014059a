import { expect, test } from 'vitest';
import { freecell, numberedDeal } from '../../src/classics/freecell';
import { reasonAgainst } from './hands';
import { after, cards, laidOut } from './table';

/** By default, the cards that a position does not name lie at the bottom of the last column. */
const position = (piles) => laidOut(freecell, piles, (state) => state.piles.column[7]);
const play = (state, ...moves) => after(freecell, state, moves);
const reason = (state, move) => reasonAgainst(freecell, state, move);
const build = (card, to) => ({ type: 'build', card, to });
const park = (card) => ({ type: 'park', card });
const found = (card) => ({ type: 'found', card });

test.each([
  [1, 'JD 2D 9H JC 5D 7H 7C 5H'],
  [617, '7D AD 5C 3S 5S 8C 2D AH'],
])('deal %i begins %s', (number, row) => {
  const { column } = freecell.setup({ deck: numberedDeal(number) }).piles;
  expect(column.map(([card]) => card)).toEqual(cards(row));
  expect(column.map(({ length }) => length)).toEqual([7, 7, 7, 7, 6, 6, 6, 6]);
});

test.each([0, 1.5, 2 ** 31, NaN, '1'])('there is no deal %j', (number) => {
  expect(() => numberedDeal(number)).toThrow(expect.objectContaining({ code: 'invalid-options' }));
});

test('a run is as long as the free cells and one, doubled for each other empty column', () => {
  const run = '9S 8H 7C 6D';
  const full = position({ column: `${run} | 10D | 8D | 2S | 2C | 2H | 2D | 3C`, cell: 'KS|KH|KD' });
  expect([reason(full, build('7C', 3)), reason(full, build('9S', 2))]).toEqual([
    undefined,
    'too-many',
  ]);
  const spaced = position({ column: `${run} | 10D | | 2S | 2C | 2H | 2D | 3C`, cell: 'KS|KH|KD' });
  expect(play(spaced, build('9S', 2)).piles.column[1]).toEqual(cards(`10D ${run}`));
  expect([reason(spaced, build('7C', 3)), reason(spaced, build('8H', 3))]).toEqual([
    undefined,
    'too-many',
  ]);
});

test('a cell holds one card, and a foundation keeps its own', () => {
  const state = position({ column: '5S 9H | 3H | 2S | 9C', cell: 'KS||KD|KC', foundation: 'AS' });
  const parked = play(state, park('9H'));
  expect(parked.piles.cell[1]).toEqual(['9H']);
  expect(
    [park('5S'), park('KS'), build('AS', 5), found('3H'), build('5S', 4)].map((move) =>
      reason(parked, move),
    ),
  ).toEqual(['no-cell', 'in-cell', 'not-free', 'not-next', 'does-not-fit']);
  expect(reason(state, park('5S'))).toBe('not-free');
});

test('with inSuit, a card goes only on its own suit', () => {
  const state = position({ column: '5S | 6S | 6H', rules: { inSuit: true } });
  expect([reason(state, build('5S', 2)), reason(state, build('5S', 3))]).toEqual([
    undefined,
    'does-not-fit',
  ]);
});

test('it is stuck with no move left, and may be given up after 60 moves without progress', () => {
  const jammed = position({ column: '5S 3C | 5C | 5H | 5D | 9S | 9C | 9H | 9D', cell: 'KS|KH|KD' });
  expect(freecell.outcome(play(jammed, park('3C'))).reason).toBe('stuck');
  const late = position({ column: '5S | AS', data: { idleMoves: 59 } });
  const giveUp = { type: 'give-up' };
  expect(reason(late, giveUp)).toBe('too-soon');
  expect(freecell.outcome(play(late, park('5S'), giveUp)).reason).toBe('gave-up');
  expect(reason(play(late, park('5S'), found('AS')), giveUp)).toBe('too-soon');
});

test('the last king wins', () => {
  const foundation = [...'SHDC']
    .map((suit) => cards('A 2 3 4 5 6 7 8 9 10 J Q').join(`${suit} `) + suit)
    .join('|');
  const state = position({ foundation, column: 'KS | KH | KD', cell: 'KC' });
  expect(freecell.outcome(play(state, ...cards('KS KH KD KC').map(found)))).toEqual({
    reason: 'cleared',
    winners: ['player'],
    scores: { player: 52 },
  });
});
