import { type ReactElement, useEffect, useRef } from 'react';
import type { HostError } from 'standard-deck-rules/colyseus/client';
import { Header } from '../frame/Header';
import { kitOf } from '../kits';
import { refusalSentence } from '../refusals';
import { gameOf } from '../sitting';
import { DeadEnd } from './DeadEnd';
import { Lobby } from './Lobby';
import { ownName } from './NameField';
import { OnlineTable } from './OnlineTable';
import { useRoom } from './useRoom';

function Refused({ error }: { readonly error: HostError }): ReactElement {
  return error.code === 'no-such-room' ? (
    <DeadEnd title="There is no such table">
      The link is incomplete, or the table has expired. Ask whoever sent it for a new one.
    </DeadEnd>
  ) : (
    <DeadEnd title="You cannot join this table">{refusalSentence(error)}</DeadEnd>
  );
}

interface Props {
  readonly id: string;
  /** Whoever made the table takes its first seat. */
  readonly isMaker: boolean;
}

/** One person's time in a room: joining it, its lobby, and then its table. */
export function Visit({ id, isMaker }: Props): ReactElement {
  const { room, skew, isConnected, failure, send, news, dismiss } = useRoom(id);
  const game = room && gameOf(room.game);

  const isToSit = useRef(isMaker);
  useEffect(() => {
    const seat = game?.players[0];
    if (!isToSit.current || !isConnected || seat === undefined) return;
    isToSit.current = false;
    send({ type: 'look', name: ownName() }, { type: 'sit', seat });
  });

  if (failure) return <Refused error={failure} />;
  if (!room) {
    return (
      <>
        <Header title="The card table">{null}</Header>
        <main className="lobby" tabIndex={-1}>
          <p className="notice" role="status">
            Joining the table…
          </p>
        </main>
      </>
    );
  }
  if (!game) {
    return <DeadEnd title="This page lacks the table’s game">Reload to try again.</DeadEnd>;
  }

  const shared = { id, kit: kitOf(game), room, send, news, onDismiss: dismiss };
  return (
    <>
      {!isConnected && (
        <p className="notice danger offline" role="alert">
          The connection is lost. {room.viewer !== 'spectator' && 'Your seat is kept. '}
          Trying again…
        </p>
      )}
      {room.view ? (
        <OnlineTable {...shared} skew={isConnected ? skew : null} />
      ) : (
        <Lobby {...shared} />
      )}
    </>
  );
}
