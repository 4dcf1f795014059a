import type { GameEvent } from 'standard-deck-rules';
import { describeEvents } from 'standard-deck-rules/text';
import type { PlainGame } from './types';

/** A player who is out may not act for many rounds. */
const mostEvents = 500;

const isActed = (event: GameEvent): boolean => event.type === 'acted';

/** What has happened since the viewer's last action took effect, with any that were simultaneous. */
export function latestSteps(game: PlainGame, log: readonly GameEvent[], viewer: string): string[] {
  const events = log.slice(-mostEvents);
  const own = events.findLastIndex(
    (event) => isActed(event) && 'player' in event && event.player === viewer,
  );
  const start = events.slice(0, Math.max(own, 0)).findLastIndex((event) => !isActed(event)) + 1;
  const recent = events.slice(start);
  return describeEvents(
    game,
    recent.filter(({ type }) => type !== 'committed' && type !== 'game-over'),
  );
}
