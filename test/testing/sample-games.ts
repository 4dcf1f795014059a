// Small lawful games, for the tests to spoil or to stretch.
import { rankOf, suitOf } from '../../src';
import { defineGame } from '../../src/define';

export const other = (player) => (player === 'north' ? 'south' : 'north');
export const plays = (cards) => cards.map((card) => ({ type: 'play', card }));

/** Two players take turns to lay one of five cards on a pile. */
export const laying = {
  id: 'laying',
  players: ['north', 'south'],
  piles: { pile: 'everyone', pit: 'nobody' },
  actions: { play: { card: 'card' } },
  endings: ['empty-hands'],
  data: { turn: 'north' },
  deal({ draw, players }) {
    draw(players.north.hand, 5);
    draw(players.south.hand, 5);
  },
  activePlayers: ({ data }) => [data.turn],
  moves: (table, player) => plays(table.players[player].hand),
  apply(table, { player, card }) {
    table.move(card, table.piles.pile);
    table.data.turn = other(player);
    if (table.players.south.hand.length > 0) return;
    table.end({ reason: 'empty-hands', winners: [rankOf(card) > 7 ? 'south' : 'north'] });
  },
};

/** `laying`, with some members replaced. `before` runs at the start of `apply`. */
export function layingWith({ before, ...members } = {}) {
  const apply = (table, action) => {
    before?.(table, action);
    laying.apply(table, action);
  };
  return defineGame({ ...laying, apply, ...members });
}

/** Two deals of four cards, all laid face up. `onShuffle` runs between them, with the cards laid. */
export const redealing = (onShuffle) =>
  layingWith({
    cards: ['2S', '3S', '4S', '5S'],
    data: { turn: 'north', deals: 0 },
    deal: ({ draw, players }) => (draw(players.north.hand, 2), draw(players.south.hand, 2)),
    apply(table, { player, card }) {
      const { data, draw, move, piles, players, stack } = table;
      move(card, piles.pile);
      data.turn = other(player);
      if (piles.pile.length < 4) return;
      if (++data.deals === 2) return table.end({ reason: 'empty-hands', winners: [] });
      const laid = [...piles.pile];
      move(piles.pile, stack);
      table.shuffle(stack);
      onShuffle(table, laid);
      draw(players.north.hand, 2);
      draw(players.south.hand, 2);
    },
  });

export const bidding = defineGame({
  ...laying,
  id: 'bidding',
  activePlayers: () => ['north', 'south'],
  apply(table, ...actions) {
    for (const { card } of actions) table.move(card, table.piles.pile);
    if (table.players.north.hand.length === 0) table.end({ reason: 'empty-hands', winners: [] });
  },
});

/** A game of `length` actions, with `width` moves a turn. */
export function counting(length, width, players = ['north', 'south']) {
  const numbers = Array.from({ length: width }, (_, number) => number);
  return defineGame({
    id: 'counting',
    players,
    actions: { say: { tens: numbers.slice(0, 100), units: numbers.slice(0, 10) } },
    endings: ['counted'],
    data: { count: 0 },
    deal(table) {
      for (const player of players) table.draw(table.players[player].hand, 5);
    },
    activePlayers: ({ data }) => [players[data.count % players.length]],
    moves: () => numbers.map((n) => ({ type: 'say', tens: Math.floor(n / 10), units: n % 10 })),
    apply(table) {
      if (++table.data.count === length) table.end({ reason: 'counted', winners: [] });
    },
  });
}

export const isHeart = (card) => suitOf(card) === 'hearts';
