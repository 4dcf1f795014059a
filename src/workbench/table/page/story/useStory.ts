import { useMemo } from 'react';
import {
  type GameTypes,
  type GameEvent,
  type Match,
  matchLog,
  type ViewFor,
} from 'standard-deck-rules';
import type { Session } from '../session';
import { useKept } from '../useKept';
import { entriesOf, type LogEntry } from './entries';
import { type Pause, pauseIn } from './pause';

/** What the table shows: the match as it stands, or a round's end until the person goes on. */
export interface Story {
  readonly view: ViewFor<GameTypes>;
  readonly events: readonly GameEvent[];
  readonly entries: readonly LogEntry[];
  readonly roundEnd: Pause | null;
  readonly goOn: () => void;
  /** Takes all of a match as seen, so that an undo neither repeats a round's end nor skips one. */
  readonly seeAll: (match: Match) => void;
}

export function useStory({ kit, match, seat }: Session, isOver: boolean): Story {
  const { game } = kit;
  // How many events the person has gone on from.
  const [seen, setSeen] = useKept<number>('seen');
  const log = useMemo(() => matchLog(game, match, seat), [game, match, seat]);
  const shown = useMemo(() => {
    const roundEnd = isOver ? null : pauseIn(game, match, seat, log, seen ?? 0);
    const told = roundEnd?.log ?? log;
    const view = roundEnd?.view ?? game.view(match.state, seat);
    return { roundEnd, view, events: told.flat(), entries: entriesOf(kit, match, told) };
  }, [kit, game, match, seat, log, seen, isOver]);

  return {
    ...shown,
    goOn: () => {
      setSeen(shown.events.length);
    },
    seeAll: (whole) => {
      setSeen(matchLog(game, whole, seat).flat().length);
    },
  };
}
