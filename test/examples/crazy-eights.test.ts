import { heuristicBot, playMatch, randomBot } from 'standard-deck-rules/bots';
import { expect, test } from 'vitest';
import { crazyEights } from '../../src/classics/crazy-eights';
import { after, choices, known, plays, stacked } from './table';

const game = crazyEights(2);
const deal = (text) => game.setup({ deck: stacked(text) });
const seen = (state) => game.view(state, 'spectator');
const opening = deal('5H 9C 8D 2S 3S 4S KS 2D 3D 4D 5D 6D 7D QC 9H JD AH');
const draws = (count) => Array(count).fill({ type: 'draw' });

test.each([2, 3, 4, 5, 6, 7])('deals to %i, and ends under either bot', (count) => {
  const table = crazyEights(count);
  const { stack } = table.view(table.setup(), 'spectator');
  expect(stack).toHaveLength(51 - count * (count === 2 ? 7 : 5));
  for (const bots of [randomBot(table), heuristicBot(table)]) {
    for (let seed = 0; seed < 10; seed++) {
      expect(table.outcome(playMatch(table, { bots, seed }).state).winners).not.toEqual([]);
    }
  }
});

test('a card matches by suit or rank, and an eight names any suit', () => {
  expect(choices(game, opening)).toEqual(['5H', '9C', '8D', '8D', '8D', '8D']);
  const wild = after(game, opening, [{ type: 'wild', card: '8D', suit: 'clubs' }]);
  expect(choices(game, wild)).toEqual(['QC']);
});

test.each([
  [{ type: 'play', card: '2S' }, 'follow hearts, match the rank, or play an eight'],
  [{ type: 'play', card: '8D' }, 'an eight is played wild, with a suit'],
  [{ type: 'wild', card: '5H', suit: 'clubs' }, 'only an eight is wild'],
  [{ type: 'play', card: 'AH' }, 'you do not hold A♥'],
  [{ type: 'wild', card: '8C', suit: 'clubs' }, 'you do not hold 8♣'],
])('explains a refusal of %o', (move, message) => {
  expect(game.whyIllegal(opening, { ...move, player: 'ann' }).message).toContain(message);
});

test('a player who cannot play draws until they can', () => {
  const stuck = after(game, opening, [{ type: 'wild', card: '8D', suit: 'hearts' }]);
  expect(choices(game, stuck)).toEqual(['draw']);
  expect(choices(game, after(game, stuck, draws(1)))).toEqual(['draw']);
  expect(choices(game, after(game, stuck, draws(2)))).toEqual(['AH']);
});

test('drawing tells everyone that the hand had nothing to play', () => {
  const drawn = after(game, opening, [{ type: 'wild', card: '8D', suit: 'hearts' }]);
  const [, { cards: lacked }] = game.events(drawn, { type: 'draw', player: 'ben' }, 'ann');
  expect(lacked.filter((card) => !card.endsWith('H')).sort()).toEqual(['8C', '8D', '8S']);
  expect(lacked).toHaveLength(13 + 3);
});

test('an eight that is turned up as the starter is known to be in the stack', () => {
  const state = deal('AS 2S 3S 4S 5S 6S 7S AH 2H 3H 4H 5H 6H 7H 8S');
  expect(known(game, state, 'stack').certain).toContain('8S');
});

test('the hands are shown at the end', () => {
  const { state } = playMatch(game, { bots: randomBot(game), seed: 1 });
  for (const player of game.players) {
    const { certain } = known(game, state, 'hand', player);
    expect(certain.toSorted()).toEqual(game.view(state, player).hand.toSorted());
  }
});

test('an eight never starts the discards', () => {
  const { piles, stack } = seen(deal('AS 2S 3S 4S 5S 6S 7S AH 2H 3H 4H 5H 6H 7H 8S 8H'));
  expect(piles.discards).toEqual([expect.not.stringMatching(/^8/)]);
  expect(stack).toHaveLength(37);
});

test.each([
  ['8H', -50],
  ['KH', -10],
  ['AD', -1],
])('the first out wins, and %s left in a hand scores %i', (left, ben) => {
  const start = deal(`AS 2S 3S 4S 5S 6S 6C 9S 10S JS QS KS 6H ${left} AH`);
  const end = after(game, start, plays('AS 9S 2S 10S 3S JS 4S QS 5S KS 6S 6H 6C'));
  expect(game.outcome(end)).toEqual({
    reason: 'went-out',
    winners: ['ann'],
    scores: { ann: 0, ben },
  });
});

// Neither ben's hand nor the stack has a spade, a queen or an eight. So once ann has played the
// queen of spades on the king, he draws the whole stack.
function drained(reshuffles) {
  const seven = crazyEights(7);
  const deck = stacked(
    'QS AS 2S 3S 4S AH 2H 3H 4H 5H 5S 6S 7S 9S 10S JS 8S 8H 8D 8C QH QD QC KH KD ' +
      'KC 6H 7H 9H 10H JH AD 2D 3D 4D KS',
  );
  const start = seven.setup({ deck, rules: { reshuffles } });
  return [seven, after(seven, start, [...plays('QS'), ...draws(16)])];
}

test('the discards but the top one become the new stack', () => {
  const [seven, state] = drained(3);
  expect(seven.view(state, 'ben')).toMatchObject({
    stack: [null],
    piles: { discards: ['QS'] },
    data: { reshuffles: 1 },
  });
  expect(choices(seven, after(seven, state, draws(1)))).toEqual(['KS']);
});

test('with no reshuffle left, a player who cannot play passes', () => {
  const [seven, state] = drained(0);
  expect(choices(seven, state)).toEqual(['pass']);
  expect(seven.activePlayers(after(seven, state, [{ type: 'pass' }]))).toEqual(['cat']);
});

test('a game is blocked when all pass in turn, and the least loss wins', () => {
  const four = crazyEights(4);
  const blocked = Array.from({ length: 100 }, (_, seed) =>
    playMatch(four, { bots: randomBot(four), seed, rules: { reshuffles: 0 } }),
  ).filter(({ state }) => four.outcome(state).reason === 'blocked');
  expect(blocked).not.toEqual([]);
  for (const { actions, state } of blocked) {
    const { winners, scores } = four.outcome(state);
    expect(actions.slice(-5).map(({ type }) => type === 'pass')).toEqual([
      false,
      true,
      true,
      true,
      true,
    ]);
    expect(scores[winners[0]]).toBe(Math.max(...Object.values(scores)));
  }
});

test.each([-1, 2.5])('a new game refuses %d reshuffles', (reshuffles) => {
  expect(() => game.setup({ rules: { reshuffles } })).toThrow(
    expect.objectContaining({
      code: 'invalid-options',
      message: expect.stringContaining('whole number'),
    }),
  );
});

/** Ann has only 8♣ left, and is to play. */
const lastEight = () =>
  after(
    game,
    deal('AS 2S 3S 4S 5S 6S 8C 9S 10S JS QS KS 6H KH AH'),
    plays('AS 9S 2S 10S 3S JS 4S QS 5S KS 6S 6H'),
  );

test('a last eight names no suit', () => {
  const state = lastEight();
  expect(game.legalMoves(state)).toEqual([{ type: 'play', player: 'ann', card: '8C' }]);
  const wild = { type: 'wild', player: 'ann', card: '8C', suit: 'clubs' };
  expect(game.whyIllegal(state, wild).details.reason).toBe('last-card');
  expect(game.describeOutcome(game.outcome(after(game, state, plays('8C'))))).toBe(
    'Ann goes out and wins (points left in hand: Ben 10)',
  );
});

test('in a game of version 2, a last eight still names one', () => {
  const old = game.parseState({ ...lastEight(), version: 2 });
  const end = after(game, old, [{ type: 'wild', card: '8C', suit: 'clubs' }]);
  expect(game.outcome(end).winners).toEqual(['ann']);
});
