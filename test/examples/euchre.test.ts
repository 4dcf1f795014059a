import { heuristicBot } from 'standard-deck-rules/bots';
import { displayOf } from 'standard-deck-rules/define';
import { describe, expect, test } from 'vitest';
import { euchre } from '../../src/classics/euchre';
import { after, cards, choices, known } from './table';

/** Moves as words: a suit is called, a card played, and a card after a minus discarded. */
const moves = (text) =>
  cards(text).map((word) => {
    if (word.startsWith('-')) return { type: 'discard', card: word.slice(1) };
    if (/[SHDC]$/.test(word)) return { type: 'play', card: word };
    return ['pass', 'alone', 'together'].includes(word)
      ? { type: word }
      : { type: 'call', suit: word };
  });

const hands = ['JH JD AH KH AS', '9S 10S QS 9C 10C', 'KS JS AC KC 9D', '9H 10D QD JC QC'].map(
  cards,
);
const deck = [
  ...hands[0].flatMap((_, n) => hands.map((hand) => hand[n])),
  ...cards('10H QH KD AD'),
];
const at = (text, rules = {}) => after(euchre, euchre.setup({ deck, rules }), moves(text));
const calls = (state) => euchre.legalMoves(state).map((move) => move.suit ?? move.type);
const passes = (count) => 'pass '.repeat(count);

describe('calling', () => {
  test("starts on the dealer's left, with the suit of the 21st card", () => {
    expect(euchre.activePlayers(at(''))).toEqual(['north']);
    expect(calls(at(''))).toEqual(['pass', 'hearts']);
    expect(calls(at(passes(3)))).toEqual(['pass', 'hearts']);
  });

  test('goes round again for any other suit, and the dealer is stuck', () => {
    expect(calls(at(passes(4)))).toEqual(['pass', 'spades', 'clubs', 'diamonds']);
    expect(euchre.activePlayers(at(passes(7)))).toEqual(['west']);
    expect(calls(at(passes(7)))).toEqual(['spades', 'clubs', 'diamonds']);
  });

  test('gives the dealer the upcard for some other card, and everyone knows only the first', () => {
    expect(euchre.activePlayers(at('pass hearts'))).toEqual(['west']);
    expect(choices(euchre, at('pass hearts'))).toEqual(hands[3]);
    const state = at('pass hearts -QC');
    expect(euchre.view(state, 'west').hand).toEqual(cards('9H 10D QD JC 10H'));
    expect(known(euchre, state, 'hand', 'west').certain).toEqual(['10H']);
    expect(known(euchre, state, 'hand', 'west').possible).toContain('QC');
    expect(euchre.activePlayers(state)).toEqual(['east']);
  });

  test('another suit leaves the upcard out of play', () => {
    const state = at(`${passes(5)} spades`);
    expect(euchre.activePlayers(state)).toEqual(['east']);
    expect(choices(euchre, state)).toEqual(['together', 'alone']);
    expect(euchre.view(state, 'west').hand).toEqual(hands[3]);
  });
});

describe('the bowers', () => {
  test('the left one is a trump, and not of its printed suit', () => {
    const diamonds = `${passes(4)} diamonds together`;
    expect(choices(euchre, at(`${diamonds} JH 9S`))).toEqual(['9D']);
    const clubs = `${passes(4)} clubs together`;
    expect(choices(euchre, at(`${clubs} AS 9S`))).toEqual(['KS']);
  });

  test.each([
    ['the right one over the left', 'AS 9S KS QC JC AH 9C JS', 'west'],
    ['the left one over a queen of trumps', 'AH 9C 9D 9H 10C JS QC KH', 'south'],
    ['the lowest trump over an ace', 'AH 9C 9D 9H', 'east'],
    ['the suit led over a higher card of another', 'JD QS 9D 10D', 'north'],
  ])('with clubs called, %s wins', (_, text, winner) => {
    expect(euchre.activePlayers(at(`${passes(4)} clubs together ${text}`))).toEqual([winner]);
  });

  test('not following trumps shows that the left one is missing too', () => {
    const { possible } = known(euchre, at('hearts -QC together JH 9S'), 'hand', 'east');
    expect(possible.filter((card) => /H|JD/.test(card))).toEqual([]);
    expect(possible).toContain('QD');
  });

  test('a hand shows them last, above the other trumps', () => {
    const { hand } = displayOf(euchre, euchre.view(at('hearts'), 'north'));
    expect(hand).toEqual(cards('AS KH AH JD JH'));
  });
});

describe('going alone', () => {
  test('skips the partner, in tricks of three', () => {
    expect(euchre.activePlayers(at('hearts -QC alone JH 9S'))).toEqual(['west']);
    expect(euchre.view(at('hearts -QC alone JH 9S 9H'), 'north').players.north.won).toHaveLength(3);
  });

  test('east leads if north sits out', () => {
    expect(euchre.activePlayers(at('pass pass hearts -QC alone'))).toEqual(['east']);
  });

  test('a dealer who will sit out still takes the upcard', () => {
    const state = at('pass hearts -QC alone JH 9S 9D');
    expect(euchre.view(state, 'west').hand).toContain('10H');
    expect(euchre.activePlayers(state)).toEqual(['north']);
  });
});

// In hearts, north takes every trick by leading from the top.
const march = 'JH 9S 9D 9H JD 10S JS 10H AH QS KS 10D KH 9C KC QD AS 10C AC JC';
const loneMarch = 'JH 9S 9H JD 10S 10H AH QS 10D KH 9C QD AS 10C JC';
// In clubs, east and west take the first three tricks, and south the last two.
const threeToEast = 'AH 9C 9D 9H 9S KS QC AS JC JD 10C KC 10D KH 10S AC JS QD JH QS';

describe('scoring', () => {
  test.each([
    ['all five score 2', `hearts -QC together ${march}`, 2, 0],
    ["a partner's five score 2", `pass pass hearts -QC together ${march}`, 2, 0],
    ['all five alone score 4', `hearts -QC alone ${loneMarch}`, 4, 0],
    [
      'four score 1',
      'hearts -QC together AS 9S KS 9H JC JH 9C KC JD 10S JS 10H AH QS 9D 10D KH 10C AC QD',
      1,
      0,
    ],
    [
      'four alone score 1',
      'hearts -QC alone AS 9S 9H JC JH 9C JD 10S 10H AH QS 10D KH 10C QD',
      1,
      0,
    ],
    ['three score 1', `${passes(5)} clubs together ${threeToEast}`, 0, 1],
    ['two are a euchre', `${passes(4)} clubs together ${threeToEast}`, 0, 2],
    [
      'a euchre scores 2 for the defenders, even with all five',
      `pass hearts -QC together ${march}`,
      2,
      0,
    ],
  ])('%s', (_, text, north, east) => {
    expect(euchre.outcome(at(text, { oneRound: true }))).toEqual({
      reason: 'higher-score',
      winners: north > east ? ['north', 'south'] : ['east', 'west'],
      scores: { north, east, south: north, west: east },
    });
  });

  test('the deal then moves left, and nobody sits out', () => {
    const state = at(`hearts -QC alone ${loneMarch}`);
    expect(euchre.activePlayers(state)).toEqual(['east']);
    const stuck = after(euchre, state, moves(passes(7)));
    expect(euchre.activePlayers(stuck)).toEqual(['north']);
    expect(calls(stuck)).not.toContain('pass');
    expect(euchre.view(stuck, 'south').hand).toHaveLength(5);
  });

  test.each([
    [7, undefined],
    [8, ['north', 'south']],
  ])('from %i, a march makes the winners %j', (north, winners) => {
    const totals = { north, east: 9, south: north, west: 9 };
    const start = euchre.parseState({ ...at(''), totals, roundsPlayed: 12 });
    const state = after(euchre, start, moves(`hearts -QC together ${march}`));
    expect(euchre.outcome(state)?.winners).toEqual(winners);
  });
});

test.each([
  ['', 'spades', 'only hearts may be called now'],
  [passes(4), 'hearts', 'hearts were turned down'],
  [passes(7), 'pass', 'the dealer must call a suit'],
  ['hearts -QC together JD 9S 9D', '10D', 'follow hearts'],
])('after "%s", %s is refused: %s', (first, move, message) => {
  const state = at(first);
  const [player] = euchre.activePlayers(state);
  expect(euchre.whyIllegal(state, { ...moves(move)[0], player }).message).toContain(message);
});

test.each([
  ['calls on four trumps', '', 'hearts'],
  ['passes on none', 'pass', 'pass'],
  ['goes alone on the top four and an ace', 'hearts -QC', 'alone'],
  ['draws trumps as the maker', 'hearts -QC together', 'JH'],
  ['trumps cheaply', 'hearts -QC together AS 9S KS', '9H'],
])('the heuristic %s', (_, first, move) => {
  const state = at(first);
  const view = euchre.view(state, euchre.activePlayers(state)[0]);
  expect(heuristicBot(euchre)(view, () => 0)).toMatchObject(moves(move)[0]);
});

test.each([
  [7, 'alone'],
  [8, 'together'],
  [9, 'together'],
])('with a sure march at %i points, the heuristic plays %s', (north, type) => {
  const totals = { north, east: 0, south: north, west: 0 };
  const state = euchre.parseState({ ...at('hearts -QC'), totals, roundsPlayed: 8 });
  expect(heuristicBot(euchre)(euchre.view(state, 'north'), () => 0).type).toBe(type);
});

describe('where the dealer is not stuck', () => {
  test.each([false, true])('eight passes bring a new deal, with oneRound %s', (oneRound) => {
    const view = euchre.view(at(passes(8), { stickTheDealer: false, oneRound }), 'east');
    expect(view).toMatchObject({ outcome: null, activePlayers: ['east'], totals: { north: 0 } });
    expect([view.piles.upcard.length, view.piles.turnedDown.length]).toEqual([1, 0]);
  });

  test('a table that never calls ties at the 200th deal', () => {
    const start = at(passes(7), { stickTheDealer: false });
    const totals = { north: 0, east: 0, south: 0, west: 0 };
    const late = euchre.parseState({ ...start, totals, roundsPlayed: 196 });
    expect(euchre.outcome(after(euchre, late, moves(passes(24))))).toBeNull();
    const last = after(euchre, late, moves(passes(25)));
    expect(euchre.outcome(last)).toMatchObject({ reason: 'tie', winners: [] });
  });
});
