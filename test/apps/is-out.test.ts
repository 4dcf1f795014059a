import { expect, it } from 'vitest';
import { crisisIn4D, isOut, variantOf } from '../../src';
import { parseMove } from '../../src/text';
import { codeOf, viaJson } from '../support/helpers';
import { offering } from '../text/positions';
import { crisisAfter } from './scripted';
import { playTable, tables } from './tables';

const whoIsOut = (game, state) => game.players.filter((player) => isOut(game, state, player));

it.each([crisisIn4D, variantOf(crisisIn4D, { id: crisisIn4D.id })])(
  'tells who a collapse caught, case %#',
  (game) => {
    const before = crisisAfter({ hands: { jack: 'AS JH', queen: 'QD' } }, 'AS', 'JH', 'QD');
    const after = game.reducer(before, parseMove(game, game.view(before, 'king'), 'pass'));
    expect(whoIsOut(game, before)).toEqual([]);
    expect(whoIsOut(game, viaJson(after))).toEqual(['king']);
  },
);

it("asks a defined game's own isOut", () => {
  const game = offering({ go: {} }, [{ type: 'go' }], { isOut: (_, player) => player === 'bob' });
  expect(whoIsOut(game, game.setup())).toEqual(['bob']);
});

it.each(tables)('never has an active player out, in $name', (table) => {
  for (const { state } of playTable(table)) {
    const active = table.game.activePlayers(state);
    expect(whoIsOut(table.game, state).filter((player) => active.includes(player))).toEqual([]);
  }
});

it('refuses a view, and a spectator', () => {
  const state = crisisIn4D.setup();
  const view = crisisIn4D.view(state, 'jack');
  expect(codeOf(() => isOut(crisisIn4D, view, 'jack'))).toBe('invalid-state');
  expect(codeOf(() => isOut(crisisIn4D, state, 'spectator'))).toBe('unknown-player');
});
