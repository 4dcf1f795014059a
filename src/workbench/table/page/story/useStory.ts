import { useMemo, useState } from 'react';
import type { GameEvent, GameTypes, ViewFor } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import type { FollowedRoom } from 'standard-deck-rules/room';
import type { Kit } from '../kit';
import { useKept } from '../useKept';
import type { Names } from '../wording';
import { type Chapter, chaptersOf } from './chapters';
import { entriesOf, type LogEntry } from './entries';
import { type Pause, pauseIn } from './pause';
import { seenAfter } from './seen';
import { type Teller, tellerFor } from './telling';

/** What the table shows: the match as it stands, or a round's end until the person goes on. */
export interface Story {
  readonly view: ViewFor<GameTypes>;
  readonly events: readonly GameEvent[];
  readonly chapters: readonly Chapter[];
  readonly teller: Teller;
  readonly entries: readonly LogEntry[];
  /** How many moves the viewer has chosen. */
  readonly ownMoves: number;
  readonly pause: Pause | null;
  /** Whether the person has been knocked out of a game that goes on, and has not yet gone on from that. */
  readonly isNewlyOut: boolean;
  readonly goOn: () => void;
}

export function useStory(kit: Kit, room: FollowedRoom, isOver: boolean, names?: Names): Story {
  const { log, viewer, view, lastRoundEnd } = room;
  const chapters = useMemo(() => chaptersOf(kit, log), [kit, log]);
  // A caller may make the same names anew each time.
  const namesKey = JSON.stringify(names ?? {});
  const teller = useMemo(
    () => tellerFor(kit, viewer, JSON.parse(namesKey) as Names),
    [kit, viewer, namesKey],
  );

  // How many events the person has gone on from.
  const [kept, keep] = useKept<number>('seen');
  const [last, setLast] = useState<FollowedRoom | null>(null);
  const seen = last === room ? (kept ?? 0) : seenAfter(kit, room, last, kept);
  if (last !== room) setLast(room);
  if (seen !== (kept ?? 0)) keep(seen);

  // An undo, or a rematch, brings a player back in.
  const [knowsOut, keepKnowsOut] = useKept<boolean>('out');
  if (knowsOut && !room.isOut) keepKnowsOut(null);

  const shown = useMemo(() => {
    const pause = isOver ? null : pauseIn(chapters, seen);
    const told = pause?.chapters ?? chapters;
    return {
      pause,
      view: ((pause?.hasView && lastRoundEnd) || view) as ViewFor<GameTypes>,
      events: told.flatMap(({ events }) => events),
      chapters: told,
      entries: entriesOf(kit.game, teller, told),
      ownMoves: chapters.filter(({ chooser }) => chooser === viewer).length,
    };
  }, [kit, teller, chapters, viewer, view, lastRoundEnd, seen, isOver]);

  // The built-in games' boards say so themselves. Of several rounds that one move ended, the last does.
  const isLatest = !shown.pause || !pauseIn(chapters, shown.events.length);
  const isNewlyOut = room.isOut && !isOver && !knowsOut && isLatest && !!presentationOf(kit.game);

  return {
    ...shown,
    teller,
    isNewlyOut,
    goOn: () => {
      keep(shown.events.length);
      if (isNewlyOut) keepKnowsOut(true);
    },
  };
}
