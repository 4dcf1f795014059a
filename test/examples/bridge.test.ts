import { describeEvents } from 'standard-deck-rules/text';
import { describe, expect, test } from 'vitest';
import { bridge } from '../../src/classics/bridge';
import { at, calls } from './bridge-table';
import { after, cards, choices, known, plays } from './table';

const dataOf = (state) => bridge.view(state, 'spectator').data;
const refusal = (state, move) =>
  bridge.whyIllegal(state, { ...move, player: bridge.activePlayers(state)[0] });

describe('the auction', () => {
  test.each([
    ['', 35, []],
    ['1S', 31, ['double']],
    ['1S P', 31, []],
    ['1S P P', 31, ['double']],
    ['1S X', 31, ['redouble']],
    ['1S X P', 31, []],
    ['1S X P P', 31, ['redouble']],
    ['1S X XX', 31, []],
    ['1S X XX 1NT', 30, ['double']],
    ['7NT', 0, ['double']],
  ])('after "%s" has %i bids, a pass and %j', (auction, bids, more) => {
    expect(choices(bridge, at(auction))).toEqual(['pass', ...more, ...Array(bids).fill('bid')]);
  });

  test.each([
    ['1S P 4S P P P', 'north'],
    ['1C P 1S P 4S P P P', 'south'],
    ['1S 2S P 3S P P P', 'east'],
    ['P P P 1H P P P', 'west'],
  ])('"%s" is declared by %s', (auction, by) => {
    expect(dataOf(at(auction))).toMatchObject({ isPlaying: true, contract: { by } });
  });

  test('a board that is passed out scores nothing', () => {
    expect(bridge.outcome(at('P P P P', { oneRound: true }))).toEqual({
      reason: 'tie',
      winners: [],
      scores: { north: 0, east: 0, south: 0, west: 0 },
    });
  });

  test('dealer and vulnerability go as on the sixteen boards', () => {
    const order = cards('none north-south east-west both');
    let state = at('', { boards: 16 });
    [...'0123123023013012'].forEach((place, board) => {
      expect(dataOf(state).vulnerable).toBe(order[place]);
      expect(bridge.activePlayers(state)).toEqual([bridge.players[board % 4]]);
      state = after(bridge, state, calls('P P P P'));
    });
    expect(bridge.outcome(state).reason).toBe('tie');
  });

  test('a game is four boards', () => {
    expect(bridge.outcome(at('P '.repeat(15)))).toBeNull();
    expect(bridge.outcome(at('P '.repeat(16)))).not.toBeNull();
  });

  test.each([
    ['1S', '1H', 'bid-too-low'],
    ['1S P', 'X', 'cannot-double'],
    ['1S', 'XX', 'cannot-redouble'],
    ['1S P P P', 'P', 'bidding-over'],
  ])('after "%s" refuses %s as %s', (auction, call, reason) => {
    expect(refusal(at(auction), calls(call)[0]).details.reason).toBe(reason);
  });
});

describe('the play', () => {
  const start = at('1S P 4S P P P');
  const played = (text) => after(bridge, start, plays(text));

  test('shows dummy only after the opening lead', () => {
    expect(bridge.activePlayers(start)).toEqual(['east']);
    expect(bridge.view(start, 'north').piles.dummy).toEqual([]);
    expect(bridge.view(played('QC'), 'west').piles.dummy).toHaveLength(13);
  });

  test("has the declarer choose dummy's cards, and lead from the hand that won", () => {
    expect(bridge.activePlayers(played('QC'))).toEqual(['north']);
    expect(choices(bridge, played('QC'))).toEqual(cards('4C 5C KC'));
    expect(refusal(played('QC'), plays('2C')[0]).message).toContain('from dummy');
    expect(refusal(played('QC'), plays('AH')[0]).details.reason).toBe('follow-suit');
    expect(bridge.activePlayers(played('QC KC 6C 2C'))).toEqual(['north']);
    expect(choices(bridge, played('QC KC 6C 2C'))).toContain('AH');
  });

  test('remembers who showed out', () => {
    const state = played('JS 5S 4S AS KS 9S 6S 6C');
    expect(known(bridge, state, 'hand', 'west').possible.join()).not.toContain('S');
  });

  test.each([
    [at(''), { type: 'bid', level: 3, strain: 'notrump' }, 'North bids 3NT.'],
    [at('1S X P P'), { type: 'pass' }, 'The contract is 1♠ doubled by North.'],
    [played('QC'), { type: 'play', card: 'KC' }, 'Dummy plays K♣.'],
  ])('is told in the words of players: %#', (state, move, line) => {
    const events = bridge.events(state, { ...move, player: 'north' }, 'east');
    expect(describeEvents(bridge, events).map((each) => `${each}.`)).toContain(line);
  });
});

/** North's score for a contract, with the tricks all taken but the last, which decides nothing. */
function scoreFor(contract, tricks, firstVulnerable) {
  const state = structuredClone(at(`${contract} P P P`, { firstVulnerable, oneRound: true }));
  const { north, east, south, west } = state.players;
  // A lone card of each suit, so the last trick goes to its leader in notrump, or else to the trump.
  const trump = `A${/[CDHS]/.exec(contract)?.[0] ?? 'S'}`;
  const plain = cards('AS AH AD AC').filter((card) => card !== trump);
  const last = tricks > 0 ? [trump, ...plain] : [plain[0], trump, plain[1], plain[2]];
  const rest = [north, east, south, west]
    .flatMap(({ hand }) => hand)
    .filter((card) => !last.includes(card));
  [north.hand, east.hand, state.piles.dummy, west.hand] = last.map((card) => [card]);
  south.hand = [];
  north.won = rest.splice(0, 4 * Math.max(0, tricks - 1));
  east.won = rest;
  state.data.turn = tricks > 0 ? 'north' : 'east';
  let now = bridge.parseState({ ...state, memory: undefined });
  while (!bridge.outcome(now)) now = bridge.reducer(now, bridge.legalMoves(now)[0]);
  const { scores } = bridge.outcome(now);
  expect([scores.south, -scores.east, -scores.west]).toEqual(Array(3).fill(scores.north));
  return scores.north;
}

test.each([
  ['1C', 7, 70, 70],
  ['1NT', 9, 150, 150],
  ['4D', 11, 150, 150],
  ['3NT', 9, 400, 600],
  ['4S', 11, 450, 650],
  ['5C', 11, 400, 600],
  ['4H', 13, 510, 710],
  ['2D X', 8, 180, 180],
  ['2H X', 8, 470, 670],
  ['1NT X', 9, 380, 580],
  ['1C X XX', 8, 430, 630],
  ['1NT X XX', 13, 1760, 3160],
  ['6C', 12, 920, 1370],
  ['6S X', 13, 1310, 1860],
  ['6H X XX', 12, 1620, 2070],
  ['7NT', 13, 1520, 2220],
  ['7D X', 13, 1630, 2330],
  ['7NT X XX', 13, 2280, 2980],
  ['4S', 7, -150, -300],
  ['4S X', 9, -100, -200],
  ['4S X', 8, -300, -500],
  ['4S X', 7, -500, -800],
  ['4S X', 6, -800, -1100],
  ['4S X XX', 9, -200, -400],
  ['4S X XX', 5, -2200, -2800],
  ['7NT X XX', 0, -7000, -7600],
])('%s with %i tricks scores %i, or %i vulnerable', (contract, tricks, plain, vulnerable) => {
  const scores = cards('none east-west north-south both').map((who) =>
    scoreFor(contract, tricks, who),
  );
  expect(scores).toEqual([plain, plain, vulnerable, vulnerable]);
});
