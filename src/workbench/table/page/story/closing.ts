import type { GameEvent } from 'standard-deck-rules';
import type { Chapter } from './chapters';
import { isRoundEnded, type RoundEnded } from './pause';

/** The last round of some chapters, parted at its last move. */
export interface Closing {
  readonly earlierRounds: number;
  /** The events of the round before that move. */
  readonly earlier: readonly GameEvent[];
  /** What that move brought about, up to the round's end. */
  readonly events: readonly GameEvent[];
  /** There is none if the game ended without ending a round. */
  readonly end: RoundEnded | undefined;
}

/** The chapters stop at the end of a round, or of the game. */
export function closingOf(chapters: readonly Chapter[]): Closing {
  const told = chapters.filter(({ events }) => events[0]?.type !== 'game-over');
  const { start = 0, events = [] } = told.at(-1) ?? {};
  const log = told.flatMap((chapter) => chapter.events);
  const end = events.findLast(isRoundEnded);
  const upToEnd = end ? log.slice(0, log.lastIndexOf(end)) : log;
  const roundStart = upToEnd.findLastIndex(isRoundEnded) + 1;
  return {
    earlierRounds: upToEnd.filter(isRoundEnded).length,
    earlier: upToEnd.slice(roundStart, start),
    events: upToEnd.slice(Math.max(roundStart, start)),
    end,
  };
}
