import type { ReactElement } from 'react';
import type { Game } from 'standard-deck-rules';
import { levels } from 'standard-deck-rules/bots';
import { presentationOf } from 'standard-deck-rules/define';
import type { RoomSeat } from 'standard-deck-rules/room';
import { capital, listed } from '../../../common/text';
import { playerLabel } from '../../../common/words';
import type { Send } from './useRoom';
import { holderOf } from './words';

interface Props {
  readonly game: Game;
  readonly player: string;
  readonly seat: RoomSeat;
  readonly viewer: string;
  readonly send: Send;
  readonly onSit: () => void;
}

/** A seat before the deal, and what the viewer may do with it. */
export function LobbySeat({ game, player, seat, viewer, send, onSit }: Props): ReactElement {
  const label = playerLabel(game, player);
  const team = presentationOf(game)?.teams.find((each) => each.includes(player)) ?? [];
  const partners = team.filter((each) => each !== player).map((each) => playerLabel(game, each));
  return (
    <li className={player === viewer ? 'own' : undefined}>
      <span>
        {label}
        {partners.length > 0 && <small>with {listed(partners)}</small>}
      </span>
      {seat.holder === 'person' || viewer === 'spectator' ? (
        <span>
          <bdi>{holderOf(seat)}</bdi>
          {player === viewer && ' (you)'}
          {seat.holder === 'person' && !seat.isHere && <small>offline</small>}
        </span>
      ) : (
        <select
          aria-label={`Who plays ${label}`}
          value={seat.level ?? ''}
          onChange={({ target }) =>
            send({
              type: 'bot',
              seat: player,
              level: levels.find((each) => each === target.value) ?? null,
            })
          }
        >
          <option value="">Open</option>
          {levels.map((level) => (
            <option key={level} value={level}>
              {capital(level)} bot
            </option>
          ))}
        </select>
      )}
      {player === viewer && (
        <button type="button" onClick={() => send({ type: 'stand' })}>
          Stand up
        </button>
      )}
      {seat.holder === 'person' && !seat.isHere && viewer !== 'spectator' && (
        <button
          type="button"
          aria-label={`Free seat, ${label}`}
          onClick={() => send({ type: 'bot', seat: player, level: null })}
        >
          Free seat
        </button>
      )}
      {seat.holder === 'nobody' && (
        <button
          type="button"
          className={viewer === 'spectator' ? 'primary' : undefined}
          aria-label={`Sit here, as ${label}`}
          onClick={onSit}
        >
          Sit here
        </button>
      )}
    </li>
  );
}
