import { collapsesToWin, type CrisisTable, players, survivors, scientistOf } from './table';
import type { CrisisOutcome } from './types';

export const endings: readonly CrisisOutcome['reason'][] = [
  'last-survivor',
  'dimensions-closed',
  'no-survivors',
  'time-crash',
];

/** The ending that the knockouts and collapses so far call for, if any. */
export function survivalEnding(table: CrisisTable): CrisisOutcome | null {
  const winners = survivors(table);
  if (winners.length === 0) return { winners, reason: 'no-survivors' };
  if (winners.length === 1) return { winners, reason: 'last-survivor' };
  if (table.collapsed.length === collapsesToWin) return { winners, reason: 'dimensions-closed' };
  return null;
}

export function timeCrash(table: CrisisTable): CrisisOutcome | null {
  const outOfCards =
    table.stack.length === 0 &&
    players.every((player) => scientistOf(table, player).hand.length === 0);
  return outOfCards ? { winners: [], reason: 'time-crash' } : null;
}
