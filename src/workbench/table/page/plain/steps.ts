import type { GameEvent } from 'standard-deck-rules';
import { describeEvents } from 'standard-deck-rules/text';
import type { PlainGame, TableEvent } from '../felt/types';

/** A player who is out may not act for many rounds. */
const mostEvents = 500;

const isActed = (event: GameEvent): boolean => event.type === 'acted';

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

/** What has happened since the viewer's last action took effect, in words. */
export function latestSteps(game: PlainGame, log: readonly GameEvent[], viewer: string): string[] {
  return describeEvents(
    game,
    sinceAction(log, viewer).filter(({ type }) => type !== 'committed' && type !== 'game-over'),
  );
}
