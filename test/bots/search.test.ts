import { describe, expect, it } from 'vitest';
import { createRandom, rankOf } from '../../src';
import { analyze, heuristicBot, searchBot } from '../../src/bots';
import { briefSearchBot } from '../../src/bots/search/search-bot';
import { defineGame, winnersOf } from '../../src/define';

const upTo = (count) => Array.from({ length: count }, (_, at) => at);

/** Ann picks one of the stack's cards unseen, or else folds. `settle` is given her pick and its rank. */
const picking = (count, settle, changes = {}) =>
  defineGame({
    id: 'picking',
    players: ['ann', 'ben'],
    actions: { pick: { at: 'number' }, fold: {} },
    endings: ['done'],
    deal() {},
    activePlayers: () => ['ann'],
    moves: () => upTo(count).map((at) => ({ type: 'pick', at })),
    apply(table, { at }) {
      settle(table, at, rankOf(table.stack[(at ?? 0) % 52]));
    },
    rateMove: (_, { at }) => -(at ?? 1000),
    ...changes,
  });

function endAt(table, ann, winners) {
  const scores = { ann, ben: 0 };
  table.end({ reason: 'done', winners: winners ?? winnersOf(scores), scores });
}

const viewOf = (game, state = game.setup({ seed: 1 })) => game.view(state, 'ann');
const picksOf = (game, count, view = viewOf(game), bot = searchBot(game)) =>
  upTo(count).map((seed) => bot(view, createRandom(seed)).at);

describe('the rule of thumb', () => {
  const scoring = (bonus) =>
    picking(8, (table, at, rank) => endAt(table, rank + bonus(at)), { aim: 'score' });

  it('mostly stands against seven moves that are a little worse, and differ much by luck', () => {
    const game = scoring((at) => (at > 0 ? -0.3 : 0));
    const picks = picksOf(game, 40, viewOf(game), searchBot(game, { iterations: 120 }));
    // To take whichever leads would keep it about one time in five.
    expect(picks.filter((at) => at === 0).length).toBeGreaterThan(28);
  });

  it('gives way to a move that is better', () => {
    const game = scoring((at) => (at === 5 ? 3 : 0));
    expect(picksOf(game, 5)).toEqual([5, 5, 5, 5, 5]);
  });

  it('gives way to a small, sure gain amid much luck that all moves share', () => {
    const settle = (table, at) =>
      endAt(table, 100 * rankOf(table.stack[0]) + 50 * Number(at === 1));
    expect(picksOf(picking(2, settle, { aim: 'score' }), 3)).toEqual([1, 1, 1]);
  });

  it('is kept after a few games where all moves are level, with ties broken as it breaks them', () => {
    let games = 0;
    const settle = (table) => (games++, endAt(table, rankOf(table.stack[0])));
    const game = picking(4, settle, { aim: 'score', rateMove: (_, { at }) => Number(at > 0) });
    expect(picksOf(game, 6)).toEqual(picksOf(game, 6, viewOf(game), heuristicBot(game)));
    expect(games).toBeLessThan(6 * 300);
  });
});

describe('a move that is rated -Infinity', () => {
  let games = 0;
  const game = picking(2, (table, at) => (games++, endAt(table, at ? 1 : -1)), {
    rateMove: (_, { at }) => (at ? -Infinity : 0),
  });

  it('is not made though it wins, and leaves nothing to search', () => {
    expect(picksOf(game, 1)).toEqual([0]);
    expect(games).toBe(0);
  });

  it('gets a value in a long analysis, and is still not the best', () => {
    const analysis = analyze(game, viewOf(game), { random: createRandom(1) });
    analysis.step(600);
    expect(analysis.moves()[0]).toMatchObject({ action: { at: 1 }, value: 1 });
    expect(analysis.best().at).toBe(0);
  });
});

it('finds the one fold behind hundreds of picks that are rated above it', () => {
  const game = picking(0, (table, at, rank) => endAt(table, at === undefined ? 0 : rank - 14), {
    aim: 'score',
    moves: () => [...upTo(400).map((at) => ({ type: 'pick', at })), { type: 'fold' }],
  });
  expect(searchBot(game, { iterations: 100 })(viewOf(game), createRandom(1)).type).toBe('fold');
});

describe('in a game to 10 points, which is played for score', () => {
  // Pick 0 scores 9 each in the first round, and later 1. Pick 1 scores 8, unless a court card gives Ben 2.
  function settle(table, at, rank) {
    const isFirst = table.roundsPlayed === 0;
    const safe = isFirst ? { ann: 9, ben: 9 } : { ann: 1, ben: 0 };
    table.endRound(at === 0 ? safe : rank > 10 ? { ann: 0, ben: 2 } : { ann: 8, ben: 0 });
    if (Math.max(table.totals.ann, table.totals.ben) >= 10)
      table.end({ reason: 'done', winners: winnersOf(table.totals) });
  }
  const game = picking(2, settle, { aim: 'score' });

  it('goes for the points at first', () => expect(picksOf(game, 3)).toEqual([1, 1, 1]));

  it('takes the one point that wins', () => {
    const atNine = game.reducer(game.setup({ seed: 1 }), { type: 'pick', player: 'ann', at: 0 });
    expect(picksOf(game, 3, viewOf(game, atNine))).toEqual([0, 0, 0]);
  });
});

describe('in a game of forty deals, which is played to win', () => {
  /** Each deal is mostly luck, and pick 1 adds 2 points. */
  function deals(winnersAt) {
    const count = { actions: 0 };
    const game = picking(2, (table, at) => {
      count.actions++;
      table.endRound({ ann: 3 * rankOf(table.stack[0]) + 2 * at, ben: 21 });
      table.gather();
      if (table.roundsPlayed === 40)
        table.end({ reason: 'done', winners: winnersAt(table.totals) });
    });
    return { game, count };
  }

  it('goes by the totals after this deal, and plays few games to the end', () => {
    const { game, count } = deals(winnersOf);
    expect(picksOf(game, 5)).toEqual([1, 1, 1, 1, 1]);
    expect(count.actions).toBeLessThan(5 * 30 * 40);
  });

  it('does not, if the lowest total wins', () => {
    const { game } = deals(({ ann, ben }) => [ann < ben ? 'ann' : 'ben']);
    expect(picksOf(game, 3)).toEqual([0, 0, 0]);
  });
});

it('prefers a narrow win to a rich loss', () => {
  const game = picking(2, (table, at) => (at ? endAt(table, 1) : endAt(table, 500, ['ben'])));
  expect(picksOf(game, 3)).toEqual([1, 1, 1]);
});

describe('the budget of work', () => {
  /** A game of 200 actions with no rules of thumb, whose last pick decides it by luck. */
  function actionsOf(makeBot, change = (game) => game) {
    let actions = 0;
    const settle = (table, _, rank) => {
      actions++;
      if (table.actionCount === 200) endAt(table, rank - 7);
    };
    const game = change(picking(9, settle, { rateMove: undefined }));
    makeBot(game)(viewOf(game), createRandom(1));
    return actions;
  }

  it('holds in a game written by hand', () => {
    const byHand = (game) => ({ ...game, reducer: (state, action) => game.reducer(state, action) });
    expect(actionsOf(searchBot, byHand)).toBeLessThan(10_000);
  });

  it('is a few hundred actions for a brief search', () => {
    expect(actionsOf(briefSearchBot)).toBeLessThan(700);
  });
});

describe('a bid that the rules of thumb never double', () => {
  /** Ann passes for nothing, or bids for 1. Ben may then double, which makes it worth `doubled`. */
  const bidding = (doubled) =>
    defineGame({
      id: 'bidding',
      players: ['ann', 'ben'],
      aim: 'score',
      actions: { pass: {}, double: {}, bid: { level: [1, 2, 3] } },
      endings: ['done'],
      deal() {},
      activePlayers: ({ actionCount }) => [actionCount === 0 ? 'ann' : 'ben'],
      moves: (_, player) => [
        { type: 'pass' },
        ...(player === 'ben'
          ? [{ type: 'double' }]
          : [1, 2, 3].map((level) => ({ type: 'bid', level }))),
      ],
      apply(table, { type, player }) {
        if (type === 'double') endAt(table, doubled);
        else if (type === 'pass') endAt(table, Number(player === 'ben'));
      },
      rateMove: (_, { type }) => Number(type === 'pass'),
    });

  it.each([
    [-5, 'pass'],
    [0.5, 'bid'],
    [2, 'bid'],
  ])('and that is worth %d if doubled, makes search %s', (doubled, type) => {
    const game = bidding(doubled);
    expect(searchBot(game)(viewOf(game), createRandom(1)).type).toBe(type);
    const analysis = analyze(game, viewOf(game), { random: createRandom(1) });
    analysis.step(300);
    expect(analysis.best().type).toBe(type);
  });
});
