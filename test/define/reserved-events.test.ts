import { expect, it } from 'vitest';
import { defineGame } from '../../src/define';

const definition = {
  id: 'crier',
  players: ['solo'],
  actions: { cry: {} },
  endings: ['done'],
  deal: () => undefined,
  activePlayers: () => ['solo'],
  moves: () => [{ type: 'cry' }],
  apply: () => undefined,
};

const refusal = (code) =>
  expect.objectContaining({ code, message: expect.stringContaining('reserved') });

it.each([
  'committed',
  'acted',
  'card-moved',
  'card-revealed',
  'cards-lacking',
  'cards-gathered',
  'shuffled',
  'totals-changed',
  'round-ended',
  'forfeited',
  'game-over',
])('lets no announcement be called %s', (type) => {
  expect(() => defineGame({ ...definition, announcements: { [type]: {} } })).toThrow(
    refusal('invalid-options'),
  );
  const game = defineGame({ ...definition, apply: ({ announce }) => announce({ type, by: 1 }) });
  expect(() => game.reducer(game.setup(), { type: 'cry', player: 'solo' })).toThrow(
    refusal('invalid-definition'),
  );
});
