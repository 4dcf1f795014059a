import type { ReactElement } from 'react';
import type { Game } from 'standard-deck-rules';
import type { FollowedRoom } from 'standard-deck-rules/room';
import type { Send } from './useRoom';
import { peopleIn, seatsWhere } from './words';

interface Props {
  readonly game: Game;
  readonly room: FollowedRoom;
  readonly send: Send;
}

/** What may follow a match. */
export function Rematch({ game, room, send }: Props): ReactElement {
  const { seats, viewer, revision, result } = room;
  const own = seats[viewer];
  const keen = seatsWhere(room, ({ wantsRematch }) => wantsRematch);
  const others = seatsWhere(room, ({ wantsRematch }) => !wantsRematch);
  return (
    <>
      {own && result && (
        <button
          className="primary"
          aria-disabled={own.wantsRematch}
          onClick={() => send({ type: 'rematch', revision })}
        >
          Rematch
        </button>
      )}
      <button onClick={() => location.assign('/')}>New table</button>
      <p className="rematch" role="status">
        {own?.wantsRematch
          ? `Waiting for ${peopleIn(game, room, others)}.`
          : keen.length > 0 && `${peopleIn(game, room, keen)} would like a rematch.`}
      </p>
    </>
  );
}
