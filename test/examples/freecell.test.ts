import { createRandom } from 'standard-deck-rules';
import { botFor, heuristicBot } from 'standard-deck-rules/bots';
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

const choice = (bot, state, seed = 1) => bot(freecell.view(state, 'player'), createRandom(seed));
const byThumb = (piles) => choice(heuristicBot(freecell), position(piles));

test('every level first sends home a card that nothing will need', () => {
  const state = position({ column: '9S AH | 8D | 9C | 5S | 5C | 5H | 5D | KS' });
  for (const level of ['easy', 'normal', 'hard'])
    for (const seed of [1, 2, 3, 4, 5, 6])
      expect(choice(botFor(freecell, level), state, seed)).toMatchObject(found('AH'));
});

test('with one free cell, the rules of thumb dig for the ace that one cell can reach', () => {
  const column = 'JS AS JH 9D | JC AH 9H | QS 5S | QC 5C | QH 5H | QD 5D | JD 9S | 9C';
  expect(byThumb({ column, cell: 'KS|KH|KD' })).toMatchObject(park('9H'));
});

test('the rules of thumb empty a cell before they fill another', () => {
  const column = 'JS 9D | JC 9H | QS 5S | QC 5C | QH 5H | QD 5D | JD KS | KC';
  expect(byThumb({ column, cell: '8S' })).toMatchObject({ type: 'build', card: '8S' });
});

test.each([1001, 1002])('hard solves deal %i, and never turns back', (number) => {
  const tables = [];
  let state = freecell.setup({ deck: numberedDeal(number) });
  while (!state.outcome) {
    tables.push(JSON.stringify(state.piles));
    state = freecell.reducer(state, choice(botFor(freecell, 'hard'), state));
  }
  expect(state.outcome.reason).toBe('cleared');
  expect(new Set(tables).size).toBe(tables.length);
});
