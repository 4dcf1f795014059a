import { expect, it } from 'vitest';
import { createRandom, fullDeck } from '../../src';
import {
  heuristicBot,
  mergeReports,
  playMatch,
  randomBot,
  searchBot,
  simulate,
} from '../../src/bots';
import { auction } from '../support/definitions';
import { chiSquare, codeOf, fairLimit, tally, viaJson } from '../support/helpers';

const game = auction();
// Ann holds A♠ to 4♠, bob 5♠ to 8♠, and cyd 9♠ to Q♠.
const start = game.setup({ deck: fullDeck });
const bid = (player, cards, call = 'high') => ({ type: 'bid', player, cards, call });
const bids = [bid('ann', ['AS', '2S']), bid('bob', ['5S'], 7), bid('cyd', ['QS'])];
const play = (actions) => actions.reduce(game.reducer, start);

it('keeps a waiting action secret and unapplied, whatever it holds', () => {
  const seen = game
    .legalMoves(start, 'ann')
    .map((action) =>
      ['bob', 'spectator'].map((viewer) => [
        game.events(start, action, viewer),
        game.view(game.reducer(start, action), viewer),
      ]),
    );
  expect(new Set(seen.map((each) => JSON.stringify(each))).size).toBe(1);
  expect(seen[0][0][0]).toEqual([{ type: 'committed', player: 'ann', action: null }]);
  expect(game.view(play(bids.slice(0, 1)), 'ann')).toMatchObject({
    waiting: bids[0],
    hand: ['AS', '2S', '3S', '4S'],
    activePlayers: ['bob', 'cyd'],
    legalMoves: [],
  });
});

it('applies them together, in the order of the players, however they came', () => {
  const [ann, bob, cyd] = bids;
  expect(JSON.stringify(play([cyd, ann]))).toBe(JSON.stringify(play([ann, cyd])));
  expect(game.view(play([cyd, ann, bob]), 'ann').data.totals).toEqual({ ann: 3, bob: 5, cyd: 12 });
  expect(game.events(play([cyd, ann]), bob, 'bob').slice(0, 4)).toEqual([
    { type: 'committed', player: 'bob', action: bob },
    { type: 'acted', player: 'ann', action: { ...ann, cards: [null, null] } },
    { type: 'acted', player: 'bob', action: bob },
    { type: 'acted', player: 'cyd', action: { ...cyd, cards: [null] } },
  ]);
});

it('reads a set in any order, and refuses in the order of the codes', () => {
  expect(game.parseAction({ ...bid('ann', ['2S', 'AS']), note: 1 }, 'ann')).toStrictEqual(bids[0]);
  const waiting = play(bids.slice(0, 1));
  const codes = [
    bid('bob', ['5S'], '7'),
    bid('bob', ['5S', '5S']),
    { ...bids[1], type: 'constructor' },
    bids[0],
    bid('bob', ['AS']),
    bid('bob', ['5S'], 'low'),
  ].map((action) => game.whyIllegal(waiting, action).code);
  expect(codes).toEqual([
    ...Array(3).fill('malformed-action'),
    'not-your-turn',
    'illegal-move',
    'illegal-move',
  ]);
});

it('gives different actions different keys, whatever their names hold', () => {
  const odd = auction(['a'], { actions: { bid: { x: ['p:q', 'p'], y: ['r', 'q:r'] } } });
  const keyOf = (x, y) => odd.actionKey({ type: 'bid', player: 'a', x, y });
  expect(keyOf('p:q', 'r')).not.toBe(keyOf('p', 'q:r'));
});

it("samples another's waiting action uniformly, and keeps the viewer's own", () => {
  const view = game.view(play(bids.slice(0, 2)), 'ann');
  const random = createRandom(1);
  const places = Array.from({ length: 2000 }, () => {
    const state = game.sample(view, random);
    expect(game.view(state, 'ann')).toEqual(view);
    const { waiting, hand } = game.view(state, 'bob');
    return `${waiting.cards.map((card) => hand.indexOf(card)).sort()} ${waiting.call}`;
  });
  const counts = [...tally(places).values()];
  expect(counts).toHaveLength(20);
  expect(chiSquare(counts)).toBeLessThan(fairLimit(20));
});

it.each([
  ['an illegal waiting action', { waiting: [bid('ann', ['KC'])] }],
  ['waiting actions out of order', { waiting: [bids[1], bids[0]] }],
  ['one player waiting twice', { waiting: [bids[0], bids[0]] }],
  ['all players waiting', { waiting: bids, actionCount: 3 }],
  ['a lost card', { stack: start.stack.slice(1) }],
  ['a lost key', { shuffleKey: undefined }],
  ['an unknown pile', { piles: { pot: [] } }],
  ['data that is no JSON', { data: { round: () => 1 } }],
  ['winners out of order', { waiting: [], outcome: { winners: ['bob', 'ann'], reason: 'sold' } }],
])('refuses a stored state with %s', (_, damage) => {
  const stored = viaJson(play(bids.slice(0, 2)));
  expect(game.parseState(stored)).toEqual(stored);
  expect(codeOf(() => game.parseState({ ...stored, ...damage }))).toBe('invalid-state');
});

it.each([
  ['a card in the stack', (view) => (view.stack[0] = 'KC')],
  ['a card too many', (view) => view.stack.push(null)],
  ['a card too few', (view) => view.players.bob.hand.pop()],
  ['a hole in the hand', (view) => (view.players.ann.hand[3] = null)],
  ['two hands that differ', (view) => (view.hand[3] = 'KC')],
  ['a lost waiting action', (view) => (view.waiting = null)],
  ["another's waiting action", (view) => (view.waiting = bids[1])],
  ['nobody active', (view) => (view.activePlayers = [])],
])('refuses a view with %s', (_, damage) => {
  const view = viaJson(game.view(play(bids.slice(0, 1)), 'ann'));
  expect(game.view(game.sample(view, Math.random), 'ann')).toEqual(view);
  damage(view);
  expect(codeOf(() => game.sample(view, Math.random))).toBe('invalid-state');
});

it.each([1, 2, 8])('is searched well with %i players', (count) => {
  const players = [...'abcdefgh'].slice(0, count);
  const table = auction(players);
  const state = table.setup({ deck: fullDeck, rules: { rounds: 1 } });
  const others = players
    .slice(1)
    .reduce((sofar, player) => table.reducer(sofar, table.legalMoves(sofar, player)[0]), state);
  // Alone every bid wins, and among seven rivals hardly any, so the scores must decide.
  const choice = searchBot(table)(table.view(others, 'a'), createRandom(1));
  if (count === 1) expect(choice.cards).toEqual(['3S', '4S']);
  else expect(choice.cards).toContain('4S');
});

it("follows an author's rules of thumb", () => {
  const thrifty = auction(undefined, {
    rateMove: (_, { cards, call }) => (call === 7) - cards.length,
  });
  const bots = heuristicBot(thrifty);
  expect(bots(thrifty.view(start, 'bob'), Math.random)).toEqual(
    bid('bob', [expect.any(String)], 7),
  );
  const { state } = playMatch(thrifty, {
    bots: { ann: searchBot(thrifty), bob: bots, cyd: bots },
    seed: 1,
  });
  expect(thrifty.outcome(state).winners).toEqual(['ann']);
});

it('counts a player and an ending of the same name apart, in shards too', () => {
  const clash = auction(['sold', 'nobody', '1', '0']);
  const run = (first, count) => simulate(clash, { bots: randomBot(clash), seed: 1, first, count });
  const whole = run(0, 40);
  expect(whole).toMatchObject({ endings: { sold: { count: 40 } }, noWinner: { count: 0 } });
  expect(whole.wins.sold.count).toBeLessThan(25);
  expect(JSON.stringify(mergeReports(viaJson([run(15, 25), run(0, 15)])))).toBe(
    JSON.stringify(whole),
  );
});
