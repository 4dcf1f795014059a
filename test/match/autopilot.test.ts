// The moves made for an absent seat whose first move keeps the turn.
import { expect, it } from 'vitest';
import { advanceMatch, forfeitMatch, loadMatch, saveMatch, startMatch } from '../../src';
import { defineGame } from '../../src/define';
import { checkGame } from '../../src/testing';
import { errorOf } from '../support/helpers';

const players = ['ann', 'bob', 'cyd'];

/** A player may flip switches for free, and is `done` once `needed` of them are on. */
const switches = (count, needed, changes) =>
  defineGame({
    id: 'switches',
    players,
    actions: { flip: { at: [0, 1, 2, 3, 4, 5, 6, 7] }, concede: {}, done: {} },
    endings: ['over'],
    data: { turn: 0, on: [], flips: 0 },
    deal() {},
    activePlayers: ({ data }) => [players[data.turn % 3]],
    moves: ({ data }) => [
      ...Array.from({ length: count }, (_, at) => ({ type: 'flip', at })),
      ...(needed === 0 ? [{ type: 'concede' }] : []),
      ...(data.on.length >= needed ? [{ type: 'done' }] : []),
    ],
    apply({ data, end }, { type, at }) {
      if (type === 'flip') {
        data.flips++;
        data.on = data.on.includes(at) ? data.on.filter((each) => each !== at) : [...data.on, at];
        return;
      }
      data.on = [];
      if (type === 'concede' || ++data.turn === 9) end({ reason: 'over', winners: [] });
    },
    ...changes,
  });

const afterBobLeaves = (game) => forfeitMatch(game, startMatch(game), 'bob', 'resigned');

it.each([
  ['its first move', {}],
  ['its absentMove', { absentMove: () => ({ type: 'flip', at: 0 }) }],
  ['its first move, in a short game', { longestGame: 20 }],
])('ends the turn and not the game, where %s would go round', (_, changes) => {
  const game = switches(1, 0, changes);
  const match = advanceMatch(game, afterBobLeaves(game), { type: 'done', player: 'ann' });
  expect(match.actions.slice(1)).toEqual([{ type: 'done', player: 'bob' }]);
  expect(game.activePlayers(match.state)).toEqual(['cyd']);
});

it('finds a way of several moves, the same each time, and saves it', () => {
  const game = switches(8, 6);
  const [match, again] = [1, 2].map(() =>
    forfeitMatch(game, startMatch(game, { seed: 1 }), 'ann', 'timed-out'),
  );
  expect(game.activePlayers(match.state)).toEqual(['bob']);
  expect(again).toEqual(match);
  expect(loadMatch(game, saveMatch(game, match))).toEqual(match);
});

it('points to absentMove where no move ends the turn', () => {
  const game = switches(1, 2, { longestGame: 50 });
  expect(errorOf(() => forfeitMatch(game, startMatch(game), 'ann', 'resigned'))).toMatchObject({
    code: 'invalid-definition',
    message: expect.stringMatching(/^ann has left.*absentMove/),
  });
});

it('has checkGame try the absentMove', () => {
  expect(checkGame(switches(1, 0), { runs: 3 }).runs).toBe(3);
  const game = switches(1, 0, { absentMove: () => ({ type: 'flip', at: 5 }) });
  expect(() => checkGame(game)).toThrow(/"play-survives-a-forfeit".*absentMove/);
});
