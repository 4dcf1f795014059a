import type { CommonView } from '../../core/rulebook';
import { byPlayer, type CrisisTable, scientistOf } from './table';
import type { CrisisTypes, CrisisView } from './types';

export function view(table: CrisisTable, common: CommonView<CrisisTypes>): CrisisView {
  const own = common.viewer === 'spectator' ? undefined : scientistOf(table, common.viewer);
  return {
    ...common,
    hand: own ? [...own.hand] : [],
    phase: table.outcome ? 'over' : table.responder ? 'quick-action' : 'turn',
    turn: table.turn,
    mustJump: table.mustJump,
    collapsed: [...table.collapsed],
    faceDown: own ? [...own.faceDown] : [],
    players: byPlayer((player) => {
      const { dimension, day, knockedOutBy, hand, faceUp, faceDown } = scientistOf(table, player);
      return {
        dimension,
        day,
        knockedOutBy,
        handSize: hand.length,
        faceUp: [...faceUp],
        faceDownCount: faceDown.length,
      };
    }),
  };
}
