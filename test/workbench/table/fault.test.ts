import { fullDeck } from 'standard-deck-rules';
import { defineGame } from 'standard-deck-rules/define';
import { expect, test } from 'vitest';
import { faultOf } from '../../../src/workbench/table/page/faults/fault';

test('an author is shown the card that an error’s message hides', () => {
  const game = defineGame({
    id: 'slip',
    players: ['ann'],
    actions: { go: {} },
    endings: ['done'],
    deal: (table) => table.move('3D', table.stack, table.players.ann.hand),
    activePlayers: () => ['ann'],
    moves: () => [{ type: 'go' }],
    apply() {},
  });
  expect.assertions(2);
  try {
    game.setup({ deck: fullDeck });
  } catch (error) {
    expect(error.message).not.toContain('3D');
    expect(faultOf(error).message).toContain('3D');
  }
});
