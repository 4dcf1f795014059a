import {
  advanceMatch,
  forfeitMatch,
  isOut,
  loadMatch,
  saveMatch,
  startMatch,
} from 'standard-deck-rules';
import { describeEvents } from 'standard-deck-rules/text';
import { expect, test } from 'vitest';
import { bestHand, handValue, holdem } from '../../src/classics/holdem';
import { cards, known, stacked } from './table';

const [two, three, four] = [holdem(2), holdem(3), holdem(4)];
const seen = (game, state) => game.view(state, 'spectator');
const value = (text) => handValue(cards(text));

/** Takes moves such as `ann:call` and `ben:20`, a raise to 20. */
const bet = (game, state, text) =>
  cards(text).reduce((now, move) => {
    const [player, type] = move.split(':');
    const to = Number(type);
    return game.reducer(now, to ? { player, type: 'raise', to } : { player, type });
  }, state);

/** One hand, with Ann on the button. The fives are burnt. */
function deal(game, hands, board, rules = {}) {
  const [a, b, c, turn, river] = cards(board);
  const deck = stacked(`${hands} 5S ${a} ${b} ${c} 5H ${turn} 5D ${river}`);
  return game.setup({ deck, rules: { oneRound: true, ...rules } });
}
const withStacks = (...stacks) => holdem(stacks.length, { stacks });
const told = (game, state, player, type, to) =>
  describeEvents(game, game.events(state, { player, type, ...(to && { to }) }, 'spectator'));
const chipsOf = (game, state) => Object.values(seen(game, state).data.chips);
const options = (game, state) => game.legalMoves(state).map((move) => move.to ?? move.type);
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => from + step);
const dry = '2C 7D 9H JS 3C';
const falling = 'AS AH KS KH QS QH 4S 4H';

test('hands rank as in poker', () => {
  const rising = [
    '7S 5H 4D 3C 2C', 'QS KH AD 2C 3C', 'AS KH QD JC 9C', '2S 2H 5D 4C 3C', '2S 2H AD 4C 3C',
    '3S 3H 5D 4C 2C', 'KS KH QD QC AC', 'AS AH 2D 2C 3C', 'AS AH 2D 2C 4C', '2S 2H 2D 4C 3C',
    'AS 2H 3D 4C 5C', '2H 3D 4C 5C 6S', '10S JH QD KC AC', '7C 5C 4C 3C 2C', 'AC 6C 4C 3C 2C',
    '2S 2H 2D AC AS', '3S 3H 3D 2C 2S', '2S 2H 2D 2C 3S', 'AC 2C 3C 4C 5C', '10C JC QC KC AC',
  ].map(value); // prettier-ignore
  rising.slice(1).forEach((better, at) => expect(better).toBeGreaterThan(rising[at]));
});

test.each([
  ['KS KH 9D 9C 4S 4H 2C', 'KS KH 9D 9C 4S'],
  ['KS KH KD 9C 9S 9H AC', 'KS KH KD 9C 9S'],
  ['8S 8H 8D 8C 3S 3H QC', '8S 8H 8D 8C QC'],
  ['4H 5H 6H 7H 8S 9S KH', '4H 5H 6H 7H KH'],
  ['4H 5H 6H 7H 8H 9S AH', '4H 5H 6H 7H 8H'],
  ['AS 2H 3D 4C 5C 6S', '2H 3D 4C 5C 6S'],
])('the best five of %s are %s', (all, best) => {
  expect(value(all)).toBe(value(best));
});

test('the blinds follow the button, and the big blind may raise a call', () => {
  const start = deal(four, falling, dry);
  expect(chipsOf(four, start)).toEqual([100, 99, 98, 100]);
  expect(options(four, start)).toEqual(['fold', 'call', ...range(4, 100)]);
  const limped = bet(four, start, 'dan:call ann:call ben:call');
  expect(options(four, limped)).toEqual(['check', ...range(4, 100)]);
  const flop = bet(four, limped, 'cat:check');
  expect(seen(four, flop)).toMatchObject({
    activePlayers: ['ben'],
    piles: { board: cards('2C 7D 9H') },
  });
  expect(options(four, flop)).toEqual(['check', ...range(2, 98)]);
});

test('heads-up, the button posts the small blind, and acts first only before the flop', () => {
  const start = two.setup({ seed: 1 });
  expect(chipsOf(two, start)).toEqual([99, 98]);
  expect(two.activePlayers(bet(two, start, 'ann:call ben:check'))).toEqual(['ben']);
  const next = seen(two, bet(two, start, 'ann:fold'));
  expect(next).toMatchObject({ activePlayers: ['ben'], totals: { ann: -1, ben: 1 } });
  expect(next.data.bets).toEqual({ ann: 2, ben: 1 });
});

test('the blinds double', () => {
  const start = two.setup({ seed: 1, rules: { handsPerLevel: 5 } });
  const fifth = bet(two, start, 'ann:fold ben:fold ann:fold ben:fold');
  expect(seen(two, fifth).data.bets).toEqual({ ann: 1, ben: 2 });
  expect(seen(two, bet(two, fifth, 'ann:fold')).data.bets).toEqual({ ann: 4, ben: 2 });
});

test('a raise is by at least the last one, and a refusal says so', () => {
  const raised = bet(three, deal(three, 'AS AH KS KH QS QH', dry), 'ann:10');
  const why = (move) => three.whyIllegal(raised, { player: 'ben', ...move }).message;
  expect(why({ type: 'raise', to: 17 })).toContain('from 18 to 100');
  expect(why({ type: 'raise', to: 18.5 })).toContain('a whole number');
  expect(why({ type: 'check' })).toContain('9 to call');
});

test('a short all-in reopens the betting only for those who have not acted', () => {
  const game = withStacks(100, 17, 100);
  const short = bet(game, deal(game, 'AS AH KS KH QS QH', dry), 'ann:10 ben:17');
  expect(options(game, short)).toEqual(['fold', 'call', ...range(25, 100)]);
  expect(options(game, bet(game, short, 'cat:call'))).toEqual(['fold', 'call']);
});

test('two short all-ins that come to a full raise reopen it', () => {
  const game = withStacks(14, 18, 100, 100);
  const state = bet(game, deal(game, falling, dry), 'dan:10 ann:14 ben:18 cat:call');
  expect(options(game, state)).toEqual(['fold', 'call', ...range(26, 100)]);
});

test('each all-in wins only what it matched, and what nobody matched goes back', () => {
  const game = withStacks(10, 30, 60, 100);
  const start = deal(game, falling, dry);
  const called = bet(game, start, 'dan:100 ann:call ben:call cat:call');
  expect(chipsOf(game, called)).toEqual([4 * 10, 3 * 20, 2 * 30, 40]);
});

test('the chips of a player who folds stay in the main pot and the side pot', () => {
  const game = withStacks(10, 100, 100, 100);
  const start = deal(game, falling, dry);
  const state = bet(game, start, 'dan:20 ann:call ben:call cat:call ben:80 cat:fold dan:call');
  expect(chipsOf(game, state)).toEqual([40, 90 + 10 + 90, 80, 0]);
});

test("odd chips go round from the button's left", () => {
  const start = deal(four, '2S 3H 2H 3S 2D 3D 4S 4H', '10C JC QC KC AC');
  // Ben leaves 2 in a pot of 17 that three share.
  const state = bet(
    four,
    start,
    'dan:call ann:call ben:call cat:check ben:check cat:3 dan:call ann:call ben:fold',
  );
  const end = bet(four, state, 'cat:check dan:check ann:check cat:check dan:check ann:check');
  expect(chipsOf(four, end)).toEqual([95 + 5, 98, 95 + 6, 95 + 6]);
});

test('a hand that wins unopposed is not shown, and a showdown is', () => {
  const raised = bet(two, deal(two, 'AS AH KS KH', dry), 'ann:100');
  const shown = (move) => known(two, bet(two, raised, move), 'hand', 'ann').certain;
  expect(shown('ben:fold')).toEqual([]);
  expect(shown('ben:call')).toEqual(['AS', 'AH']);
});

test('a player with no chips is out, though not while all-in, and two play on heads-up', () => {
  const deck = stacked('AS AH KS KH QS QH 5S 2C 7D 9H 5H JS 5D 3C');
  const allIn = bet(three, three.setup({ deck }), 'ann:100');
  expect(isOut(three, allIn, 'ann')).toBe(false);
  const next = bet(three, allIn, 'ben:call cat:fold');
  expect(isOut(three, next, 'ben')).toBe(true);
  expect(seen(three, next).data).toMatchObject({
    button: 'cat',
    turn: 'cat',
    bets: { ann: 2, ben: 0, cat: 1 },
  });
});

test('a player who has forfeited folds', () => {
  const raised = advanceMatch(three, startMatch(three, { seed: 1 }), {
    player: 'ann',
    type: 'raise',
    to: 10,
  });
  const { state } = forfeitMatch(three, raised, 'ben', 'resigned');
  expect(seen(three, state).players.ben.hand).toEqual([]);
});

test.each([
  ['7S 5H KD 3C 2C 9D JH', 'KD JH 9D 7S 5H', 'high-card', 'king high'],
  ['6S 6H KD 3C 2C 9D JH', '6H 6S KD JH 9D', 'pair', 'a pair of sixes'],
  ['KS KH 9D 9C 4S 4H 5C', 'KH KS 9C 9D 5C', 'two-pair', 'two pair, kings and nines'],
  ['2S 2H 2D AC 9C', '2D 2H 2S AC 9C', 'three-of-a-kind', 'three twos'],
  ['AS 2H 3D 4C 5C KS QS', '5C 4C 3D 2H AS', 'straight', 'a straight, five high'],
  ['4H 5H 6H 7H 8S 9S KH', 'KH 7H 6H 5H 4H', 'flush', 'a flush, king high'],
  ['AS AH 3S 3H 3D 2C 2D', '3D 3H 3S AH AS', 'full-house', 'a full house, threes over aces'],
  ['8S 8H 8D 8C 3S 3H QC', '8C 8D 8H 8S QC', 'four-of-a-kind', 'four eights'],
  ['AC 2C 3C 4C 5C 6S', '5C 4C 3C 2C AC', 'straight-flush', 'a straight flush, five high'],
  ['9C 10C JC QC KC AC', 'AC KC QC JC 10C', 'straight-flush', 'a royal flush'],
])('the best hand in %s is %s', (all, five, kind, name) => {
  const best = bestHand(cards(all));
  const ranks = (list) => list.map((card) => card.slice(0, -1));
  expect(best).toMatchObject({ kind, name });
  expect(ranks(best.cards)).toEqual(ranks(cards(five)));
  expect(best.cards.toSorted()).toEqual(cards(five).toSorted());
});

test.each([
  ['a text for a hand', () => handValue('AS KS')],
  ['a repeated card', () => value('AS AS KD QC 2H')],
  ['eight cards', () => value('AS 2S 3S 4S 5S 6S 7S 8S')],
  ['a misspelt card', () => value('As Ks Qs Js Ts'), 'invalid-card'],
  ['a best hand of four', () => bestHand(cards('AS KD QC 2H'))],
  ['eleven seats', () => holdem(11)],
  ['too few stacks', () => holdem(3, { stacks: [5, 5] })],
  ['an empty stack', () => withStacks(5, 0)],
  ['half a chip', () => two.setup({ rules: { ante: 0.5 } })],
  ['a small blind above the big', () => two.setup({ rules: { smallBlind: 3 } })],
])('refuses %s', (_, call, code = 'invalid-options') => {
  expect(call).toThrow(expect.objectContaining({ code }));
});

test('a save opens only with the stacks that it was played from', () => {
  const save = saveMatch(withStacks(50, 70), startMatch(withStacks(50, 70), { seed: 1 }));
  expect(chipsOf(withStacks(50, 70), loadMatch(withStacks(50, 70), save).state)).toEqual([49, 68]);
  expect(() => loadMatch(two, save)).toThrow(/holdem-2/);
});

test('ten play for millions, and any whole raise is allowed', () => {
  const ten = holdem(10);
  const rules = { chips: 18_000_000, smallBlind: 75_000, bigBlind: 150_000 };
  const start = ten.setup({ seed: 1, rules });
  expect(options(ten, start)).toEqual(expect.arrayContaining([300_000, 375_000, 18_000_000]));
  expect(seen(ten, bet(ten, start, 'dan:1234567')).data.toMatch).toBe(1_234_567);
  const tooSmall = { player: 'dan', type: 'raise', to: 299_999 };
  expect(ten.whyIllegal(start, tooSmall).details.reason).toBe('raise-size');
});

test("the big blind's ante is dead: it is no part of a call, and is never given back", () => {
  const game = withStacks(100, 100, 25);
  const start = deal(game, 'AS AH KS KH QS QH', dry, { bigBlindAnte: 5 });
  expect(chipsOf(game, start)).toEqual([100, 99, 18]);
  expect(chipsOf(game, bet(game, start, 'ann:20 ben:fold cat:call'))).toEqual([126, 99, 0]);
});

test('a big blind who is all-in for the ante can win only that', () => {
  const game = withStacks(100, 100, 3);
  const start = deal(game, 'QS QH KS KH AS AH', dry, { bigBlindAnte: 5 });
  expect(chipsOf(game, bet(game, start, 'ann:100 ben:call'))).toEqual([0, 200, 3]);
});

test('a player who is short of the ante wins that much from each', () => {
  const game = withStacks(2, 100, 100);
  const start = deal(game, 'AS AH KS KH QS QH', dry, { ante: 5 });
  const end = bet(game, start, 'ben:fold');
  expect(chipsOf(game, end)).toEqual([6, 94, 102]);
  expect(game.outcome(end).winners).toEqual(['ann']);
});

test('a bet is called a bet, a call has its amount, and an all-in is said so', () => {
  const flop = bet(two, deal(two, 'AS AH KS KH', dry), 'ann:call ben:check');
  expect(told(two, flop, 'ben', 'raise', 6)).toEqual(['Ben bets 6']);
  const faced = bet(two, flop, 'ben:6');
  expect(told(two, faced, 'ann', 'call')[0]).toBe('Ann calls 6');
  expect(told(two, faced, 'ann', 'raise', 98)).toEqual(['Ann raises to 98 and is all-in']);
  expect(told(two, faced, 'ann', 'fold').slice(0, 3)).toEqual([
    'Ann folds',
    'Ben takes back 6, uncalled',
    'Ben wins the pot of 4',
  ]);
});

test('each pot has its winner and hand', () => {
  const game = withStacks(10, 30, 60, 100);
  const start = deal(game, 'AS 4D KS KH KD KC 6S 6H', '2C 3D 5C JS 9H');
  const lines = told(game, bet(game, start, 'dan:100 ann:call ben:call'), 'cat', 'call');
  expect(lines.filter((line) => / (wins|takes) /.test(line))).toEqual([
    'Dan takes back 40, uncalled',
    'Ann wins the main pot of 40 with a straight, five high',
    'Ben wins 30 from side pot 1 with a pair of kings',
    'Cat wins 30 from side pot 1 with a pair of kings',
    'Cat wins side pot 2 of 60 with a pair of kings',
  ]);
});
