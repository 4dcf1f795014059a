import { createRandom } from 'standard-deck-rules';
import { heuristicBot } from 'standard-deck-rules/bots';
import { expect, test } from 'vitest';
import { oneSuitSpider, spider, twoSuitSpider } from '../../src/classics/spider';
import { after, cards, laidOut } from './table';

/** By default, the cards that a position does not name lie face down in the last column. */
const position = (piles, rest = (state) => state.piles.faceDown[9]) => laidOut(spider, piles, rest);
const play = (state, ...moves) => after(spider, state, moves);
const move = (card, from, to) => ({ type: 'move', card, from, to });
const deal = { type: 'deal' };
const offered = (state) => spider.legalMoves(state).map(({ type, card }) => card ?? type);
const refusal = (state, action) =>
  spider.whyIllegal(state, { ...action, player: 'player' }).message;
/** Seven columns on which nothing in these tests can be built. */
const blocked = 'KH | KH | KD | KD | KC | KC | KS';
const stock = 'AH 2H 2D 2D 4C 4C 4H 4H 4D 4D';
const kingToTwo = 'KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S';

test('the deal is four columns of six and six of five, and leaves five deals', () => {
  const state = spider.setup({ deck: spider.shuffle(createRandom(1)) });
  const { piles, stack } = spider.view(state, 'player');
  expect(piles.faceDown.map(({ length }) => length)).toEqual([5, 5, 5, 5, 4, 4, 4, 4, 4, 4]);
  expect(piles.column.map(({ length }) => length)).toEqual(Array(10).fill(1));
  expect(stack).toHaveLength(50);
});

test.each([
  [4, ['6S']],
  [2, ['7C', '6S']],
  [1, ['8H', '7C', '6S']],
])('with %i suits, the runs on 8H 7C 6S start at %j', (suits, starts) => {
  const state = position({ column: `8H 7C 6S | | 3D | ${blocked}`, rules: { suits } });
  const moves = spider.legalMoves(state).filter(({ from }) => from === 1);
  expect(moves.map(({ card }) => card)).toEqual(starts);
});

test('a run goes on the next rank up in any suit, and no king goes on an ace', () => {
  const state = position({ column: `9C 8H 7H | 9S | AD | ${blocked}` });
  expect(offered(state)).toEqual(['8H']);
  expect(play(state, move('8H', 1, 2)).piles.column[1]).toEqual(cards('9S 8H 7H'));
  expect(refusal(state, move('9C', 1, 2))).toContain('not its run');
  expect(refusal(state, move('7H', 1, 2))).toContain('next rank up');
  expect(refusal(state, move('7H', 2, 1))).toContain('not face up in column 2');
});

test('of twins in a column, the upper ones move', () => {
  const state = position({ column: `8H 7H 3C 8H 7H | 9S | AD | ${blocked}` });
  expect(play(state, move('8H', 1, 2)).piles.column[0]).toEqual(cards('8H 7H 3C'));
});

test('a deal covers every column, once the empty ones are filled', () => {
  const state = position({ column: `9C 5H | | AD | ${blocked}`, stack: stock });
  expect(refusal(state, deal)).toContain('fill every column');
  const dealt = play(state, move('5H', 1, 2), deal);
  expect(dealt.piles.column.map((column) => column.at(-1))).toEqual(cards(stock).reverse());
  expect(refusal(dealt, deal)).toContain('stock is empty');
});

test('with too few cards to fill the columns, a deal is allowed', () => {
  const column = `${kingToTwo} | AS | 3H 3H 3D 3D 3C 3C`;
  const state = position(
    { column, stack: `${stock} 5H 5H 5D 5D 6C 6C 6H 6H 6D 6D` },
    ({ piles }) => piles.runs,
  );
  expect(offered(state)).not.toContain('deal');
  expect(offered(play(state, move('AS', 2, 1)))).toContain('deal');
});

test('a run from king to ace leaves, by a move or a deal, and bares the card beneath', () => {
  const column = `${kingToTwo} | AS | 3D | ${blocked}`;
  const state = position({ column, faceDown: '6C', stack: `${stock.slice(3)} AS` });
  for (const action of [move('AS', 2, 1), deal]) {
    const { piles } = play(state, action);
    expect([piles.runs.length, piles.column[0]]).toEqual([13, ['6C']]);
  }
});

test('a run of mixed suits stays, and with no move left it is stuck', () => {
  const state = position({ column: `${kingToTwo} | 9D AH | 6D | ${blocked}` });
  const outcome = spider.outcome(play(state, move('AH', 2, 1)));
  expect(outcome).toEqual({ reason: 'stuck', winners: [], scores: { player: 11 } });
});

test('after 100 moves without progress the player may give up, or play on to the longest game', () => {
  const state = position({ column: `9C 8H | 9S | AD | ${blocked}` });
  const shuttle = Array.from({ length: 100 }, (_, n) => move('8H', 1 + (n % 2), 2 - (n % 2)));
  const giveUp = { type: 'give-up' };
  const late = play(state, ...shuttle.slice(0, 99));
  expect(() => play(late, giveUp)).toThrow('that takes 100 moves without progress');
  const idle = play(late, shuttle[99]);
  expect(spider.outcome(play(idle, giveUp))).toMatchObject({ reason: 'gave-up', winners: [] });
  expect(spider.outcome(play(idle, ...shuttle))).toBeNull();
  expect(spider.outcome(play({ ...idle, actionCount: 9900 }, ...shuttle)).reason).toBe('stuck');
});

test('the eighth run wins', () => {
  const state = position({ column: `${kingToTwo} | AS` }, ({ piles }) => piles.runs);
  expect(spider.outcome(play(state, move('AS', 2, 1)))).toEqual({
    reason: 'cleared',
    winners: ['player'],
    scores: { player: 104 },
  });
});

test.each([
  ['S', oneSuitSpider],
  ['HS', twoSuitSpider],
])('the easier deck of %s has 104 cards of those suits alone', (suits, game) => {
  const deck = game.shuffle(createRandom(1));
  expect([...new Set(deck.map((card) => card.at(-1)))].sort().join('')).toBe(suits);
  expect(deck.filter((card) => card === 'KS')).toHaveLength(8 / suits.length);
  expect(game.setup({ deck }).stack).toHaveLength(50);
});

test('the rules of thumb deal, and do not empty the column that they have filled for it', () => {
  const column = '9C 8H | | KH | KH | KD | KD | KC | KC | KS | KS';
  const state = position({ column, stack: stock }, ({ piles }) => piles.runs);
  const view = spider.view(play(state, move('8H', 1, 2)), 'player');
  expect(heuristicBot(spider)(view, createRandom(1)).type).toBe('deal');
});
