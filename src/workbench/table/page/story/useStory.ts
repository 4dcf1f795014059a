import { useMemo, useState } from 'react';
import type { GameEvent, GameTypes, ViewFor } from 'standard-deck-rules';
import type { FollowedRoom } from 'standard-deck-rules/room';
import type { Kit } from '../kit';
import { useKept } from '../useKept';
import { chaptersOf } from './chapters';
import { entriesOf, type LogEntry } from './entries';
import { type Pause, pauseIn } from './pause';
import { seenAfter } from './seen';

/** What the table shows: the match as it stands, or a round's end until the person goes on. */
export interface Story {
  readonly view: ViewFor<GameTypes>;
  readonly events: readonly GameEvent[];
  readonly entries: readonly LogEntry[];
  /** How many moves the viewer has chosen. */
  readonly ownMoves: number;
  readonly pause: Pause | null;
  readonly goOn: () => void;
}

export function useStory(kit: Kit, room: FollowedRoom, isOver: boolean): Story {
  const { log, viewer, view, lastRoundEnd } = room;
  const chapters = useMemo(() => chaptersOf(kit, log), [kit, log]);

  // How many events the person has gone on from.
  const [kept, keep] = useKept<number>('seen');
  const [last, setLast] = useState<FollowedRoom | null>(null);
  const seen = last === room ? (kept ?? 0) : seenAfter(kit, room, last, kept);
  if (last !== room) setLast(room);
  if (seen !== (kept ?? 0)) keep(seen);

  const shown = useMemo(() => {
    const pause = isOver ? null : pauseIn(chapters, seen);
    const told = pause?.chapters ?? chapters;
    return {
      pause,
      view: ((pause?.hasView && lastRoundEnd) || view) as ViewFor<GameTypes>,
      events: told.flatMap(({ events }) => events),
      entries: entriesOf(kit, told),
      ownMoves: chapters.filter(({ chooser }) => chooser === viewer).length,
    };
  }, [kit, chapters, viewer, view, lastRoundEnd, seen, isOver]);

  return {
    ...shown,
    goOn: () => {
      keep(shown.events.length);
    },
  };
}
