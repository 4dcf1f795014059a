import { type ReactElement, type SubmitEvent, useRef, useState } from 'react';
import type { FollowedRoom } from 'standard-deck-rules/room';
import { Header } from '../frame/Header';
import { HowToPlay } from '../frame/HowToPlay';
import { type News, Notice } from '../frame/Notice';
import type { Kit } from '../kit';
import { Invitation } from './Invitation';
import { LobbySeat } from './LobbySeat';
import { NameField, ownName } from './NameField';
import type { Send } from './useRoom';
import { duration, watching } from './words';

export interface RoomProps {
  readonly id: string;
  readonly kit: Kit;
  readonly room: FollowedRoom;
  readonly send: Send;
  readonly news: News | null;
  readonly onDismiss: () => void;
}

function nextStep(isSeated: boolean, isFull: boolean): string {
  if (isSeated) return isFull ? 'Every seat is taken.' : 'Wait for the others, or add bots.';
  return isFull ? 'Every seat is taken, so you will watch.' : 'Take a seat, or stay and watch.';
}

/** A room before the deal. */
export function Lobby({ id, kit, room, send, news, onDismiss }: RoomProps): ReactElement {
  const { game } = kit;
  const { viewer, seats, spectators, turnSeconds } = room;
  const [showsRules, setShowsRules] = useState(false);
  const naming = useRef<HTMLFormElement>(null);
  const open = game.players.filter((player) => seats[player]?.holder === 'nobody');
  const isSeated = viewer !== 'spectator';

  function sit(seat: string): void {
    if (naming.current?.reportValidity())
      send({ type: 'look', name: ownName() }, { type: 'sit', seat });
  }

  function rename(): void {
    if (isSeated && ownName() !== seats[viewer]?.name) send({ type: 'look', name: ownName() });
  }

  function submitName(event: SubmitEvent): void {
    event.preventDefault();
    if (!isSeated && open[0] !== undefined) sit(open[0]);
    else rename();
  }

  function startOrFill(): void {
    if (open.length === 0) send({ type: 'start' });
    else send(...open.map((seat) => ({ type: 'bot', seat, level: 'normal' }) as const));
  }

  return (
    <>
      <title>{game.name}</title>
      <Header title={game.name}>
        <button onClick={() => setShowsRules(true)}>Rules</button>
      </Header>
      <main className="lobby" tabIndex={-1}>
        <Notice news={news} onDismiss={onDismiss} />
        <div className="new-game">
          <Invitation id={id} />
          <form ref={naming} onSubmit={submitName}>
            <NameField onDone={rename} />
          </form>
          <ul className="lobby-seats" aria-label="Seats">
            {Object.entries(seats).map(([player, seat]) => (
              <LobbySeat
                key={player}
                {...{ game, player, seat, viewer, send }}
                onSit={() => sit(player)}
              />
            ))}
          </ul>
          <small>
            {turnSeconds === null
              ? 'A turn has no time limit.'
              : `After ${duration(turnSeconds)} of a turn, a bot stands in until you are back.`}
            {spectators > 0 && ` ${watching(spectators)}.`}
          </small>
          <div className="deal starting">
            <p role="status">{nextStep(isSeated, open.length === 0)}</p>
            {isSeated && (
              <button className={open.length === 0 ? 'primary' : undefined} onClick={startOrFill}>
                {open.length === 0 ? 'Start' : 'Fill with bots'}
              </button>
            )}
          </div>
        </div>
      </main>
      {showsRules && (
        <HowToPlay kit={kit} rules={room.rules} onClose={() => setShowsRules(false)} />
      )}
    </>
  );
}
