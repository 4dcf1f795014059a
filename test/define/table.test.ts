import { describe, expect, it } from 'vitest';
import { advanceMatch, createRandom, loadMatch, rankOf, saveMatch, startMatch } from '../../src';
import { playMatch, playout, randomBot } from '../../src/bots';
import { inOrder, sandbox } from '../support/definitions';
import { chiSquare, errorOf, fairLimit, tally, viaJson } from '../support/helpers';

const run = { type: 'run', player: 'ann' };

function after(script, changes) {
  const game = sandbox(script, changes);
  const start = game.setup({ deck: inOrder });
  const state = game.reducer(start, run);
  return {
    game,
    start,
    state,
    view: (viewer) => game.view(state, viewer),
    events: (viewer) => game.events(start, run, viewer).slice(1),
  };
}

it('shows each pile to those who see it, and null for each card to the rest', () => {
  const { view } = after(({ draw, move, piles, players: { ann } }) => {
    for (const pile of [piles.open, piles.closed, ann.buried]) draw(pile);
    move('AS', ann.kept);
    move('2S', ann.shown);
  });
  const hidden = { hand: [null, null], shown: [], kept: [], buried: [] };
  expect(view('ann')).toEqual({
    game: 'sandbox',
    viewer: 'ann',
    rules: {},
    outcome: null,
    activePlayers: ['bob'],
    actionCount: 1,
    stackSize: 1,
    legalMoves: [],
    hand: [],
    data: { turn: 1 },
    waiting: null,
    stack: [null],
    piles: { open: ['5S'], closed: [null] },
    players: { ann: { hand: [], shown: ['2S'], kept: ['AS'], buried: [null] }, bob: hidden },
    totals: { ann: 0, bob: 0 },
    roundsPlayed: 0,
    memory: expect.anything(),
  });
  const ann = { hand: [], shown: ['2S'], kept: [null], buried: [null] };
  expect(view('bob')).toMatchObject({
    hand: ['3S', '4S'],
    players: { ann, bob: { hand: ['3S', '4S'] } },
  });
  expect(view('spectator')).toMatchObject({ hand: [], players: { ann, bob: hidden } });
});

it('names a moving card only to a viewer who sees either end', () => {
  const { events } = after(({ draw, move, piles, players: { ann, bob } }) => {
    draw(piles.closed);
    draw(ann.hand);
    move('AS', bob.hand);
    move('3S', piles.open);
    move(piles.open, piles.closed);
  });
  const named = (viewer) => events(viewer).map(({ card }) => card);
  expect(named('ann')).toEqual([null, '6S', 'AS', '3S', '3S']);
  expect(named('bob')).toEqual([null, null, 'AS', '3S', '3S']);
  expect(named('spectator')).toEqual([null, null, null, '3S', '3S']);
  expect(events('ann')[1]).toEqual({
    type: 'card-moved',
    card: '6S',
    from: { pile: 'stack', player: null },
    to: { pile: 'hand', player: 'ann' },
    position: 2,
  });
});

it('moves a list in order, and draws from the top while a pile lasts', () => {
  const { view } = after(({ draw, move, piles, players: { ann, bob } }) => {
    move(['4S', 'AS'], piles.open);
    move(piles.open, piles.open);
    draw(ann.shown, 9);
    draw(bob.shown, 2, ann.shown);
    draw(bob.shown, 0);
    draw(bob.shown, Infinity, bob.shown);
  });
  expect(view('ann')).toMatchObject({
    stack: [],
    piles: { open: ['4S', 'AS'] },
    players: { ann: { shown: ['5S', '6S'] }, bob: { shown: ['8S', '7S'] } },
  });
});

it('tells of announcements and the outcome, and words them plainly', () => {
  const { game, events } = after((table) => {
    table.shuffle(table.stack);
    table.announce({ type: 'new-trumps', suit: 'spades' });
    table.end({ reason: 'stopped', winners: ['bob', 'ann'], scores: { bob: 2, ann: 1 } });
  });
  const outcome = { winners: ['ann', 'bob'], reason: 'stopped', scores: { ann: 1, bob: 2 } };
  expect(events('spectator')).toEqual([
    { type: 'shuffled', place: { pile: 'stack', player: null } },
    { type: 'new-trumps', suit: 'spades' },
    { type: 'game-over', outcome },
  ]);
  expect(events('bob').map(game.describeEvent)).toEqual([
    'The stack is shuffled',
    'New trumps: spades',
    'Ann and Bob win: stopped (Ann 1, Bob 2)',
  ]);
  for (const event of [
    { type: 'shuffled', place: { pile: 'hand', player: null } },
    { type: 'acted', player: 'ann', action: { type: 'run', player: 'bob' } },
    { type: 'game-over', outcome: { winners: ['eve'], reason: 'stopped' } },
    {},
  ]) {
    expect(errorOf(() => game.describeEvent(event)).code).toBe('invalid-options');
  }
});

describe('data', () => {
  it('can lose and gain keys, and shares what did not change', () => {
    const data = {
      turn: 0,
      gone: 1,
      nested: { a: 1, b: [1] },
      log: [{ n: 1 }],
      same: { list: [{}] },
    };
    const { start, state } = after(
      ({ data }) => {
        delete data.gone;
        data.nested.a = undefined;
        data.log.push({ n: -0 });
        data.constructor = { prototype: 1 };
      },
      { data },
    );
    expect(JSON.stringify(state.data)).toBe(
      '{"turn":1,"nested":{"b":[1]},"log":[{"n":1},{"n":0}],"same":{"list":[{}]},"constructor":{"prototype":1}}',
    );
    expect(Object.keys(state.data.nested)).toEqual(['b']);
    for (const part of [
      (s) => s.data.same,
      (s) => s.data.log[0],
      (s) => s.data.nested.b,
      (s) => s.players,
    ]) {
      expect(part(state)).toBe(part(start));
    }
  });

  it('plays the same step by step as in one go, even when it is made to share a pile', () => {
    const game = sandbox(({ data, draw, piles }) => {
      data.first ??= piles.open;
      data.twin ??= data.count ??= { n: 0 };
      data.count.n++;
      draw(piles.open);
    });
    const match = ['ann', 'bob', 'ann'].reduce(
      (sofar, player) => advanceMatch(game, sofar, { type: 'run', player }),
      startMatch(game, { deck: inOrder }),
    );
    expect(match.state.data).toMatchObject({ first: ['5S'], twin: { n: 1 }, count: { n: 3 } });
    expect(JSON.stringify(loadMatch(game, saveMatch(game, match)))).toBe(JSON.stringify(match));
  });
});

it('lists a repeated move once, and picks it no more often', () => {
  const moves = () => [
    { type: 'stop', n: 1 },
    { type: 'stop', n: 1 },
    { type: 'stop', n: 1 },
    { type: 'stop', n: 2 },
  ];
  const apply = (table, { n }) =>
    table.end({ reason: 'stopped', winners: [n === 1 ? 'ann' : 'bob'] });
  const game = sandbox(undefined, { actions: { stop: { n: [1, 2] } }, moves, apply });
  const [state, random] = [game.setup(), createRandom(1)];
  expect(game.legalMoves(state).map(({ n }) => n)).toEqual([1, 2]);
  const wins = tally(Array.from({ length: 2000 }, () => playout(game, state, random).winners[0]));
  expect(chiSquare([wins.get('ann'), wins.get('bob')])).toBeLessThan(fairLimit(2));
});

const afterEnd = (call) => (table) => (table.end({ reason: 'stopped', winners: [] }), call(table));
const later = (name, late, early) => ({
  [name]: (table) => (table.data.turn > 0 ? late(table) : early),
});
const laterMoves = (late) => later('moves', late, [{ type: 'run' }]);

it.each([
  ['an unknown pile', (t) => t.move('AS', t.piles.opne), /table.move needs one of.*nothing/],
  ['a copy of a pile', (t) => t.draw([...t.piles.open]), /table.draw needs one of/],
  ['a card from outside', (t) => t.move('KH', t.stack), /card of this game; found \[hidden card]/],
  ['no card', (t) => t.move(t.piles.open[0], t.stack), /card of this game; found nothing/],
  ['a bad count', (t) => t.draw(t.piles.open, -1), /count/],
  ['half a count', (t) => t.draw(t.piles.open, 0.5), /count/],
  ['a shuffle in sight', (t) => t.shuffle(t.players.ann.hand), /"hand" is seen/],
  ['a move after the end', afterEnd((t) => t.draw(t.piles.open)), /after table.end/],
  ['a second end', afterEnd(afterEnd(() => {})), /after table.end/],
  ['an unknown ending', (t) => t.end({ reason: 'won', winners: [] }), /outcome.reason/],
  ['an unknown winner', (t) => t.end({ reason: 'stopped', winners: ['eve'] }), /winners.0/],
  [
    'a score short',
    (t) => t.end({ reason: 'stopped', winners: [], scores: { ann: 1 } }),
    /scores.bob/,
  ],
  ['an event of no type', (t) => t.announce({}), /event.type/],
  ["one of the library's events", (t) => t.announce({ type: 'card-moved' }), /reserved/],
  [
    'an unlisted announcement',
    (t) => t.announce({ type: 'b' }),
    /type must be a/,
    { announcements: { a: {} } },
  ],
  ['a pile popped', (t) => t.stack.pop(), /changed by hand/],
  ['a pile replaced', (t) => (t.piles.open = []), /changed by hand/],
  ['a card overwritten', (t) => (t.stack[0] = 'AS'), /changed by hand/],
  ['NaN in data', (t) => (t.data.x = [NaN]), /table.data.x.0 must be plain JSON; found NaN/],
  ['a loop in data', (t) => (t.data.x = t.data), /nested more than 32/],
  ['an async rule', undefined, /async/, { apply: async () => {} }],
  ['nobody to act', undefined, /nobody to act/, later('activePlayers', () => [], ['ann'])],
  [
    'a stranger to act',
    undefined,
    /"eve", who is no player/,
    later('activePlayers', () => ['eve'], ['ann']),
  ],
  ['no move', undefined, /bob is active, but/, laterMoves(() => [])],
  ['too many moves', undefined, /limit is 10000/, laterMoves(() => Array(10_001))],
  ['a draw in moves', undefined, /only while deal or apply/, laterMoves((t) => t.draw(t.stack))],
  ['a game too long', undefined, /not ended after 1 actions/, { longestGame: 1 }],
])('blames the author for %s, at once', (_, script, pattern, changes) => {
  expect(errorOf(() => after(script, changes))).toMatchObject({
    code: 'invalid-definition',
    message: expect.stringMatching(pattern),
  });
});

it('blames the author for a malformed move, and for a game that never ends', () => {
  const misspelt = sandbox(undefined, { moves: () => [{ type: 'pas' }] });
  expect(errorOf(() => misspelt.legalMoves(misspelt.setup())).message).toMatch(/move of ann: type/);
  const endless = sandbox(undefined, { moves: () => [{ type: 'pass' }, { type: 'run' }] });
  for (const call of [
    () => playout(endless, endless.setup(), Math.random),
    () => playMatch(endless, { bots: randomBot(endless) }),
  ]) {
    expect(errorOf(call).message).toMatch(/not ended after 10000 actions/);
  }
});

describe.each([
  ['a TypeError', () => null.length],
  ["one of the library's own errors", () => rankOf(undefined)],
])("%s in an author's function", (_, slip) => {
  const sound = sandbox();
  const match = advanceMatch(sound, startMatch(sound), run);
  const view = viaJson(sound.view(match.state, 'bob'));
  const action = { type: 'run', player: 'bob' };
  let bug;
  try {
    slip();
  } catch (error) {
    bug = error;
  }
  const throws = () => {
    throw bug;
  };

  it.each([
    ['moves', (game) => game.whyIllegal(match.state, action)],
    ['moves', (game) => game.whyIllegal(view, action)],
    ['activePlayers', (game) => game.parseState(viaJson(match.state))],
    ['isPossible', (game) => game.sample(view, Math.random)],
    ['deal', (game) => loadMatch(game, saveMatch(sound, match))],
    ['apply', (game) => loadMatch(game, saveMatch(sound, match))],
    ['apply', (game) => saveMatch(game, viaJson(match))],
    ['apply', (game) => playMatch(game, { bots: randomBot(game) })],
    [
      'apply',
      (game) => playMatch({ ...game, outcome: (s) => game.outcome(s) }, { bots: randomBot(game) }),
    ],
    ['preview', (game) => game.preview(view, action)],
    ['describeEvent', (game) => game.describeEvent({ type: 'hello' })],
    ['migrate', (game) => game.parseState(viaJson(match.state))],
  ])('reaches the caller as it is, from %s', (member, call) => {
    let caught;
    try {
      call(sandbox(undefined, { [member]: throws, version: member === 'migrate' ? 2 : 1 }));
    } catch (error) {
      caught = error;
    }
    expect(caught).toBe(bug);
  });
});

it("answers a player's questions from a stand-in, even if the author peeks", () => {
  const peek = (table) => table.players.bob.hand.concat(table.stack).join();
  const game = sandbox(undefined, {
    moves: () => [{ type: 'run' }],
    explainRefusal: peek,
    describeAction: peek,
    preview: (table) => ({ peek: peek(table) }),
  });
  const decks = [inOrder, ['AS', '2S', ...inOrder.slice(2).reverse()]];
  const [one, other] = decks.map((deck) => {
    const state = game.setup({ deck });
    const view = game.view(state, 'ann');
    const refusal = game.whyIllegal(state, { ...run, type: 'pass' });
    expect(game.whyIllegal(view, { ...run, type: 'pass' })).toEqual(refusal);
    return [refusal, game.describeAction(view, run), game.preview(view, run)];
  });
  expect(one).toEqual(other);
  expect(one[0]).toMatchObject({ code: 'illegal-move', message: one[1] });
});
