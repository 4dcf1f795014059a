import { createRandom } from '../../src';
import { botFor } from '../../src/bots';
import { defineGame, giveUpAfter } from '../../src/define';

/**
 * A patience in which an ace walks from room 0 through `doors`: for each room, where it may go, the
 * first being what the rules of thumb like best. `win` and `lose` end it. Its other cards are `hidden`
 * in the stock. `data` counts the moves, so no two states are equal.
 */
export function maze(doors, { hidden = [], patience = 0, ...members } = {}) {
  const roomOf = ({ piles }) => piles.room.findIndex((room) => room.length > 0);
  return defineGame({
    id: 'maze',
    players: ['walker'],
    cards: ['AS', ...hidden],
    piles: { room: { seenBy: 'everyone', count: doors.length } },
    actions: {
      go: { to: [...doors.keys()] },
      win: {},
      lose: {},
      ...(patience && { 'give-up': {} }),
    },
    endings: ['win', 'lose', 'give-up'],
    data: { moves: 0 },
    deal: (table) => table.move('AS', table.piles.room[0]),
    activePlayers: () => ['walker'],
    moves(table) {
      const moves = doors[roomOf(table)].map((to) => (to >= 0 ? { type: 'go', to } : { type: to }));
      return patience ? giveUpAfter(patience).offer(moves, table.data.moves) : moves;
    },
    apply(table, { type, to }) {
      table.data.moves++;
      if (type === 'go') table.move('AS', table.piles.room[to]);
      else table.end({ reason: type, winners: type === 'win' ? ['walker'] : [] });
    },
    rateMove: (table, { type, to = type }) =>
      type === 'give-up' ? -100 : -doors[roomOf(table)].indexOf(to),
    ...members,
  });
}

/** Plays as a host does, with a new bot and a new stream for each move. It gives every state. */
export function walk(game, level, start = game.setup({ deck: game.shuffle(createRandom(1)) })) {
  const states = [start];
  for (let state = start; !game.outcome(state); states.push(state)) {
    const view = game.view(state, game.activePlayers(state)[0]);
    state = game.reducer(state, botFor(game, level)(view, createRandom(states.length)));
  }
  return states;
}
