// Small games and positions for the room's tests.
import { crisisIn4D, variantOf } from '../../src';
import { defineGame } from '../../src/define';

export const narrowCrisis = variantOf(crisisIn4D, {
  id: 'last',
  moves: (_, moves) => moves.slice(-2),
});

const players = ['ann', 'bob', 'cyd'];

/**
 * Those still in each choose in secret, all at once, to `stay` or to `quit`, which is a knockout, or to
 * `oust` a rival. After six turns, or with one left, those still in win.
 */
export const standoff = (changes = {}) =>
  defineGame({
    id: 'standoff',
    players,
    cards: ['AS', '2S', '3S', '4S', '5S', '6S'],
    actions: { stay: {}, quit: {}, oust: { rival: players } },
    endings: ['done'],
    data: { out: [], turns: 0 },
    deal(table) {
      for (const player of players) table.draw(table.players[player].hand);
    },
    activePlayers: ({ data }) => players.filter((player) => !data.out.includes(player)),
    moves: ({ data }, player) => [
      { type: 'stay' },
      { type: 'quit' },
      ...players
        .filter((rival) => rival !== player && !data.out.includes(rival))
        .map((rival) => ({ type: 'oust', rival })),
    ],
    apply(table, ...actions) {
      const { data } = table;
      for (const { type, player, rival } of actions)
        if (type !== 'stay') data.out.push(rival ?? player);
      const winners = players.filter((player) => !data.out.includes(player));
      if (++data.turns === 6 || winners.length < 2) table.end({ reason: 'done', winners });
    },
    isOut: ({ data }, player) => data.out.includes(player),
    rateMove: (_, { type }) => (type === 'stay' ? 1 : 0),
    ...changes,
  });
