import type { GameEvent } from 'standard-deck-rules';
import type { TableEvent } from './types';

/** A player who is out may not act for many rounds. */
const mostEvents = 500;

export const isActed = (event: GameEvent): boolean => event.type === 'acted';

/** The events since the last action of this player, or of anyone, with any that were simultaneous. */
export function sinceAction(log: readonly GameEvent[], player?: string): TableEvent[] {
  const events = log.slice(-mostEvents) as TableEvent[];
  const own = events.findLastIndex(
    (event) => event.type === 'acted' && event.player === (player ?? event.player),
  );
  return events.slice(
    events.slice(0, Math.max(own, 0)).findLastIndex((event) => !isActed(event)) + 1,
  );
}

/** The events of the deal that is on the table. */
export const sinceDeal = (log: readonly GameEvent[]): TableEvent[] =>
  log.slice(log.findLastIndex(({ type }) => type === 'cards-gathered') + 1) as TableEvent[];

/** The events that a log has gained, or `null` if it is no longer the same story, as after an undo. */
export function addedTo(
  before: readonly GameEvent[],
  after: readonly GameEvent[],
): readonly GameEvent[] | null {
  const ending = (log: readonly GameEvent[]): string =>
    JSON.stringify(log.slice(Math.max(before.length - 20, 0), before.length));
  return after.length >= before.length && ending(after) === ending(before)
    ? after.slice(before.length)
    : null;
}
