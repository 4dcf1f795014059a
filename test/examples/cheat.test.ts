import { createRandom } from 'standard-deck-rules';
import { botFor, createSimulator, heuristicBot } from 'standard-deck-rules/bots';
import { expect, test } from 'vitest';
import { cheat } from '../../src/classics/cheat';
import { holding, reasonAgainst } from './hands';
import { choiceOf, choicesOfEasy } from './opponents';
import { after, cards, stacked } from './table';

const game = cheat(3);
const lay = (text, rank = 'A') => ({ type: 'lay', cards: cards(text), rank });
const [accept, challenge] = [{ type: 'accept' }, { type: 'challenge' }];
const play = (state, ...moves) => after(game, state, moves);
const position = (hands, more) => holding(game, hands, { rest: 'pile', ...more });
const sizes = (state) => game.players.map((player) => state.players[player].hand.length);

test('any one to four cards are one move, even from a hand of fifty', () => {
  const state = position(`${stacked('').slice(2).join(' ')} | AS | 2S`);
  const reason = (move) => reasonAgainst(game, state, move);
  expect(reason(lay('KC 3S 9D 4H'))).toBeUndefined();
  expect([lay(''), lay('3S 4S 5S 6S 7S'), lay('AS'), lay('3S', '3')].map(reason)).toEqual([
    'one-to-four',
    'one-to-four',
    'not-held',
    'wrong-rank',
  ]);
});

test('aces follow kings, and with upOrDown so may queens and kings', () => {
  const due = (upOrDown) => {
    const state = position('5S | 6S | 7S', { data: { rank: 'K' }, rules: { upOrDown } });
    return game.legalMoves(state).map(({ rank }) => rank);
  };
  expect([due(false), due(true)]).toEqual([['A'], ['Q', 'K', 'A']]);
});

test('a challenge is secret until all have chosen', () => {
  const laid = play(position('AS 5S | 6S | 7S'), lay('AS'));
  expect(game.activePlayers(laid)).toEqual(['ben', 'cat']);
  expect(game.view(play(laid, challenge), 'cat')).toEqual(game.view(play(laid, accept), 'cat'));
});

test('one false card makes a lie, and a true claim costs the challenger who is next in turn', () => {
  const state = position('6S | AS AH 5S 4S | 7S', { data: { turn: 'ben' } });
  expect(sizes(play(state, lay('AS 5S'), accept, challenge))).toEqual([1, 50, 1]);
  expect(sizes(play(state, lay('AS AH'), challenge, challenge))).toEqual([1, 2, 49]);
  expect(sizes(play(state, lay('AS 5S'), accept, accept))).toEqual([1, 2, 1]);
});

test('the last cards win only if they are accepted or true', () => {
  const winners = (card, answer) =>
    game.outcome(play(position(`${card} | 6S | 7S`), lay(card), answer, accept))?.winners;
  expect([winners('5S', accept), winners('AS', challenge), winners('5S', challenge)]).toEqual([
    ['ann'],
    ['ann'],
    undefined,
  ]);
});

test('the rules of thumb challenge what they know to be false, and a last claim', () => {
  const answer = (state) => heuristicBot(game)(game.view(state, 'ben'), createRandom(1)).type;
  expect(answer(play(position('AS 5S 9S | AH AD AC | 7S'), lay('AS 5S')))).toBe('challenge');
  expect(answer(play(position('AS 5S 9S | AH 6S | 7S'), lay('AS 5S')))).toBe('accept');
  expect(answer(play(position('AS | AH 6S | 7S'), lay('AS')))).toBe('challenge');
  // Ben has laid the aces himself, as queens.
  const early = position('5S 9S | AS AH AD AC 6S | 7S 8S', { data: { turn: 'ben', rank: 'J' } });
  const moves = [lay('AS AH AD AC', 'Q'), accept, accept, lay('7S', 'K'), accept, accept];
  expect(answer(play(early, ...moves, lay('5S')))).toBe('challenge');
});

const answersOfAll = (state) =>
  [...choicesOfEasy(game, state), choiceOf(game, state, 'hard')].map(({ type }) => type);

test('no level accepts an ace while holding all four, or a claim that would win', () => {
  for (const [hands, laid] of [
    ['5S 9S | AS AH AD AC | 7S', '5S'],
    ['AS | 6S 8S | 7S', 'AS'],
  ])
    expect(answersOfAll(play(position(hands), lay(laid)))).toEqual(['challenge', 'challenge']);
});

test('no level challenges a claim that it knows to be true', () => {
  const others = stacked('2S 2H 6S 8S').slice(4);
  // Ann takes back her two twos in full view, and is next to claim twos.
  const start = position(`2S 2H | 6S 8S | ${others.join(' ')}`, { rules: { upOrDown: true } });
  const moves = [
    lay('2S 2H'),
    challenge,
    accept,
    lay('6S'),
    accept,
    accept,
    lay('7S'),
    accept,
    accept,
  ];
  expect(answersOfAll(play(start, ...moves, lay('2S 2H', '2')))).toEqual(['accept', 'accept']);
});

test('a lie is one card, whose rank comes round last, or one that clears the way out', () => {
  // Of three players, whoever claims aces then claims fours, sevens, tens and kings.
  const laid = (hand) => [...choiceOf(game, position(`${hand} | 6S | 8S`)).cards].sort();
  expect(laid('4S KS 7S')).toEqual(['KS']);
  expect(laid('AS 7S KS')).toEqual(['AS']);
  expect(laid('AS 4S KS')).toEqual(['AS', 'KS']);
  expect(laid('AS KS')).toEqual(['AS']);
});

test.each(['easy', 'normal'])('three %s bots finish in a human length', (level) => {
  const bot = botFor(game, level);
  for (let seed = 0; seed < 4; seed++) {
    const [table, random] = [createSimulator(game, game.setup({ seed })), createRandom(seed)];
    for (let actions = 0; actions < 600 && !table.outcome(); actions++)
      table.apply(bot(table.view(table.activePlayers()[0]), random));
    expect(table.outcome()?.reason).toBe('went-out');
  }
});
