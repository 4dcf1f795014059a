// Open moves need no cast, and fit only their own kind of field. It is compiled, and never run.
import type { Card } from 'standard-deck-rules';
import { between, defineGame, movesFor, type OpenMove, someOf } from 'standard-deck-rules/define';
import { nextChoices } from 'standard-deck-rules/ui';

const layout = {
  id: 'open',
  players: ['solo'],
  actions: { raise: { to: 'number' }, bid: { tricks: [0, 1, 2] }, lay: { cards: 'cards' } },
  endings: ['done'],
} as const;

const game = defineGame({
  ...layout,
  deal: () => undefined,
  activePlayers: () => ['solo'] as const,
  moves: ({ players }) => [
    { type: 'raise', to: between(1, 9) },
    { type: 'lay', cards: someOf(players.solo.hand, 1, 4) },
    ...movesFor('raise', { to: [5, between(1, 9)] }),
    ...movesFor('bid', { tricks: between(0, 2) }),
    ...movesFor('lay', { cards: someOf(players.solo.hand, 1, 4) }),
  ],
  apply(table, action) {
    if (action.type === 'raise') table.draw(table.players.solo.hand, action.to);
  },
});

export const wrong: OpenMove<typeof layout>[] = [
  // @ts-expect-error -- cards are no number
  { type: 'raise', to: someOf(['AS'], 1, 1) },
  // @ts-expect-error -- a number is no list
  { type: 'lay', cards: between(1, 2) },
  // @ts-expect-error -- the game has no joker
  { type: 'lay', cards: someOf(['RJ'], 1, 1) },
];

const view = game.view(game.setup(), 'solo');
const { action, choices } = nextChoices(game, view, { type: 'lay', cards: ['AS'] });
export const cards: readonly Card[] | undefined = choices.cards;
export const most = choices.to && 'most' in choices.to ? choices.to.most : choices.to?.[0];
export const next = action && game.reducer(game.setup(), action);
// @ts-expect-error -- no such type
nextChoices(game, view, { type: 'fold' });
