import { createRandom, matchLog } from 'standard-deck-rules';
import { heuristicBot, playMatch } from 'standard-deck-rules/bots';
import { describeEvents } from 'standard-deck-rules/text';
import { describe, expect, test } from 'vitest';
import { countHand, cribbage as game } from '../../src/classics/cribbage';
import { after, cards, choices, known, stacked } from './table';

const totals = (state) => Object.values(game.view(state, 'spectator').totals);
const movesOf = (text) =>
  cards(text).map((card) => (card === 'go' ? { type: 'go' } : { type: 'play', card }));

/** Each is dealt these six cards, with Ben dealing, and lays the last two away. */
function cut(ann, ben, starter, { from, rules } = {}) {
  const dealt = cards(ann).flatMap((card, at) => [card, cards(ben)[at]]);
  const start = game.setup({ deck: stacked(`${dealt.join(' ')} ${starter}`), rules });
  const scored = from && { ...start, totals: { ann: from[0], ben: from[1] }, roundsPlayed: 8 };
  const discards = [ann, ben].map((hand) => ({ type: 'discard', cards: cards(hand).slice(4) }));
  return after(game, scored ?? start, discards);
}

/** The state after some plays, and the log's lines. */
function play(start, text) {
  const events = [];
  const state = movesOf(text).reduce((now, move) => {
    const action = { ...move, player: game.activePlayers(now)[0] };
    events.push(...game.events(now, action, 'spectator'));
    return game.reducer(now, action);
  }, start);
  const lines = describeEvents(game, events);
  return { state, lines, pegs: lines.filter((line) => / pegs \d/.test(line)) };
}

describe('countHand', () => {
  test('the 29 hand is eight fifteens, six pairs and his nob', () => {
    const { points, parts } = countHand(cards('5S 5H 5D JC'), '5C');
    expect(points).toBe(29);
    expect(parts.map(({ kind }) => kind)).toEqual([
      ...Array(8).fill('fifteen'),
      ...Array(6).fill('pair'),
      'nob',
    ]);
    expect(parts.at(-1)).toEqual({ kind: 'nob', cards: ['JC'], points: 1 });
  });

  test.each([
    ['a jack as the starter is no nob', '5S 5H 5D 5C', 'JC', 28, 28],
    ['nothing', '2S 4H 6D 8C', 'KS', 0, 0],
    ['a double double run', '7S 7H 8D 8C', '9S', 24, 24],
    ['a triple run', 'JS JH JD QC', 'KC', 15, 15],
    ['a run of five, with a fifteen of five', 'AS 2H 3D 4C', '5S', 7, 7],
    ['an ace is never high', 'QS KH AD 2C', '7S', 0, 0],
    ['a flush of four', '2H 4H 6H 8H', 'KS', 4, 0],
    ['a flush of five', '2H 4H 6H 8H', 'KH', 5, 5],
    ['three and the starter are no flush', '2H 4H 6H 8S', 'KH', 0, 0],
  ])('%s', (_, hand, starter, inHand, inCrib) => {
    expect(countHand(cards(hand), starter).points).toBe(inHand);
    expect(countHand(cards(hand), starter, { isCrib: true }).points).toBe(inCrib);
  });

  test.each([
    [cards('5S 5H 5D'), '5C', 'invalid-options'],
    [cards('5S 5H 5D 5C'), '5C', 'invalid-options'],
    [undefined, '5C', 'invalid-options'],
    [cards('5S 5H 5D 1C'), '5C', 'invalid-card'],
  ])('refuses %j with %s', (hand, starter, code) => {
    expect(() => countHand(hand, starter)).toThrow(expect.objectContaining({ code }));
  });
});

describe('the play', () => {
  test('pairs peg 2, 6 and 12', () => {
    const start = cut('5S 5H KS KH 2S 2H', '5D 5C KD KC 3S 3H', '9S');
    expect(play(start, '5S 5D 5H 5C').pegs).toEqual([
      'Ben pegs 2 for a pair',
      'Ann pegs 2 for fifteen',
      'Ann pegs 6 for a pair royal',
      'Ben pegs 12 for a double pair royal',
    ]);
  });

  test('a run comes in any order, and a repeated rank breaks it', () => {
    const start = cut('2S 3S 3H AS KS KH', '4D 5D 4C 6C QS QH', '9S');
    expect(play(start, '2S 4D 3S 5D 3H 4C').pegs).toEqual([
      'Ann pegs 3 for a run',
      'Ben pegs 4 for a run',
      'Ben pegs 3 for a run',
    ]);
  });

  test('after a go the other plays on, pegs 1, and is led to', () => {
    const start = cut('KS 7S AS 9S 2S 2H', 'QD 8D 9D 6D 3S 3H', '4C');
    const stuck = play(start, 'KS QD 7S').state;
    expect(choices(game, stuck)).toEqual(['go']);
    const { state, pegs } = play(stuck, 'go AS go');
    expect(pegs).toEqual(['Ann pegs 1 for the go']);
    expect(known(game, state, 'hand', 'ben').possible).not.toContain('4D');
    expect(game.activePlayers(state)).toEqual(['ben']);
    // Ann has no card left, so Ben plays on alone.
    expect(play(state, '8D 9S 9D go 6D').pegs).toEqual([
      'Ben pegs 2 for a pair',
      'Ben pegs 1 for the go',
      'Ben pegs 1 for last card',
    ]);
  });

  test('31 pegs 2 and no go, even as the last card, and no pair reaches over it', () => {
    const start = cut('KS 9S 10S 7S 2S 3H', 'QD 2D 4D 10D 3S 4H', '6C');
    const ended = play(start, 'KS QD 9S 2D 10S 4D 7S 10D');
    expect(ended.pegs).toEqual(Array(2).fill('Ben pegs 2 for thirty-one'));
    const twos = cut('KS 9S 2S 7S 2H 3H', 'QD 2D 4D 10D 3S 4H', '6C');
    expect(play(twos, 'KS QD 9S 2D 2S').pegs).toEqual(['Ben pegs 2 for thirty-one']);
  });

  test.each([
    [{ type: 'play', card: '9S' }, 'KS QD 7S go', 'over-31'],
    [{ type: 'go' }, '', 'must-play'],
    [{ type: 'play', card: 'QD' }, '', 'not-held'],
    [{ type: 'discard', cards: ['KS', '7S'] }, '', 'crib-is-full'],
  ])('refuses %o', (move, before, reason) => {
    const { state } = play(cut('KS 7S AS 9S 2S 2H', 'QD 8D 9D 6D 3S 3H', '4C'), before);
    expect(game.whyIllegal(state, { ...move, player: 'ann' }).details.reason).toBe(reason);
  });
});

describe('the show and the end', () => {
  // Ann holds 29, and pegs last card. Ben pegs the go, and has 4 in hand and 2 in the crib.
  const hands = ['5S 5H 5D JC 2S 4H', 'AD 8D 9H KH 7S QS', '5C'];
  const order = '5S 8D 5H 9H go AD go JC KH 5D';
  const deal = (options) => play(cut(...hands, options), order);

  test('the non-dealer counts first, then the dealer, then the crib, and the deal passes', () => {
    const { state, lines } = deal();
    expect(lines.filter((line) => line.includes(' counts '))).toEqual([
      expect.stringMatching(/^Ann counts .*: fifteen 2, .* a pair is 28, his nob is 29$/),
      expect.stringMatching(/^Ben counts .*: fifteen 2, fifteen 4$/),
      expect.stringMatching(/^Ben counts the crib, .*: fifteen 2$/),
    ]);
    expect(totals(state)).toEqual([30, 7]);
    expect(game.view(state, 'ann').data.dealer).toBe('ann');
  });

  test('the non-dealer counts out before a dealer who needs only 1', () => {
    const { state, lines } = deal({ from: [91, 119] });
    const scores = { ann: 121, ben: 120 };
    expect(game.outcome(state)).toEqual({ reason: 'pegged-out', winners: ['ann'], scores });
    expect(lines.at(-1)).toBe('Ann pegs out and wins, 121 to 120');
    expect(known(game, state, 'crib').certain).toEqual([]);
  });

  test('a player pegs out in the play, and no hand is counted', () => {
    const { state } = play(cut(...hands, { from: [120, 120] }), '5S KH');
    expect(game.outcome(state)).toMatchObject({ winners: ['ben'], scores: { ann: 120, ben: 121 } });
  });

  test('his heels pegs the dealer 2, and can win unless the house forbids it', () => {
    const heels = (options) => cut(hands[0], hands[1], 'JD', options);
    expect(totals(heels())).toEqual([0, 2]);
    expect(game.outcome(heels({ from: [120, 119] })).winners).toEqual(['ben']);
    expect(totals(heels({ from: [120, 119], rules: { winOnHeels: false } }))).toEqual([120, 119]);
  });

  test.each([
    [91, 'pegged-out'],
    [90, 'skunk'],
    [61, 'skunk'],
    [60, 'double-skunk'],
  ])('with skunks, a loser on %i ends it as %s', (ann, reason) => {
    const { state } = play(cut(...hands, { from: [ann, 120], rules: { skunks: true } }), '5S KH');
    expect(game.outcome(state).reason).toBe(reason);
  });

  test('one round ends after the crib', () => {
    const { state } = deal({ rules: { oneRound: true } });
    expect(game.outcome(state)).toMatchObject({ reason: 'round-over', winners: ['ann'] });
  });
});

test('the rules of thumb keep their fives, and play to the last hole', () => {
  const start = game.setup({ deck: stacked('5S AD 5H 8D 5D 9H JC KH 2S 7S 9C QS') });
  const bot = heuristicBot(game);
  expect(bot(game.view(start, 'ann'), createRandom(1)).cards).toEqual(['2S', '9C']);
  const match = playMatch(game, { bots: bot, seed: 1, rules: { target: 61 } });
  expect(describeEvents(game, matchLog(game, match, 'ann').flat()).at(-1)).toMatch(/wins, 61 to/);
});
