// Repeated cards, jokers, rows, numbers, choices of rules, teams and rounds.
import { describe, expect, it } from 'vitest';
import { createRandom, formatCard, fullDeck, isCard, isJoker, parseCard, rankOf } from '../../src';
import { playout } from '../../src/bots';
import { pilesOf } from '../../src/define';
import { inOrder, sandbox } from '../support/definitions';
import { chiSquare, codeOf, errorOf, fairLimit, tally, viaJson } from '../support/helpers';

const run = { type: 'run', player: 'ann' };
const sorted = (cards) => [...cards].sort();

function after(script, changes, deck = inOrder) {
  const game = sandbox(script, changes);
  const start = game.setup({ deck });
  const state = game.parseState(viaJson(game.reducer(start, run)));
  return {
    game,
    state,
    view: (viewer) => game.view(state, viewer),
    events: (viewer) => game.events(start, run, viewer).slice(1),
  };
}

describe('repeated cards', () => {
  // Ann is dealt two aces, and bob an ace and a two.
  const cards = ['AS', 'AS', 'AS', '2S', '2S', '3S'];
  const withCopies = (script, changes) => after(script, { cards, ...changes }, cards);

  it('move from the pile that is named, the topmost first', () => {
    const { view } = withCopies(({ move, draw, piles, players: { ann, bob } }) => {
      move(['AS', '2S'], ann.hand, bob.hand);
      draw(ann.hand);
      move(['2S', 'AS'], piles.open, ann.hand);
    });
    expect(view('ann')).toMatchObject({ hand: ['AS', 'AS', '2S'], piles: { open: ['2S', 'AS'] } });
  });

  it('need no source as a whole pile, nor does a card that is there once', () => {
    const { view } = withCopies(({ move, piles, players }) => {
      move(players.ann.hand, piles.open);
      move('3S', piles.open);
    });
    expect(view('bob').piles.open).toEqual(['AS', 'AS', '3S']);
  });

  it.each([
    ['a move with no source', (t) => t.move('AS', t.stack), /third argument/],
    ['a reveal with no source', (t) => t.reveal(['3S', '2S']), /third argument/],
    ['the wrong source', (t) => t.move('2S', t.stack, t.players.ann.hand), /card of that pile/],
    ['a copy too many', (t) => t.reveal(['AS', 'AS'], 'ann', t.players.bob.hand), /more often/],
  ])('blame the author for %s', (_, script, words) => {
    const error = errorOf(() => withCopies(script));
    expect([error.code, error.message]).toEqual([
      'invalid-definition',
      expect.stringMatching(words),
    ]);
  });

  it('count in a set, as often as the game has them', () => {
    const game = sandbox(undefined, {
      cards,
      actions: { run: { cards: 'cards' } },
      moves: () => [{ type: 'run', cards: ['2S', 'AS', 'AS'] }],
    });
    const state = game.setup();
    const codeFor = (set) => game.whyIllegal(state, { ...run, cards: set })?.code;
    expect(codeFor(['AS', '2S', 'AS'])).toBeUndefined();
    expect(codeFor(['AS', '2S', '2S'])).toBe('illegal-move');
    expect(codeFor(['AS', '2S'])).toBe('illegal-move');
    expect(codeFor(['2S', '2S', '2S'])).toBe('malformed-action');
  });

  it('must each be in a deck as often as in the game', () => {
    const deck = ['AS', 'AS', '2S', '2S', '2S', '3S'];
    expect(errorOf(() => sandbox(undefined, { cards }).setup({ deck }))).toMatchObject({
      code: 'invalid-deck',
      details: { doubled: '2S', missing: 'AS' },
    });
  });

  it('go up to eight decks with their jokers', () => {
    const pack = Array(8)
      .fill([...fullDeck, 'RJ', 'BJ'])
      .flat();
    const game = sandbox(undefined, { cards: pack });
    const view = viaJson(game.view(game.parseState(viaJson(game.setup())), 'ann'));
    const { stack, players } = game.sample(view, createRandom(1));
    expect(sorted([...stack, ...players.ann.hand, ...players.bob.hand])).toEqual(sorted(pack));
  });
});

describe('jokers', () => {
  const cards = ['RJ', 'AS', 'BJ', '2S', '3S'];
  const laying = {
    actions: { run: { card: 'card', with: 'cards' } },
    moves: () => [{ type: 'run', card: 'RJ', with: ['BJ', 'RJ', 'AS'] }],
  };

  it('are named, and have no rank', () => {
    expect(['RJ', 'BJ', 'JS', null].map(isJoker)).toEqual([true, true, false, false]);
    expect(['RJ', 'BJ'].map(formatCard)).toEqual(['red joker', 'black joker']);
    expect(isCard('RJ')).toBe(false);
    for (const read of [rankOf, parseCard]) expect(codeOf(() => read('RJ'))).toBe('invalid-card');
  });

  it('come last in a set, and are dealt, shown and hidden like any card', () => {
    const game = sandbox(undefined, { cards, ...laying });
    const state = game.parseState(viaJson(game.setup({ deck: cards })));
    expect(game.legalMoves(state)).toEqual([{ ...run, card: 'RJ', with: ['AS', 'RJ', 'BJ'] }]);
    const view = viaJson(game.view(state, 'ann'));
    expect(view.hand).toEqual(['RJ', 'AS']);
    expect(pilesOf(game, view)[0].possible).toEqual(['2S', '3S', 'BJ']);
  });

  it('are no cards in a game that has none', () => {
    const game = sandbox(undefined, {
      ...laying,
      moves: () => [{ type: 'run', card: 'AS', with: [] }],
    });
    expect(codeOf(() => game.parseAction({ ...run, card: 'RJ', with: [] }, 'ann'))).toBe(
      'malformed-action',
    );
    expect(codeOf(() => game.setup({ deck: [...inOrder.slice(1), 'RJ'] }))).toBe('invalid-deck');
  });
});

describe('a row', () => {
  const rows = {
    piles: { column: { seenBy: 'everyone', count: 2 } },
    playerPiles: { slot: { seenBy: 'nobody', count: 3 } },
  };
  const { game, state, view, events } = after(({ draw, piles, players }) => {
    draw(piles.column[1]);
    draw(players.bob.slot[2]);
  }, rows);

  it('is a list of piles, in views and in places', () => {
    expect(view('bob').piles).toEqual({ column: [[], ['5S']] });
    expect(view('bob').players.bob.slot).toEqual([[], [], [null]]);
    const places = [
      { pile: 'column', player: null, index: 1 },
      { pile: 'slot', player: 'bob', index: 2 },
    ];
    expect(events('ann').map(({ to }) => to)).toEqual(places);
    const known = pilesOf(game, viaJson(view('ann'))).filter(
      ({ place, cards }) => 'index' in place && cards.length > 0,
    );
    expect(known.map(({ place }) => place)).toEqual(places);
  });

  it('keeps its length', () => {
    for (const column of [[['5S']], [[], ['5S'], []], ['5S']]) {
      expect(codeOf(() => game.parseState({ ...state, piles: { column } }))).toBe('invalid-state');
    }
    for (const index of [undefined, 2]) {
      const event = viaJson({ type: 'shuffled', place: { pile: 'column', player: null, index } });
      expect(codeOf(() => game.describeEvent(event))).toBe('invalid-options');
    }
  });
});

it('takes numbers and booleans, exactly as they are listed', () => {
  const game = sandbox(undefined, {
    actions: { run: { by: 'number', isBlind: 'boolean' } },
    moves: () => [0, -2.5].map((by) => ({ type: 'run', by, isBlind: false })),
  });
  const state = game.setup();
  const codeFor = ([by, isBlind]) => game.whyIllegal(state, { ...run, by, isBlind })?.code;
  expect(
    [
      [-0, false],
      [-2.5, false],
    ].map(codeFor),
  ).toEqual([undefined, undefined]);
  expect(
    [
      [1, false],
      [0, true],
    ].map(codeFor),
  ).toEqual(['illegal-move', 'illegal-move']);
  for (const bad of [['0', false], [NaN, false], [Infinity, false], [0, 0], [0, 'false'], [0]]) {
    expect(codeFor(bad)).toBe('malformed-action');
  }
});

it('allows a house rule only its choices, but plays a stored state on', () => {
  const rules = { draw: 1, speed: 2 };
  const game = sandbox(undefined, { rules, ruleChoices: { draw: [1, 3] } });
  expect(game.view(game.setup({ rules: { draw: 3, speed: 9 } }), 'ann').rules).toEqual({
    draw: 3,
    speed: 9,
  });
  expect(errorOf(() => game.setup({ rules: { draw: 2 } }))).toMatchObject({
    code: 'invalid-options',
    details: { field: 'rules.draw', allowed: [1, 3] },
  });
  const stored = viaJson(sandbox(undefined, { rules }).setup({ rules: { draw: 2 } }));
  expect(game.view(stored, 'ann').rules.draw).toBe(2);
});

it('lets a team win together', () => {
  const game = sandbox(undefined, {
    players: ['ann', 'bob', 'cyd', 'dee'],
    teams: [
      ['cyd', 'ann'],
      ['bob', 'dee'],
    ],
  });
  expect(game.outcome(game.reducer(game.setup(), { ...run, type: 'stop' })).winners).toEqual([
    'ann',
    'cyd',
  ]);
});

describe('rounds', () => {
  const twoRounds = ({ endRound }) => {
    endRound({ ann: 3, bob: -0 });
    endRound((player) => (player === 'ann' ? -1 : 0.5));
  };

  it('add up, in the table, the views and the events', () => {
    const { game, state, view, events } = after((table) => {
      const { totals } = table;
      twoRounds(table);
      table.data.seen = [totals.ann, table.roundsPlayed];
    });
    const totals = { ann: 2, bob: 0.5 };
    expect(events('spectator')).toEqual([
      { type: 'round-ended', scores: { ann: 3, bob: 0 }, totals: { ann: 3, bob: 0 } },
      { type: 'round-ended', scores: { ann: -1, bob: 0.5 }, totals },
    ]);
    expect(view('bob')).toMatchObject({ totals, roundsPlayed: 2, data: { seen: [2, 2] } });
    const sample = game.sample(viaJson(view('bob')), createRandom(1));
    for (const each of [state, sample]) {
      expect(game.outcome(game.reducer(each, { type: 'stop', player: 'bob' })).scores).toEqual(
        totals,
      );
    }
  });

  it('leave the scores of the end to the rules, if they give any', () => {
    const scores = { ann: 7, bob: 8 };
    const game = sandbox(
      (table) => (twoRounds(table), table.end({ reason: 'stopped', winners: [], scores })),
      {
        moves: () => [{ type: 'run' }],
      },
    );
    expect(playout(game, game.setup(), Math.random).scores).toEqual(scores);
    expect(game.outcome(game.reducer(game.setup(), run)).scores).toEqual(scores);
  });

  it.each([undefined, { ann: 1 }, { ann: 1, bob: 1, eve: 1 }, { ann: 1, bob: '1' }, () => NaN])(
    'refuse the scores %j',
    (scores) => {
      expect(errorOf(() => after((table) => table.endRound(scores)))).toMatchObject({
        code: 'invalid-definition',
        message: expect.stringContaining('table.endRound'),
      });
    },
  );
});

describe('gather', () => {
  const gathering = ({ draw, gather, piles }) => (draw(piles.open, 2), gather());

  it('is one event, and leaves every card unknown in the stack', () => {
    const { game, view, events } = after(gathering);
    expect(events('ann').slice(2)).toEqual([{ type: 'cards-gathered' }]);
    const [stack, ...others] = pilesOf(game, view('ann'));
    expect(stack).toMatchObject({ cards: Array(8).fill(null), certain: inOrder });
    expect(others.flatMap(({ cards }) => cards)).toEqual([]);
  });

  it('shuffles fairly', () => {
    const game = sandbox(gathering);
    const topAfter = (key) =>
      game.reducer(game.setup({ deck: inOrder, shuffleKey: `${key}` }), run).stack.at(-1);
    const tops = tally(Array.from({ length: 400 }, (_, key) => topAfter(key)));
    expect(tops.size).toBe(8);
    expect(chiSquare([...tops.values()])).toBeLessThan(fairLimit(8));
  });
});

it.each([
  [{ cards: Array(433).fill('AS') }, /^cards must be a list of 1 to 432/],
  [{ cards: ['RJ', 'XJ'] }, /^cards.1/],
  [{ piles: { row: { seenBy: 'owner', count: 2 } } }, /^piles.row.seenBy/],
  [{ piles: { row: { seenBy: 'nobody', count: 0 } } }, /^piles.row.count/],
  [{ piles: { row: { seenBy: 'nobody', count: 1e9 } } }, /^piles.row.count/],
  [{ piles: { row: { seenBy: 'nobody' } } }, /^piles.row.count is missing/],
  [
    { playerPiles: { row: { seenBy: 'owner', count: 2, size: 1 } } },
    /^playerPiles.row has an unknown/,
  ],
  [
    {
      playerPiles: Object.fromEntries(
        [...'abcdef'].map((name) => [name, { seenBy: 'owner', count: 100 }]),
      ),
    },
    /limit is 1000/,
  ],
  [{ teams: [['ann']] }, /^teams must list "bob" once/],
  [{ teams: [['ann', 'bob'], ['bob']] }, /^teams must list "bob" once/],
  [{ teams: [['ann'], ['eve']] }, /^teams.1.0/],
  [{ teams: ['ann', 'bob'] }, /^teams.0/],
  [{ aim: 'points' }, /^aim/],
  [{ ruleChoices: { size: [1] } }, /ruleChoices/],
  [{ rules: { size: 1 }, ruleChoices: { size: [2] } }, /^ruleChoices.size must list the default/],
  [{ rules: { size: 1 }, ruleChoices: { size: [1, '2'] } }, /^ruleChoices.size.1/],
  [{ rules: { size: 1 }, ruleChoices: { size: [] } }, /^ruleChoices.size/],
  [{ labels: { piles: { opne: 'Open' } } }, /labels.piles/],
  [{ labels: { players: { ann: 7 } } }, /^labels.players.ann/],
  [{ shortRules: 'Play.' }, /^shortRules/],
  [{ facts: {} }, /^facts/],
])('refuses the bad member %#, by name', (changes, words) => {
  const error = errorOf(() => sandbox(undefined, changes));
  expect([error.code, error.message]).toEqual(['invalid-options', expect.stringMatching(words)]);
});
