import { fullDeck } from 'standard-deck-rules';
import { expect, test } from 'vitest';
import { klondike } from '../../src/classics/klondike';
import { after, cards, known, laidOut, stacked } from './table';

const start = (rules) => klondike.setup({ deck: stacked(''), rules });
/** The cards that a position does not name lie face down in the last column. */
const position = (piles) => laidOut(klondike, piles, (state) => state.piles.faceDown[6]);
const play = (state, ...moves) => after(klondike, state, moves);
const build = (card, to) => ({ type: 'build', card, to });
const found = (card) => ({ type: 'found', card });
const draws = (count) => Array(count).fill({ type: 'draw' });
const redeal = { type: 'redeal' };
const offered = (state) =>
  klondike.legalMoves(state).map(({ type, card, to }) => [type, card, to].join(' ').trim());
const refusal = (state, move) => klondike.whyIllegal(state, { ...move, player: 'player' }).message;

test('the deal goes across in rows, each one shorter, with its first card face up', () => {
  const { piles, stack } = klondike.view(start(), 'player');
  expect(piles.column.flat()).toEqual(cards('AS 8S AH 6H 10H KH 2D'));
  expect(piles.faceDown.map(({ length }) => length)).toEqual([0, 1, 2, 3, 4, 5, 6]);
  expect(stack).toHaveLength(24);
});

test('columns go down in alternate colours, and only a king fills an empty one', () => {
  const state = position({ column: '9S 8H 7C | 10D | 10C | 9C | | QH | KD', waste: '6D 6H' });
  expect(offered(state).sort()).toEqual(
    ['build 6H 1', 'build 9S 2', 'build 9C 2', 'build 8H 4', 'build KD 5', 'redeal'].sort(),
  );
  expect(play(state, build('8H', 4)).piles.column.slice(0, 4)).toEqual(
    ['9S', '10D', '10C', '9C 8H 7C'].map(cards),
  );
  expect(refusal(state, build('9S', 3))).toContain('9♠ does not go on 10♣');
  expect(refusal(state, build('QH', 5))).toContain('only a king');
  expect(refusal(state, build('6D', 1))).toContain('6♦ is not free');
});

test('a card that is left bare is turned up', () => {
  const state = position({ column: '9S | 10D | | | | | KD', faceDown: '2C 5H' });
  const { column, faceDown } = play(state, build('9S', 2)).piles;
  expect([column[0], faceDown[0]]).toEqual([['5H'], ['2C']]);
});

test('a foundation takes the next of its suit, uncovered, and gives its top card back', () => {
  const state = position({ foundation: 'AS 2S', column: '3S 2H | 3D | AC | | | | 9D' });
  expect(offered(state)).toEqual(['found AC', 'build AC 1', 'build 2S 2']);
  expect(refusal(state, found('3S'))).toContain('has cards on it');
  expect(refusal(state, found('2H'))).toContain('not next');
  expect(play(state, build('2S', 2)).piles.foundation[0]).toEqual(['AS']);
});

test('drawing three offers the third, and takes what is left at the end', () => {
  const column = '| | | | | | 9D';
  const state = position({ stack: '5C AD AH AS', column, rules: { draw: 3 } });
  expect(offered(play(state, ...draws(1)))).toEqual(['found AD', 'draw']);
  expect(play(state, ...draws(2)).piles.waste).toEqual(cards('AS AH AD 5C'));
  expect(refusal(state, redeal)).toContain('must be drawn first');
  expect(() => start({ draw: 2 })).toThrow(/rules\.draw/);
});

test('the stock comes round in the same order, which the player then knows', () => {
  expect(known(klondike, start(), 'stack').cards).toEqual(Array(24).fill(null));
  const again = play(start(), ...draws(24), redeal);
  expect(known(klondike, again, 'stack').cards).toEqual(start().stack);
});

const giveUp = { type: 'give-up' };
const pass = [...draws(24), redeal];

test('after 60 moves without progress the player may give up, or play on', () => {
  const late = play(start(), ...pass, ...pass, ...draws(9));
  expect(() => play(late, giveUp)).toThrow('that takes 60 moves without progress');
  const outcome = klondike.outcome(play(late, ...draws(1), giveUp));
  expect(outcome).toEqual({ reason: 'gave-up', winners: [], scores: { player: 0 } });
  expect(klondike.outcome(play(late, ...draws(15), redeal, ...pass))).toBeNull();
});

test('a game is won after any number of looks through the stock', () => {
  const upToQueen = (suit) => fullDeck.filter((card) => card.endsWith(suit) && card[0] !== 'K');
  const foundation = [...'SHDC'].map((suit) => upToQueen(suit).join(' ')).join('|');
  const state = position({ foundation, column: 'KS | KH | KD', waste: 'KC' });
  const looks = Array.from({ length: 100 }, () => [redeal, ...draws(1)]).flat();
  const last = play(state, ...looks, ...cards('KS KH KD KC').map(found));
  expect(klondike.outcome(last).reason).toBe('cleared');
});

test('the longest game ends by itself', () => {
  const late = play({ ...start(), actionCount: 9998 }, ...draws(1));
  expect(klondike.outcome(late)).toBeNull();
  expect(klondike.outcome(play(late, ...draws(1))).reason).toBe('stuck');
});

test('a card turned up, one from the waste and a best score are progress, and no other move', () => {
  const state = position({
    foundation: 'AS 2S',
    column: '9S | 10D | 3H | AH | 9C | | 5D',
    faceDown: 'JC',
    waste: '4C',
    data: { idleMoves: 50, bestScore: 2 },
  });
  const idleAfter = (...moves) => play(state, ...moves).data.idleMoves;
  for (const move of [build('9S', 2), build('4C', 7), found('AH')]) expect(idleAfter(move)).toBe(0);
  expect(idleAfter(build('9C', 2), build('2S', 3), found('2S'))).toBe(53);
});

test('with no move at all, it is stuck at once', () => {
  const state = position({ column: '5S | 5C | 5H | 5D | 9S | 9C | 9H', waste: 'AS' });
  const outcome = klondike.outcome(play(state, found('AS')));
  expect(outcome).toEqual({ reason: 'stuck', winners: [], scores: { player: 1 } });
});

test('the last king wins', () => {
  const upToQueen = (suit) => fullDeck.filter((card) => card.endsWith(suit) && card[0] !== 'K');
  const foundation = [...'SHDC'].map((suit) => upToQueen(suit).join(' ')).join('|');
  const state = position({ foundation, column: 'KS | KH | KD', waste: 'KC' });
  expect(klondike.outcome(play(state, ...cards('KS KH KD KC').map(found)))).toEqual({
    reason: 'cleared',
    winners: ['player'],
    scores: { player: 52 },
  });
});
