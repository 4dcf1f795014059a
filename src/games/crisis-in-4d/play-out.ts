import type { Random } from '../../cards/random';
import { apply } from './apply';
import { randomMove } from './moves';
import { actor, type CrisisTable } from './table';
import type { CrisisOutcome } from './types';

export function playOut(table: CrisisTable, random: Random): CrisisOutcome {
  while (table.outcome === null) apply(table, randomMove(table, actor(table), random));
  return table.outcome;
}
