import { fullDeck, rankOf } from 'standard-deck-rules';
import { expect, test } from 'vitest';
import { durak } from '../../src/classics/durak';
import { holding, movesIn, reasonAgainst } from './hands';
import { after, cards, choices, known } from './table';

const [two, three, four, six] = [2, 3, 4, 6].map(durak);
const moves = (text) => movesIn(text, ['attack']);
const play = (game, state, text) => after(game, state, moves(text));
const reason = (game, state, text) => reasonAgainst(game, state, moves(text)[0]);
const data = { trumps: 'spades', attacker: 'ann', defender: 'ben' };
const position = (game, hands, more) => holding(game, hands, { data, ...more });
/** Each suit from the ace, and then from six to king: spades, hearts, diamonds, clubs. */
const deck = fullDeck.filter((card) => rankOf(card) === 1 || rankOf(card) >= 6);

test('the card after the deal is trumps, and the lowest trump attacks', () => {
  const state = two.setup({ deck });
  expect(state.piles.trumpCard).toEqual(['8H']);
  expect(two.activePlayers(state)).toEqual(['ann']);
  expect(known(two, state, 'hand', 'ann').certain).toEqual(['6H']);
});

test('with six players the last card dealt is trumps, and there is no stock', () => {
  const state = six.setup({ deck });
  expect([state.data.trumps, state.stack, state.piles.trumpCard]).toEqual(['clubs', [], []]);
  expect(known(six, state, 'hand', 'fay').certain).toEqual(['KC']);
  expect(six.activePlayers(state)).toEqual(['eve']);
});

test('a card is beaten by a higher one of its suit or by a trump', () => {
  const state = position(two, '9H 9S | 8H AH AD 6S 10S');
  expect(choices(two, play(two, state, 'attack 9H'))).toEqual(cards('AH 6S 10S take'));
  expect(choices(two, play(two, state, 'attack 9S'))).toEqual(cards('10S take'));
});

test('anyone throws in a rank on the table, even after a take, and the taker loses the turn', () => {
  const state = play(
    three,
    position(three, '6H KD | 7H 8C 9C 10C | 7D 6D AC'),
    'attack 6H, defend 7H, pass',
  );
  expect(choices(three, state)).toEqual(cards('7D 6D pass'));
  const taken = play(three, state, 'throw-in 7D, take, pass, throw-in 6D, pass');
  expect(taken.players.ben.hand).toHaveLength(7);
  expect(taken.data).toMatchObject({ attacker: 'cat', defender: 'ann' });
});

test('with neighboursOnly, the player opposite is not asked', () => {
  const state = position(four, '6H KD | 7H 8C | AC | 6D', { rules: { neighboursOnly: true } });
  expect(play(four, state, 'attack 6H, defend 7H, pass, pass').data.attacker).toBe('ben');
});

test('a bout has no more cards than the defender held, or than six', () => {
  expect(reason(two, position(two, '6H 6D 6C | 7H 7D'), 'attack 6H 6D 6C')).toBe('too-many');
  const state = position(two, '6H 6D 6C 6S 7D 7C 7S | 7H 8H 9H 10H JH QH KH');
  const bout = 'attack 6H, defend 7H, throw-in 6D, take, throw-in 6C, throw-in 6S, throw-in 7D';
  expect(choices(two, play(two, state, bout))).toContain('7C');
  expect(play(two, state, `${bout}, throw-in 7C`).players.ben.hand).toHaveLength(13);
  const first = position(two, '6H 6D 6C 6S 7D 7C | 7H 8H 9H 10H JH QH', {
    rules: { fiveAtFirst: true },
    rest: 'trumpCard',
  });
  expect(play(two, first, bout).players.ben.hand).toHaveLength(11);
});

test('a transfer needs the house rule, the rank, an unbeaten attack and a hand that is large enough', () => {
  const tried = (hands, text, transfers = true) =>
    reason(
      three,
      play(three, position(three, hands, { rules: { transfers } }), text),
      'transfer 6C',
    );
  expect(tried('6H AD | 6C 7H | 8H 9H', 'attack 6H')).toBeUndefined();
  expect(tried('6H AD | 6C 7H | 8H 9H', 'attack 6H', false)).toBe('no-transfer');
  expect(tried('6H AD | 6C 7H | 8H', 'attack 6H')).toBe('no-transfer');
  expect(tried('6H 6D | 6C 7H | 8H 9H 10H', 'attack 6H 6D, defend 7H')).toBe('no-transfer');
});

test('the attacker draws first and the defender last, and the trump card is the last of the stock', () => {
  const state = position(three, '6H 6C 7C 8C 9C 10C | 7H AD | KD', {
    stack: 'QD',
    trumpCard: 'AS',
  });
  const { players, data: next } = play(three, state, 'attack 6H, defend 7H, pass, pass');
  expect([players.ann.hand.at(-1), players.cat.hand, players.ben.hand]).toEqual([
    'QD',
    ['KD', 'AS'],
    ['AD'],
  ]);
  expect(next.attacker).toBe('ben');
});

test('with an empty stock, the last to hold cards is the durak, and none is a draw', () => {
  const outcome = (hands, text) => two.outcome(play(two, position(two, hands), text));
  expect(outcome('6H | 7H 8H', 'attack 6H, defend 7H')).toEqual({
    reason: 'durak',
    winners: ['ann'],
  });
  expect(outcome('6H 6D | 7H', 'attack 6H, defend 7H')).toEqual({
    reason: 'durak',
    winners: ['ben'],
  });
  expect(outcome('6H | 7H', 'attack 6H, defend 7H')).toEqual({ reason: 'draw', winners: [] });
});

test('a defender who goes out passes the attack on', () => {
  const state = play(three, position(three, '6H 6D | 7H | AC'), 'attack 6H, defend 7H');
  expect(state.data).toMatchObject({ attacker: 'cat', defender: 'ann' });
});

test('last cards are not transferred to nobody, and may draw with neighboursOnly', () => {
  const rules = { transfers: true, neighboursOnly: true };
  expect(choices(two, play(two, position(two, '6H | 6C 7H 8D', { rules }), 'attack 6H'))).toEqual([
    '7H',
    'take',
  ]);
  const last = play(two, position(two, '6H | 7H', { rules }), 'attack 6H, defend 7H');
  expect(two.outcome(last).reason).toBe('draw');
});
