import { advanceMatch, forfeitMatch, isOut, startMatch } from 'standard-deck-rules';
import { expect, test } from 'vitest';
import { handValue, holdem } from '../../src/classics/holdem';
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

/** One hand, with Ann on the button, and these stacks before the blinds. The fives are burnt. */
function deal(game, hands, board, stacks = []) {
  const [a, b, c, turn, river] = cards(board);
  const deck = stacked(`${hands} 5S ${a} ${b} ${c} 5H ${turn} 5D ${river}`);
  const state = structuredClone(game.setup({ deck, rules: { oneRound: true } }));
  stacks.forEach((stack, seat) => (state.data.chips[game.players[seat]] += stack - 100));
  return game.parseState(state);
}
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
  const short = bet(three, deal(three, 'AS AH KS KH QS QH', dry, [100, 17]), 'ann:10 ben:17');
  expect(options(three, short)).toEqual(['fold', 'call', ...range(25, 100)]);
  expect(options(three, bet(three, short, 'cat:call'))).toEqual(['fold', 'call']);
});

test('two short all-ins that come to a full raise reopen it', () => {
  const state = bet(four, deal(four, falling, dry, [14, 18]), 'dan:10 ann:14 ben:18 cat:call');
  expect(options(four, state)).toEqual(['fold', 'call', ...range(26, 100)]);
});

test('each all-in wins only what it matched, and what nobody matched goes back', () => {
  const start = deal(four, falling, dry, [10, 30, 60, 100]);
  const called = bet(four, start, 'dan:100 ann:call ben:call cat:call');
  expect(chipsOf(four, called)).toEqual([4 * 10, 3 * 20, 2 * 30, 40]);
});

test('the chips of a player who folds stay in the main pot and the side pot', () => {
  const start = deal(four, falling, dry, [10]);
  const state = bet(four, start, 'dan:20 ann:call ben:call cat:call ben:80 cat:fold dan:call');
  expect(chipsOf(four, state)).toEqual([40, 90 + 10 + 90, 80, 0]);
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
