import { expect, it } from 'vitest';
import { crisisIn4D, spaceStationEscape } from '../../src';
import { createSimulator } from '../../src/bots';
import { auction } from '../support/definitions';
import { codeOf } from '../support/helpers';

it.each([crisisIn4D, spaceStationEscape, auction()])(
  "$id lists everyone's moves only if no seat is given at all",
  (game) => {
    const state = game.setup({ seed: 1 });
    const all = game.players.flatMap((player) => game.legalMoves(state, player));
    const simulator = createSimulator(game, state);
    expect([game.legalMoves(state), simulator.legalMoves()]).toEqual([all, all]);
    for (const seat of [undefined, null, '']) {
      expect(codeOf(() => game.legalMoves(state, seat))).toBe('unknown-player');
      expect(codeOf(() => simulator.legalMoves(seat))).toBe('unknown-player');
      expect(codeOf(() => game.view(state, seat))).toBe('unknown-player');
      expect(codeOf(() => game.parseAction(all[0], seat))).toBe('unknown-player');
    }
  },
);
