import { heuristicBot } from 'standard-deck-rules/bots';
import { describe, expect, test } from 'vitest';
import { spades } from '../../src/classics/spades';
import { after, cards, choices, known, plays, stacked } from './table';

const bids = (...numbers) => numbers.map((tricks) => ({ type: 'bid', tricks }));

const mixed = stacked(`
  AS KS 2H 3H 4H 5H 6H 7H 8H 9H 10H JH 2D
  AH KH 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD
  2S 3S 4S AC 2C 3C 4C 5C 6C 7C 8C 9C 10C
  QH AD 5S 6S 7S 8S 9S 10S JS QS JC QC KC`);
const opening = after(spades, spades.setup({ deck: mixed }), bids(3, 3, 3, 3));

const oneDeal = spades.setup({ deck: stacked(''), rules: { oneRound: true } });

function finish(start) {
  let state = start;
  while (!spades.outcome(state)) state = spades.reducer(state, spades.legalMoves(state)[0]);
  return spades.outcome(state);
}

test('a spade may not be led until one is played', () => {
  expect(choices(spades, opening)).toEqual(cards('2H 3H 4H 5H 6H 7H 8H 9H 10H JH 2D'));
  expect(choices(spades, after(spades, opening, plays('2H AH AC QH KH 2S JC 3H')))).toContain('3S');
  const unbroken = after(spades, opening, plays('2D 3D AC AD'));
  expect(choices(spades, unbroken)).toEqual(cards('QH JC QC KC'));
});

test('a player follows suit, and with none plays anything', () => {
  expect(choices(spades, after(spades, opening, plays('2H')))).toEqual(['AH', 'KH']);
  expect(choices(spades, after(spades, opening, plays('2H KH')))).toHaveLength(13);
});

const suitsIn = (state, player) =>
  [...new Set(known(spades, state, 'hand', player).possible.map((card) => card.at(-1)))].sort();

test('everyone remembers who did not follow suit', () => {
  const state = after(spades, opening, plays('2H KH AC'));
  expect(suitsIn(state, 'south')).toEqual(cards('C D S'));
  expect(suitsIn(state, 'east')).toEqual(cards('C D H S'));
});

test('leading an unbroken spade shows a hand of nothing else', () => {
  const start = after(spades, spades.setup({ deck: stacked('') }), bids(3, 3, 3, 3));
  expect(suitsIn(after(spades, start, plays('AS')), 'north')).toEqual(['S']);
  const broken = after(spades, opening, plays('2H AH 2S QH 3S'));
  expect(suitsIn(broken, 'south')).toEqual(cards('C D S'));
});

test.each([
  ['the highest of the suit led, not an ace of another', '2H KH AC', 'QH', 'east'],
  ['an ace over a king', '2D KD 2C', 'AD', 'west'],
  ['the lowest spade over an ace', '2H AH 2S', 'QH', 'south'],
])('the trick goes to %s', (_, first, card, by) => {
  const state = after(spades, opening, plays(first));
  const last = { type: 'play', player: 'west', card };
  expect(spades.events(state, last, 'spectator')).toContainEqual({ type: 'trick-won', by });
  expect(spades.activePlayers(spades.reducer(state, last))).toEqual([by]);
});

test.each([
  ['', 'AH', 'you do not hold A♥'],
  ['', 'AS', 'a spade may not be led until one has been played'],
  ['2H', '3D', 'follow hearts'],
])('after "%s", %s is refused: %s', (first, card, message) => {
  const state = after(spades, opening, plays(first));
  const [player] = spades.activePlayers(state);
  expect(spades.whyIllegal(state, { type: 'play', player, card }).message).toContain(message);
});

const split = stacked(`
  KH 5H 3H 9D 2C 3C 4C 5C 6C 7C 8C 9C 10C
  2H 4H 10H 2D 3D 4D 5D 6D 7D 8D 10D JD QD
  AH 6H 2S 3S 4S 5S 6S 7S 8S 9S JC QC KC
  7H 8H JH QH 9H KD AD AC 10S JS QS KS AS`);

test.each([
  ["ducks under a partner's king", [3, 3, 3, 3], 'KH 2H', '6H'],
  ["trumps a partner's card that is likely to lose", [3, 3, 3, 3], '9D 2D', '2S'],
  ["ducks as the last to play, under a partner's ten", [3, 3, 3, 3], '3H 10H 6H', '7H'],
  ["plays high in third place, over a partner's low card", [3, 3, 3, 3], '3H 2H', 'AH'],
  ["beats an opponent's card", [3, 3, 3, 3], '5H 10H', 'AH'],
  ["trumps an opponent's card", [3, 3, 3, 3], '9D QD', '2S'],
  ["saves a partner's nil", [0, 3, 3, 3], 'KH 2H', 'AH'],
  ['sheds its highest loser on a nil', [3, 0, 3, 3], 'KH', '10H'],
  ['keeps its own nil', [3, 3, 0, 3], '5H 10H', '6H'],
])('the heuristic %s', (_, numbers, first, card) => {
  const state = after(spades, spades.setup({ deck: split }), [
    ...bids(...numbers),
    ...plays(first),
  ]);
  const view = spades.view(state, spades.activePlayers(state)[0]);
  expect(heuristicBot(spades)(view, () => 0).card).toBe(card);
});

// Unshuffled, north holds every spade, so must lead them, and takes all 13 tricks.
test.each([
  ['a contract made exactly, and one failed', [7, 1, 6, 2], 130, -30],
  ['overtricks', [3, 1, 1, 1], 49, -20],
  ['ten bags', [2, 1, 1, 1], 30 + 10 - 100, -20],
  ['a nil made, whatever the partner does', [13, 0, 0, 4], 130 + 100, 100 - 40],
  ['a failed nil, whose tricks are bags and no help', [0, 0, 2, 0], -100 - 20 + 13 - 100, 200],
])('scores %s', (_, numbers, north, east) => {
  expect(finish(after(spades, oneDeal, bids(...numbers)))).toEqual({
    reason: 'higher-score',
    winners: north > east ? ['north', 'south'] : ['east', 'west'],
    scores: { north, east, south: north, west: east },
  });
});

test('nobody wins a tie', () => {
  const state = after(spades, oneDeal, bids(7, 7, 7, 7));
  expect(finish(state)).toMatchObject({ reason: 'tie', winners: [], scores: { north: -140 } });
});

describe('to 500', () => {
  /** The view after one more deal from these totals, in which north takes every trick. */
  function dealFrom([north, east], numbers, roundsPlayed = 4, rules = {}) {
    const start = spades.setup({ deck: stacked(''), rules });
    const totals = { north, east, south: north, west: east };
    let state = after(
      spades,
      spades.parseState({ ...start, totals, roundsPlayed }),
      bids(...numbers),
    );
    for (let card = 0; card < 52; card++)
      state = spades.reducer(state, spades.legalMoves(state)[0]);
    return spades.view(state, 'north');
  }

  test.each([
    ['nine bags cost nothing', 106, [9, 1, 1, 1], 106 + 100 + 3],
    ['the tenth costs 100', 107, [9, 1, 1, 1], 107 + 100 + 3 - 100],
    ['the twentieth costs 100 more', 109, [1, 1, 1, 1], 109 + 20 + 11 - 200],
    ['-70 and seven bags carries seven', -63, [9, 1, 1, 1], -63 + 100 + 3 - 100],
    ['-70 and three bags carries three', -67, [9, 1, 1, 1], -67 + 100 + 3],
    ["a failed nil's tricks are bags", 307, [0, 1, 1, 1], 307 - 100 - 10 + 13 - 200],
  ])('bags are carried over: %s', (_, before, numbers, total) => {
    expect(dealFrom([before, 0], numbers).totals).toMatchObject({ north: total, south: total });
  });

  test('the next deal starts afresh, one seat to the left', () => {
    const { data, hand, outcome } = dealFrom([0, 0], [7, 1, 6, 1]);
    expect(data).toEqual({ turn: 'east', bids: {}, spadesBroken: false });
    expect([hand.length, outcome]).toEqual([13, null]);
  });

  test.each([
    ['499 plays on', [369, 0], undefined],
    ['500 wins', [370, 0], ['north', 'south']],
    ['the higher of two sides over 500 wins', [370, 440], ['east', 'west']],
    ['equal totals over 500 play on', [370, 410], undefined],
  ])('%s', (_, totals, winners) => {
    // North's side gains 130, and east's 90: a nil made, and a bid of one lost.
    expect(dealFrom(totals, [7, 0, 6, 1]).outcome?.winners).toEqual(winners);
  });

  test.each([
    [-179, undefined],
    [-180, ['north', 'south']],
  ])('from %i, losing 20 more makes the winners %j', (east, winners) => {
    expect(dealFrom([0, east], [7, 1, 6, 1]).outcome?.winners).toEqual(winners);
  });

  test('the target and the price of bags are house rules', () => {
    expect(dealFrom([120, 0], [7, 1, 6, 1], 4, { target: 250 }).outcome.winners).toContain('north');
    expect(dealFrom([107, 0], [9, 1, 1, 1], 4, { bagPenalty: false }).totals.north).toBe(210);
  });

  test('a game stored by version 2 still ends in a tie', () => {
    const totals = { north: 370, east: 410, south: 370, west: 410 };
    const old = { ...oneDeal, version: 2, rules: { oneRound: false }, totals, roundsPlayed: 4 };
    expect(finish(after(spades, spades.parseState(old), bids(7, 0, 6, 1))).reason).toBe('tie');
  });

  test('the hundredth deal is the last', () => {
    const totals = [0, 0];
    expect(dealFrom(totals, [7, 1, 6, 1], 98).outcome).toBeNull();
    expect(dealFrom(totals, [7, 1, 6, 1], 99).outcome.winners).toEqual(['north', 'south']);
  });
});

test('nil reads as nil', () => {
  const nil = { type: 'bid', player: 'north', tricks: 0 };
  expect(spades.describeAction(spades.view(oneDeal, 'north'), nil)).toBe('Bid nil');
  expect(spades.events(oneDeal, nil, 'east').map(spades.describeEvent)).toEqual(['North bids nil']);
});
