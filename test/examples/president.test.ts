import { rankOf } from 'standard-deck-rules';
import { expect, test } from 'vitest';
import { president } from '../../src/classics/president';
import { holding, movesIn, reasonAgainst } from './hands';
import { after, stacked } from './table';

const game = president(4);
const moves = (text) => movesIn(text, ['play', 'give']);
const play = (state, text) => after(game, state, moves(text));
const reason = (state, text) => reasonAgainst(game, state, moves(text)[0]);
const position = (hands, rules) => holding(game, hands, { rules, data: { turn: 'ann' } });
const hands = '5S 5H 9C | 5D 5C 4S 4H 2S 2H | AS AH 7C | KS KH 3D';

test('the holder of 3♣ leads, and may not pass', () => {
  const state = game.setup({ deck: stacked('AS AH 3C') });
  expect(game.activePlayers(state)).toEqual(['cat']);
  expect(reason(state, 'pass')).toBe('must-lead');
});

test('a set is answered by as many of one higher rank, and twos are high', () => {
  const state = play(position(hands), 'play 5S 5H');
  const tries = ['2S', '2S 4S', '4S 4H', '5D 5C', 'AS AH', '2S 2H'];
  expect(tries.map((cards) => reason(state, `play ${cards}`))).toEqual([
    'set-size',
    'one-rank',
    'too-low',
    'too-low',
    'not-held',
    undefined,
  ]);
  const other = play(position(hands, { twosHigh: false, equalRanks: true }), 'play 5S 5H');
  expect([reason(other, 'play 2S 2H'), reason(other, 'play 5D 5C')]).toEqual([
    'too-low',
    undefined,
  ]);
});

test.each([
  [false, 'ben', 4],
  [true, 'cat', 0],
])('with passIsFinal %s, %s is next after an early pass', (passIsFinal, next, inTrick) => {
  const state = play(position(hands, { passIsFinal }), 'play 5S 5H, pass, play AS AH, pass, pass');
  expect([game.activePlayers(state), state.piles.trick.length]).toEqual([[next], inTrick]);
});

test('when nobody beats a last card, the next player who is still in leads', () => {
  const state = play(position('2S | 4S 5S | 6S 7S | 8S 9S'), 'play 2S, pass, pass, pass');
  expect([game.activePlayers(state), state.piles.trick]).toEqual([['ben'], []]);
});

const finished = (rules) =>
  play(position('3S | 4S 9S | 5S | 6S', rules), 'play 3S, play 4S, play 5S, play 6S');

test('the first two out score 2 and 1', () => {
  expect(game.outcome(finished({ oneRound: true }))).toEqual({
    reason: 'most-points',
    winners: ['ann'],
    scores: { ann: 2, ben: 0, cat: 1, dan: 0 },
  });
});

test.each([
  [2, [15, 11, 14, 12]],
  [1, [14, 12, 13, 13]],
  [0, [13, 13, 13, 13]],
])('with an exchange of %i, the next deal begins with hands of %j', (exchange, sizes) => {
  const { players } = finished({ exchange });
  expect(game.players.map((player) => players[player].hand.length)).toEqual(sizes);
});

test('the Scum gives up the best two cards, gets any two back, and the President leads', () => {
  const state = finished();
  const handOf = (now, player) => now.players[player].hand;
  const power = (card) => (rankOf(card) + 10) % 13;
  const given = handOf(state, 'ann').slice(-2);
  expect(Math.min(...given.map(power))).toBeGreaterThanOrEqual(
    Math.max(...handOf(state, 'ben').map(power)),
  );
  expect(reason(state, `give ${given[0]}`)).toBe('give-back');
  const done = play(state, `give ${given.join(' ')}, give ${handOf(state, 'cat')[0]}`);
  expect(handOf(done, 'ben')).toEqual(expect.arrayContaining(given));
  expect(handOf(done, 'dan')).toContain(handOf(state, 'cat')[0]);
  expect(game.legalMoves(done)[0]).toMatchObject({ player: 'ann', type: 'play' });
});
