import { between, defineGame, someOf } from 'standard-deck-rules/define';

/** One turn each, with open moves too wide to list. Ann is dealt the first 26 cards. */
export const wide = defineGame({
  id: 'wide',
  players: ['ann', 'ben'],
  piles: { middle: 'nobody' },
  actions: { raise: { to: 'number' }, lay: { cards: 'cards' }, pass: {} },
  endings: ['done'],
  data: { turns: 0 },
  deal(table) {
    table.draw(table.players.ann.hand, 26);
    table.draw(table.players.ben.hand, 6);
  },
  activePlayers: ({ data }) => [data.turns === 0 ? 'ann' : 'ben'],
  moves: ({ players }, player) => [
    { type: 'pass' },
    { type: 'raise', to: between(200, 18_000_000) },
    { type: 'lay', cards: someOf(players[player].hand, 1, 4) },
  ],
  apply(table, action) {
    if (action.type === 'lay') {
      table.move(action.cards, table.piles.middle);
      table.score({ [action.player]: action.cards.length });
    }
    if (++table.data.turns === 2) table.end({ reason: 'done', winners: [] });
  },
  describeAction: (_, action) => (action.type === 'raise' ? `Bet ${action.to}` : undefined),
});
