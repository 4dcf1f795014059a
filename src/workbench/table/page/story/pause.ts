import type { GameEvent } from 'standard-deck-rules';
import type { Chapter } from './chapters';
import type { Scores } from './scores';

export interface RoundEnded extends GameEvent {
  readonly scores: Scores;
  readonly totals: Scores;
}

/** The table as it waits at the end of a round. */
export interface Pause {
  /** From 1. */
  readonly round: number;
  /** Whether the room's view of a round's end is of this one: one action may end several. */
  readonly hasView: boolean;
  /** The log, up to the event that ended the round. */
  readonly chapters: readonly Chapter[];
}

/** An author's announcement may have the same type. */
export const isRoundEnded = (event: GameEvent): event is RoundEnded =>
  event.type === 'round-ended' && 'scores' in event && 'totals' in event;

/** Of the rounds that the latest such action ended, the first beyond the `seen` first events. */
export function pauseIn(chapters: readonly Chapter[], seen: number): Pause | null {
  const at = chapters.findLastIndex(({ events }) => events.some(isRoundEnded));
  const last = chapters[at];
  if (!last) return null;
  const place = last.events.findIndex(
    (event, index) => last.start + index >= seen && isRoundEnded(event),
  );
  if (place < 0) return null;
  const told = [...chapters.slice(0, at), { ...last, events: last.events.slice(0, place + 1) }];
  const round = told.flatMap(({ events }) => events).filter(isRoundEnded).length;
  const hasView = last.events.findIndex(isRoundEnded) === place;
  return { round, hasView, chapters: told };
}
