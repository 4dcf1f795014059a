// On your turn, top the ladder with a higher card, or draw one and sweep the ladder away. The first
// to run out of cards wins. If you must draw from an empty stack, you lose.
//
// Change anything. The manual's page is docs/defining.md.
import { rankOf } from 'standard-deck-rules';
import { anyOf, defineGame, movesFor, nextPlayer } from 'standard-deck-rules/define';

const players = ['red', 'blue'] as const;

export const ladder = defineGame({
  id: 'ladder',
  name: 'Ladder',
  players,
  // House rules, with their defaults. Try `playtest game.ts --compare handSize`.
  rules: { handSize: 5 },
  ruleChoices: { handSize: [3, 5, 7] },
  // Who sees each pile. The face-down `stack` and each player's `hand` are built in.
  piles: { ladder: 'everyone', swept: 'nobody' },
  // Each type of move, with its fields.
  actions: { climb: { card: 'card' }, draw: {} },
  endings: ['empty-hand', 'empty-stack'],
  // All that is not a card. Everyone sees it.
  data: { turn: anyOf(...players) },

  // The whole deck starts in the stack, shuffled.
  deal(table) {
    for (const player of players) table.draw(table.players[player].hand, table.rules.handSize);
  },

  // Name several players, and they choose at once, in secret.
  activePlayers: ({ data }) => [data.turn],

  // Every legal move. Any other is refused for you.
  moves(table, player) {
    const top = Math.max(0, ...table.piles.ladder.map(rankOf));
    const higher = table.players[player].hand.filter((card) => rankOf(card) > top);
    return [...movesFor('climb', { card: higher }), ...movesFor('draw')];
  },

  // What a move does. Change `data` in place, and move cards by the table's calls.
  apply(table, action) {
    const { hand } = table.players[action.player];
    const rival = nextPlayer(players, action.player);
    table.data.turn = rival;
    if (action.type === 'climb') {
      table.move(action.card, table.piles.ladder);
      if (hand.length === 0) table.end({ reason: 'empty-hand', winners: [action.player] });
    } else if (table.stack.length > 0) {
      table.draw(hand);
      table.move(table.piles.ladder, table.piles.swept);
    } else {
      table.end({ reason: 'empty-stack', winners: [rival] });
    }
  },

  // Rules of thumb, for the bots: the higher, the better. Climb if you can, with your lowest card.
  rateMove: (_, action) => (action.type === 'climb' ? -rankOf(action.card) : -20),

  // What the table and the terminal tell a player.
  goal: 'Be the first to run out of cards.',
  shortRules: [
    'Top the ladder with a higher card, aces being low, or draw a card and sweep the ladder away.',
    'If you must draw from an empty stack, you lose.',
  ],
});
