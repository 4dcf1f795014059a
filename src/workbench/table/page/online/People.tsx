import type { ReactElement } from 'react';
import type { Game } from 'standard-deck-rules';
import type { FollowedRoom, RoomSeat } from 'standard-deck-rules/room';
import { playerLabel } from '../../../common/words';
import { howLeft } from '../wording';
import { Clock } from './Clock';
import { holderOf, watching } from './words';

function absenceOf({ view }: FollowedRoom, player: string, seat: RoomSeat): string | undefined {
  const left = howLeft(view ?? {}, player);
  if (left !== undefined || seat.holder !== 'person') return left;
  if (seat.isAway) return 'away';
  return seat.isHere ? undefined : 'offline';
}

interface Props {
  readonly game: Game;
  readonly room: FollowedRoom;
  /** How far the host's clock is ahead, or `null` while the deadlines may be out of date. */
  readonly skew: number | null;
}

/** Who is there, whose turn it is, and the time left. */
export function People({ game, room, skew }: Props): ReactElement {
  const { seats, viewer, view, deadlines, spectators } = room;
  return (
    <section className="people" aria-label="People">
      <ul>
        {Object.entries(seats).map(([player, seat]) => {
          const isToAct = view?.activePlayers.includes(player);
          const absence = absenceOf(room, player, seat);
          const deadline = deadlines[player];
          return (
            <li key={player} aria-current={isToAct}>
              <bdi>{holderOf(seat)}</bdi>
              <small>
                {player === viewer ? 'you,' : 'as'} {playerLabel(game, player)}
              </small>
              {(absence ?? isToAct) && (
                <small className={absence && 'absent'}>{absence ?? 'to play'}</small>
              )}
              {deadline !== undefined && skew !== null && <Clock until={deadline - skew} />}
            </li>
          );
        })}
      </ul>
      {viewer === 'spectator' && <small>You are watching. </small>}
      {spectators > 0 && <small>{watching(spectators)}</small>}
    </section>
  );
}
