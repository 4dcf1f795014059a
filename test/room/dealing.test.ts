import { expect, it, vi } from 'vitest';
import { advanceMatch, forfeitMatch, startMatch } from '../../src';
import { engineOf } from '../../src/core/engine/engine-of';
import { defineGame, movesFor, nextPlayer } from '../../src/define';
import { advanceRoom, createRoom, matchIn } from '../../src/room';

const players = ['ann', 'ben', 'cat'];
const deal = vi.fn();
const game = defineGame({
  id: 'round',
  players,
  actions: { pass: {} },
  endings: ['never'],
  data: { turn: 'ann' },
  deal,
  activePlayers: ({ data }) => [data.turn],
  moves: () => movesFor('pass'),
  apply: ({ data }) => void (data.turn = nextPlayer(players, data.turn)),
});

const requests = [
  { type: 'sit', seat: 'ann' },
  ...['ben', 'cat'].map((seat) => ({ type: 'bot', seat, level: 'easy' })),
  { type: 'start' },
];
const started = (played, seed) =>
  requests.reduce(
    (room, request) => advanceRoom(played, room, 'a', request, 0).room,
    createRoom(played, { seed }),
  );

it('deals no spare match: only the true one, and its replay for the first log', () => {
  deal.mockClear();
  started(game, 1);
  expect(deal).toHaveBeenCalledTimes(2);
});

it('gives a spread copy of a defined game a shuffle key that its deck does not tell', () => {
  const copy = { ...game };
  const { deck, shuffleKey } = matchIn(copy, started(copy, 1));
  expect(shuffleKey).not.toBe(startMatch(copy, { deck }).shuffleKey);
  expect(matchIn(copy, started(copy, 1)).shuffleKey).toBe(shuffleKey);
});

it('opens the state once for an action after a forfeit, with the absent seat’s move', () => {
  const match = forfeitMatch(game, startMatch(game, { seed: 1 }), 'ben', 'resigned');
  const open = vi.spyOn(engineOf(game), 'open');
  const { actions } = advanceMatch(game, match, { type: 'pass', player: 'ann' });
  expect(actions.map(({ player }) => player)).toEqual(['ann', 'ben']);
  expect(open).toHaveBeenCalledTimes(1);
});
