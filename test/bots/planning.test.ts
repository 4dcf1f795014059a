import { describe, expect, test } from 'vitest';
import { createRandom } from '../../src';
import { botFor } from '../../src/bots';
import { readDecision } from '../../src/bots/bot';
import { plannedMove } from '../../src/bots/solo/planned-move';
import { engineOf } from '../../src/core/engine/engine-of';
import { finish } from '../../src/core/steps';
import { maze, walk } from './mazes';

const roomOf = ({ piles }) => piles.room.findIndex((room) => room.length > 0);
const viewAt = (game, state = game.setup()) => game.view(state, 'walker');
const stepsOf = (game, view) => plannedMove(engineOf(game), readDecision(engineOf(game), view));
const plan = (game, view = viewAt(game)) => finish(stepsOf(game, view));

/** Rooms with doors both ways and ratings at random, many of them equal. The last has the win. */
function tangle(seed, size = 40) {
  const random = createRandom(seed);
  const below = (count) => Math.floor(random() * count);
  const doors = Array.from({ length: size }, () => new Set());
  for (let room = 1; room < size; room++) {
    for (const other of [room - 1, Math.max(0, room - 1 - below(6))]) {
      doors[room].add(other);
      doors[other].add(room);
    }
  }
  doors[size - 1].add('win');
  return { doors: doors.map((each) => [...each]), ratings: doors.map(() => below(10)) };
}

const keyed = (ratings) => (table) => ({ rating: ratings[roomOf(table)], key: `${roomOf(table)}` });

describe.each([
  ['ratings of tables, with keys', (ratings) => ({ rateTable: keyed(ratings) })],
  ['ratings of tables', (ratings) => ({ rateTable: (table) => ratings[roomOf(table)] })],
  ['ratings of moves', (ratings) => ({ rateMove: (_, { to }) => ratings[to] ?? -1 })],
  ['no ratings', () => ({ rateMove: undefined })],
])('with %s that mislead', (_, members) => {
  test.each([1, 2, 3, 4, 5])('hard wins tangle %i, and enters no room twice', (seed) => {
    const { doors, ratings } = tangle(seed);
    const states = walk(maze(doors, members(ratings)), 'hard');
    const rooms = states.slice(0, -1).map(roomOf);
    expect(states.at(-1).outcome.reason).toBe('win');
    expect(rooms).toEqual([...new Set(rooms)]);
  });
});

test.each([1, 2, 3, 4, 5])('a kept line changes no move in tangle %i', (seed) => {
  const { doors, ratings } = tangle(seed);
  const define = () => maze(doors, { rateTable: keyed(ratings) });
  const states = walk(define(), 'hard');
  const afresh = states.slice(0, -2).map((state) => {
    const game = define();
    return botFor(game, 'hard')(viewAt(game, state), createRandom(0)).to;
  });
  expect(afresh).toEqual(states.slice(1, -1).map(roomOf));
});

describe.each([{}, { rateTable: () => 0 }])('given %o', (members) => {
  const fork = [[1, 2], ['lose'], ['win']];

  test('a plan takes the way that wins, if that is offered', () => {
    const game = maze([[1, 3, 2], ['lose'], ['win'], ['lose']], members);
    const view = viewAt(game);
    expect(plan(game).to).toBe(2);
    expect(plan(game, { ...view, legalMoves: view.legalMoves.slice(0, 2) })).toBeUndefined();
  });

  test('a plan makes no move that is ruled out', () => {
    const rateMove = (_, { to }) => (to === 2 ? -Infinity : 0);
    expect(plan(maze(fork, { ...members, rateMove }))).toBeUndefined();
  });

  test('there is a plan with one hidden card, which can be named, but not with two', () => {
    expect(plan(maze(fork, { ...members, hidden: ['2S'] })).to).toBe(2);
    expect(plan(maze(fork, { ...members, hidden: ['2S', '3S'] }))).toBeUndefined();
  });

  test('no plan outlasts the longest game', () => {
    expect(plan(maze([[0, 1], [2], ['win']], { ...members, longestGame: 2 }))).toBeUndefined();
    expect(plan(maze([[0, 1], [2], ['win']], { ...members, longestGame: 3 })).to).toBe(1);
  });

  test('a search pauses as it goes', () => {
    const game = maze(tangle(1).doors, members);
    expect([...stepsOf(game, viewAt(game))].length).toBeGreaterThan(5);
  });
});

test('where every line wins and the score decides, the choice is left to search', () => {
  expect(plan(maze([[1, 'win'], ['win']], { aim: 'score' }))).toBeUndefined();
});

test.each([NaN, '1', undefined, { rating: 1 }, { rating: 1, key: 2 }, { key: 'a' }])(
  'rateTable may not give %j',
  (result) => {
    expect(() => plan(maze([[0, 'win']], { rateTable: () => result }))).toThrow(
      expect.objectContaining({
        code: 'invalid-definition',
        message: expect.stringContaining('rateTable'),
      }),
    );
  },
);
