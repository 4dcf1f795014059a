// Definitions that stretch the plain table in ways that the example games do not.
import { fullDeck } from 'standard-deck-rules';
import { defineGame } from 'standard-deck-rules/define';

const range = (count) => Array.from({ length: count }, (_, index) => index);
const subsets = (cards) =>
  cards.reduce((sets, card) => [...sets, ...sets.map((set) => [...set, card])], [[]]);

/** A game of four turns for each player, with six cards each. */
function odd({ players = ['red', 'blue'], data = {}, apply = () => {}, ...rest }) {
  return defineGame({
    players,
    piles: { middle: 'everyone', buried: 'nobody' },
    endings: ['done'],
    data: { ...data, turns: 0 },
    deal(table) {
      for (const player of players) table.draw(table.players[player].hand, 6);
      table.draw(table.piles.middle, players.length > 2 ? 2 : 9);
      table.draw(table.piles.buried, 2);
    },
    activePlayers: ({ data }) => [players[data.turns % players.length]],
    apply(table, action) {
      apply(table, action);
      if (++table.data.turns === 4 * players.length) table.end({ reason: 'done', winners: [] });
    },
    ...rest,
  });
}

/** Any part of the hand, laid as one set or split in two. */
export const sets = odd({
  id: 'sets',
  actions: { lay: { cards: 'cards' }, split: { left: 'cards', right: 'cards' } },
  moves: ({ players }, player) =>
    subsets(players[player].hand).flatMap((cards) => [
      { type: 'lay', cards },
      ...subsets(cards).map((left) => ({
        type: 'split',
        left,
        right: cards.filter((card) => !left.includes(card)),
      })),
    ]),
  apply: (table, { cards = [] }) => table.move(cards, table.piles.buried),
});

/** Two card fields, which may name one card twice, or a card deep in a long pile. */
export const swaps = odd({
  id: 'swaps',
  actions: { swap: { give: 'card', take: 'card' }, pass: {} },
  moves: ({ players, piles }, player) => [
    ...players[player].hand.flatMap((give) =>
      [...piles.middle, ...players[player].hand].map((take) => ({ type: 'swap', give, take })),
    ),
    { type: 'pass' },
  ],
  apply(table, action) {
    if (action.type === 'pass') return;
    table.move(action.give, table.piles.middle);
    table.move(action.take, table.players[action.player].hand);
  },
});

/** Two hundred moves with no card, and two whose words are alike. */
export const auction = odd({
  id: 'auction',
  actions: {
    bid: { amount: range(50), lot: ['a', 'b', 'c', 'd', 'e'] },
    fold: { how: ['fast', 'slowly'] },
  },
  moves: () => [
    ...range(50).flatMap((amount) =>
      ['a', 'b', 'c', 'd', 'e'].slice(amount % 3).map((lot) => ({ type: 'bid', amount, lot })),
    ),
    { type: 'fold', how: 'fast' },
    { type: 'fold', how: 'slowly' },
  ],
  describeAction: (_, { type }) => (type === 'fold' ? 'Fold' : undefined),
  preview: (_, action) => (action.type === 'bid' ? { costInChips: action.amount * 2 } : {}),
});

const crowd = ['<b>one</b>', 'two', 'three', 'four', 'five', 'six', 'seven', 'e'.repeat(40)];

/** Eight players ask each other for cards that they cannot see. */
export const fishing = odd({
  id: 'fishing',
  players: crowd,
  rules: { handLimit: 6, motto: 'go fish', loud: false },
  data: {
    lastAsked: null,
    wanted: ['QH', '10S'],
    chips: { two: 3, six: { red: 1, blue: [] } },
    board: [[1, 2], [3]],
    '<i>note</i>': '<img src=x>',
  },
  actions: { ask: { rival: crowd, card: 'card' } },
  moves: ({ players }, player) =>
    fullDeck
      .slice(0, 20)
      .filter((card) => !players[player].hand.includes(card))
      .flatMap((card) =>
        crowd.filter((rival) => rival !== player).map((rival) => ({ type: 'ask', rival, card })),
      ),
});

export const oddGames = [sets, swaps, auction, fishing];
