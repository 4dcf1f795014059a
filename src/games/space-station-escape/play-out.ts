import type { Random } from '../../cards/random';
import { apply } from './apply';
import { randomMove } from './moves';
import type { EscapeTable } from './table';
import type { EscapeOutcome } from './types';

export function playOut(table: EscapeTable, random: Random): EscapeOutcome {
  while (table.outcome === null) {
    apply(table, randomMove(table, table.players.agent.commitment ? 'scientist' : 'agent', random));
  }
  return table.outcome;
}
