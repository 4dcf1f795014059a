import { expect, it } from 'vitest';
import { createRandom } from '../../src';
import { searchBot } from '../../src/bots';
import { defineGame, movesFor, presentationOf, winnersOf } from '../../src/define';
import { checkGame } from '../../src/testing';
import { codeOf } from '../support/helpers';

const definition = {
  id: 'pegs',
  players: ['ann', 'ben'],
  piles: { discards: 'everyone' },
  actions: { peg: { points: 'number' }, count: {}, stop: {} },
  endings: ['stopped'],
  aim: 'score',
  deal: () => undefined,
  activePlayers: () => ['ann'],
  moves: () => [...movesFor('peg', { points: [0, 2, -1] }), { type: 'count' }, { type: 'stop' }],
  apply(table, { type, points }) {
    if (type === 'peg') table.score({ ann: points });
    if (type === 'count') table.endRound({ ann: 1, ben: 5 });
    if (type === 'stop') table.end({ reason: 'stopped', winners: winnersOf(table.totals) });
  },
};
const game = defineGame(definition);
const act = (move) =>
  typeof move === 'number'
    ? { type: 'peg', player: 'ann', points: move }
    : { type: move, player: 'ann' };
const after = (...moves) =>
  moves.reduce((state, move) => game.reducer(state, act(move)), game.setup({ seed: 1 }));
const stored = (state) => game.parseState(JSON.parse(JSON.stringify(state)));
const eventsOf = (state, move) => game.events(state, act(move), 'ben').slice(1);

it('adds to the totals before any round has ended, and stores them', () => {
  const totals = { ann: 4, ben: 0 };
  expect(game.view(stored(after(2, 2)), 'ben')).toMatchObject({
    totals,
    roundScores: totals,
    roundsPlayed: 0,
  });
  expect(game.outcome(after(2, 2, 'stop'))).toEqual({
    winners: ['ann'],
    reason: 'stopped',
    scores: totals,
  });
  expect(game.outcome(after('stop')).scores).toBeUndefined();
});

it('tells of each score, and not of none', () => {
  const [event] = eventsOf(after(2), -1);
  expect(event).toEqual({
    type: 'totals-changed',
    scores: { ann: -1, ben: 0 },
    totals: { ann: 1, ben: 0 },
  });
  const words = (scores) => game.describeEvent({ ...event, scores });
  expect(words(event.scores)).toMatch(/^Ann loses 1/);
  expect(words({ ann: 2, ben: 2 })).toMatch(/^Ann and Ben score 2/);
  expect(eventsOf(after(), 0)).toEqual([]);
});

it("reports a round's whole score at its end, and starts the next afresh", () => {
  expect(eventsOf(stored(after(2, 2)), 'count')).toEqual([
    { type: 'round-ended', scores: { ann: 5, ben: 5 }, totals: { ann: 5, ben: 5 } },
  ]);
  const next = stored(after(2, 2, 'count'));
  expect(game.view(next, 'ann')).not.toHaveProperty('roundScores');
  expect(eventsOf(next, 'count')).toEqual([
    { type: 'round-ended', scores: { ann: 1, ben: 5 }, totals: { ann: 6, ben: 10 } },
  ]);
});

it("carries a round's scores into an imagined game", () => {
  const world = game.sample(game.view(after(2), 'ben'), createRandom(1));
  expect(eventsOf(world, 'count')[0].scores).toEqual({ ann: 3, ben: 5 });
});

it('lets search value what is scored on the way', () => {
  const short = defineGame({
    ...definition,
    moves: () => movesFor('peg', { points: [0, 2, -1] }),
    apply(table, { points }) {
      table.score({ ann: points });
      table.endRound(() => 0);
    },
  });
  const bot = searchBot(short, { iterations: 12 });
  expect(bot(short.view(short.setup(), 'ann'), createRandom(1))).toEqual(act(2));
});

it('keeps the laws', () => {
  expect(checkGame(game, { runs: 5, strict: true }).unreached.actions).toEqual([]);
});

it.each([[{ eve: 1 }], [{ ann: NaN }], [{ ann: '2' }], [2], [[1, 2]], [() => undefined]])(
  'refuses the scores %o',
  (scores) => {
    const bad = defineGame({ ...definition, deal: (table) => table.score(scores) });
    expect(codeOf(() => bad.setup())).toBe('invalid-definition');
  },
);

it('presents the roles of piles, and refuses a bad one', () => {
  const withRoles = (roles) => defineGame({ ...definition, roles });
  const roles = { discards: 'heap', hand: 'fan' };
  expect(presentationOf(withRoles(roles)).roles).toEqual(roles);
  expect(codeOf(() => withRoles({ discard: 'heap' }))).toBe('invalid-options');
  expect(codeOf(() => withRoles({ discards: 'pile' }))).toBe('invalid-options');
});

it("passes on a refusal's key", () => {
  const refusalBy = (given) => {
    const explaining = defineGame({ ...definition, explainRefusal: () => given });
    return explaining.whyIllegal(explaining.setup(), act(9));
  };
  expect(refusalBy({ reason: 'too-many', message: 'peg two at most' })).toMatchObject({
    code: 'illegal-move',
    message: 'peg two at most',
    details: { reason: 'too-many', explanation: 'peg two at most' },
  });
  expect(refusalBy('no').details).not.toHaveProperty('reason');
  for (const bad of [{ reason: 'why' }, { message: 'no' }, { reason: 1, message: 'no' }])
    expect(codeOf(() => refusalBy(bad))).toBe('invalid-definition');
});
