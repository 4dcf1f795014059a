import { type ReactElement, useMemo } from 'react';
import { matchLog, rewindMatch } from 'standard-deck-rules';
import type { Decision } from '../history';
import type { Session } from '../session';
import { TableId } from '../useKept';

interface Props {
  readonly session: Session;
  readonly decision: Decision;
}

const ignore = (): void => undefined;

/** The board as the person saw it, with the move that they were about to make. It takes no input. */
export function PastBoard({ session, decision: { view, action } }: Props): ReactElement {
  const { kit, match, seat } = session;
  const { game, Board } = kit;
  const events = useMemo(
    () => matchLog(game, rewindMatch(game, match, view.actionCount), seat).flat(),
    [game, match, seat, view],
  );
  return (
    <fieldset className="position" aria-label="What you saw" disabled>
      {/* It is of no table, so nothing in it travels or is kept. */}
      <TableId value="">
        <Board
          game={game}
          view={view}
          events={events}
          over={false}
          draft={action}
          onDraft={ignore}
          onAct={ignore}
        />
      </TableId>
    </fieldset>
  );
}
