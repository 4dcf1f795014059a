import type { CommonView } from '../../core/rulebook';
import { byPlayer, type EscapeTable, runnerOf } from './table';
import type { EscapeTypes, EscapeView } from './types';

export function view(table: EscapeTable, common: CommonView<EscapeTypes>): EscapeView {
  const own = common.viewer === 'spectator' ? undefined : runnerOf(table, common.viewer);
  return {
    ...common,
    hand: own ? [...own.hand] : [],
    round: table.round,
    wounded: table.wounded,
    commitment: own ? own.commitment : null,
    players: byPlayer((player) => {
      const { position, obstacles, hand, commitment } = runnerOf(table, player);
      return {
        position,
        obstacles: obstacles.slice(0, table.round),
        handSize: hand.length,
        committed: commitment !== null,
      };
    }),
    results: [...table.results],
  };
}
