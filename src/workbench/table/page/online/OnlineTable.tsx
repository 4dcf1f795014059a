import { type ReactElement, useState } from 'react';
import { Dialog } from '../frame/Dialog';
import { RoomTable } from '../RoomTable';
import { howLeft } from '../wording';
import { Clock } from './Clock';
import { Invitation } from './Invitation';
import type { RoomProps } from './Lobby';
import { People } from './People';
import { Rematch } from './Rematch';
import { UndoConsent } from './UndoConsent';
import { seatsWhere } from './words';

/** The table, with what people who are apart need around it. */
export function OnlineTable(props: RoomProps & { readonly skew: number | null }): ReactElement {
  const { id, kit, room, send, news, onDismiss, skew } = props;
  const { game } = kit;
  const { seats, viewer, view, result, isWaiting } = room;
  const [showsLink, setShowsLink] = useState(false);
  const named = seatsWhere(room, ({ name }) => name !== null);
  const names = Object.fromEntries(named.map((player) => [player, seats[player]?.name ?? '']));
  const deadline = room.deadlines[viewer];
  const isAway = seats[viewer]?.isAway && !result && !howLeft(view ?? {}, viewer);

  const top = (
    <>
      {isAway && (
        <p className="notice ready" role="alert">
          <span>
            Your time ran out, so {isWaiting ? 'the table waits' : 'a bot plays'} for you.
          </span>
          <button className="primary" onClick={() => send({ type: 'look' })}>
            I’m back
          </button>
        </p>
      )}
      {isWaiting && !isAway && <p className="notice">The table waits for a player to come back.</p>}
      <UndoConsent game={game} room={room} send={send} />
    </>
  );
  return (
    <>
      <title>{view?.activePlayers.includes(viewer) ? `Your turn · ${game.name}` : game.name}</title>
      <RoomTable
        {...{ id, kit, room, send, names, news, onDismiss, top }}
        // On a phone, the people may be scrolled out of sight.
        buttons={deadline !== undefined && skew !== null && <Clock until={deadline - skew} />}
        tools={
          <>
            <button onClick={() => setShowsLink(true)}>Link</button>
            <button onClick={() => open('/')}>New table</button>
          </>
        }
        settings={<People game={game} room={room} skew={skew} />}
        afterwards={<Rematch game={game} room={room} send={send} />}
      />
      {showsLink && (
        <Dialog title="Let others watch" onClose={() => setShowsLink(false)}>
          <Invitation id={id} />
        </Dialog>
      )}
    </>
  );
}
