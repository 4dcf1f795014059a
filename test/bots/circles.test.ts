import { describe, expect, test } from 'vitest';
import { createRandom } from '../../src';
import { botFor, heuristicBot, levels } from '../../src/bots';
import { defineGame } from '../../src/define';
import { maze, walk } from './mazes';

// Two cards in the stock keep `hard` from planning.
const hidden = ['2S', '3S'];
const last = (game, level) => walk(game, level).at(-1);
/** Rooms in a ring, with one more door from the last. */
const ring = (size, ...exits) =>
  Array.from({ length: size }, (_, room) => (room + 1 < size ? [room + 1] : [0, ...exits]));

describe.each(levels)('%s', (level) => {
  test.each([2, 3, 12])('leaves a ring of %i by the door that wins', (size) => {
    const { outcome, actionCount } = last(maze(ring(size, 'lose', 'win'), { hidden }), level);
    expect([outcome.reason, actionCount]).toEqual(['win', size]);
  });

  test('leaves a ring that is too wide to see round, in the end', () => {
    expect(last(maze(ring(50, 'win'), { hidden }), level).outcome.reason).toBe('win');
  });

  test('leaves a ring of any width before the longest game', () => {
    // Each step offers another move, so a position comes round only after 300.
    const moves = ({ data }) => [{ type: 'go', to: 0, lap: data.moves % 300 }, { type: 'lose' }];
    const actions = { go: { to: [0], lap: 'number' }, lose: {} };
    const game = maze([[0, 'lose']], { hidden, moves, actions });
    const late = game.parseState({ ...game.setup(), actionCount: 4998 });
    expect(walk(game, level, late).at(-1).actionCount).toBeLessThan(5020);
  });

  test('follows a passage in which each step looks better taken back', () => {
    const game = maze([[1], [0, 2], [1, 3], [2, 4], [3, 'win']], { hidden });
    expect(last(game, level).actionCount).toBeLessThan(20);
  });

  test('gives up as soon as it may, where nothing gets on', () => {
    const { outcome, actionCount } = last(maze(ring(3), { hidden, patience: 7 }), level);
    expect([outcome.reason, actionCount]).toEqual(['give-up', 8]);
  });

  test('does not give up while a win is in reach', () => {
    const game = maze([[1], [0, 2], [1, 'win']], { hidden, patience: 1 });
    expect(last(game, level).outcome.reason).toBe('win');
  });

  test('ends a game that can only be lost', () => {
    expect(last(maze(ring(2, 'lose'), { hidden }), level).outcome.reason).toBe('lose');
  });

  test('ends a game whose only ending is ruled out, before its longest', () => {
    const rateMove = (_, { type }) => (type === 'go' ? 0 : -Infinity);
    const game = maze(ring(2, 'lose'), { hidden, rateMove, longestGame: 100 });
    expect(last(game, level).actionCount).toBeGreaterThanOrEqual(50);
  });

  test('ends a game that has no rules of thumb', () => {
    const game = maze(ring(3, 'lose'), { hidden, rateMove: undefined });
    expect(last(game, level).outcome.reason).toBe('lose');
  });

  test('ends a game in which both players would rather pass', () => {
    const game = defineGame({
      id: 'standoff',
      players: ['left', 'right'],
      actions: { pass: {}, fold: {} },
      endings: ['folded'],
      longestGame: 60,
      deal() {},
      activePlayers: ({ actionCount }) => [actionCount % 2 ? 'right' : 'left'],
      moves: () => [{ type: 'pass' }, { type: 'fold' }],
      apply(table, { type, player }) {
        const winners = [player === 'left' ? 'right' : 'left'];
        if (type === 'fold') table.end({ reason: 'folded', winners });
      },
      rateMove: (_, { type }) => Number(type === 'pass'),
    });
    expect(last(game, level).outcome.reason).toBe('folded');
  });
});

test('normal keeps to a circle that the rules of thumb mean to leave', () => {
  const rateMove = ({ data }, { type }) => (type === 'win' ? data.moves - 6.5 : 0);
  expect(last(maze(ring(2, 'win'), { hidden, rateMove }), 'normal').actionCount).toBe(8);
});

test('normal does not enter a trap, which the rules of thumb alone would', () => {
  const game = maze([[1, 3], [2], [1], ['win']], { hidden, patience: 9 });
  const view = game.view(game.setup(), 'walker');
  expect(heuristicBot(game)(view, createRandom(1)).to).toBe(1);
  expect(botFor(game, 'normal')(view, createRandom(1)).to).toBe(3);
});

test('a way out is taken only if it is offered', () => {
  const game = maze([[0, 1, 'win'], [0]], { hidden });
  const view = game.view(game.setup(), 'walker');
  const narrowed = { ...view, legalMoves: view.legalMoves.slice(0, 2) };
  expect(botFor(game, 'normal')(narrowed, createRandom(1)).type).toBe('go');
});
