// The gate keeps the latest state's table and plays on it. No caller may be able to tell.
import { describe, expect, it } from 'vitest';
import { createRandom, games, variantOf } from '../../src';
import { defineGame, movesFor } from '../../src/define';
import { codeOf, objectsIn, viaJson } from '../support/helpers';

const passing = defineGame({
  id: 'passing',
  players: ['ann', 'bob'],
  piles: { open: 'everyone', closed: 'nobody' },
  actions: { lay: { card: 'card' }, bury: { card: 'card' }, slip: {} },
  endings: ['done'],
  data: { laid: [] },
  deal({ draw, players }) {
    draw(players.ann.hand, 3);
    draw(players.bob.hand, 3);
  },
  activePlayers: ({ actionCount }) => [actionCount % 2 === 0 ? 'ann' : 'bob'],
  moves: ({ players }, player) => [
    ...movesFor('lay', { card: players[player].hand }),
    ...movesFor('bury', { card: players[player].hand }),
    { type: 'slip' },
  ],
  apply(table, { type, player, card }) {
    table.draw(table.players[player].hand);
    table.data.laid.push({ player });
    if (type === 'slip') throw new Error('slipped');
    table.move(card, type === 'lay' ? table.piles.open : table.piles.closed);
    if (table.actionCount % 5 === 0) {
      table.move(table.piles.closed, table.stack);
      table.shuffle(table.stack);
      table.endRound({ ann: 1, bob: 2 });
    }
    if (table.actionCount === 12) table.end({ reason: 'done', winners: [] });
  },
});
const soundMoves = (game, state) => game.legalMoves(state).filter(({ type }) => type !== 'slip');

describe.each([...games, passing, variantOf(passing, { id: 'renamed' })])('$id', (game) => {
  const seenIn = (state) => ({
    state,
    moves: game.legalMoves(state),
    views: [...game.players, 'spectator'].map((viewer) => game.view(state, viewer)),
  });

  it('gives in a loop what it gives for each state on its own, and changes none later', () => {
    const random = createRandom(1);
    const steps = [];
    let state = game.setup({ seed: 1 });
    while (!state.outcome) {
      const moves = soundMoves(game, state);
      const action = moves[Math.floor(random() * moves.length)];
      const before = JSON.stringify(state);
      state = game.reducer(state, action);
      steps.push({ before, action, seen: seenIn(state) });
    }
    for (const { before, action, seen } of steps) {
      const alone = viaJson(game.reducer(JSON.parse(before), action));
      expect(JSON.stringify(seen)).toBe(JSON.stringify(seenIn(alone)));
      expect(
        [seen.state, ...seen.views].flatMap((each) => objectsIn(each)).every(Object.isFrozen),
      ).toBe(true);
    }
  });

  it('takes each move from one state, whatever the caller does with the list', () => {
    const state = game.setup({ seed: 2 });
    const moves = viaJson(soundMoves(game, state).slice(0, 5));
    const expected = moves.map((move) => game.reducer(viaJson(state), move));
    for (const [index, move] of moves.entries()) {
      const lists = objectsIn([game.legalMoves(state, move.player), game.activePlayers(state)]);
      for (const list of lists.filter(Array.isArray)) Reflect.set(list, 'length', 0);
      expect(game.reducer(state, move)).toEqual(expected[index]);
    }
  });
});

it('keeps nothing of an action that throws halfway, or is refused', () => {
  const start = passing.setup({ seed: 3 });
  const state = passing.reducer(start, soundMoves(passing, start)[0]);
  const view = passing.view(viaJson(state), 'bob');
  expect(() => passing.reducer(state, { type: 'slip', player: 'bob' })).toThrow('slipped');
  expect(passing.view(state, 'bob')).toEqual(view);
  expect(codeOf(() => passing.reducer(state, { type: 'slip', player: 'ann' }))).toBe(
    'not-your-turn',
  );
  expect(passing.view(state, 'bob')).toEqual(view);
});
