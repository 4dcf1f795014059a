import type { Plan } from '../../define/definition/plan';
import { namePlayer } from '../../define/labels';

// A sentence holds a mark in place of each seat until its grammar is settled. People's names go in
// last, in one pass, so nothing in a name is ever read. Unicode keeps these characters for such use.

export const youMark = '\ufdd0you\ufdd1';
export const anyMark = '\ufdd0\\w+\ufdd1';

export function markOf(players: readonly string[], player: string, you?: string): string {
  return player === you ? youMark : `\ufdd0${players.indexOf(player)}\ufdd1`;
}

/** A plan from which the library's own sentences come out marked. */
export function markedPlan(plan: Plan, you?: string): Plan {
  const marks = plan.players.map((player) => [player, markOf(plan.players, player, you)] as const);
  return { ...plan, labels: { ...plan.labels, players: Object.fromEntries(marks) } };
}

/** "their", or "your" if one of these players is marked as you. */
export function theirOf(plan: Plan, players: readonly string[]): string {
  return players.some((player) => namePlayer(plan, player) === youMark) ? 'your' : 'their';
}
