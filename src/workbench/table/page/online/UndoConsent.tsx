import type { ReactElement } from 'react';
import type { Game } from 'standard-deck-rules';
import type { FollowedRoom } from 'standard-deck-rules/room';
import { counted } from '../../../common/text';
import { howLeft } from '../wording';
import type { Send } from './useRoom';
import { peopleIn, seatsWhere } from './words';

interface Props {
  readonly game: Game;
  readonly room: FollowedRoom;
  readonly send: Send;
}

/** Each undo that is asked for, and the viewer's say in it. */
export function UndoConsent({ game, room, send }: Props): ReactElement {
  const { seats, viewer, view, revision } = room;
  const counts = new Set(Object.values(seats).flatMap(({ undo }) => undo ?? []));
  const hasSay = viewer !== 'spectator' && !howLeft(view ?? {}, viewer);
  const decline = (): void => send({ type: 'decline', revision });
  return (
    <div aria-live="polite">
      {[...counts].map((actionCount) => {
        const askers = seatsWhere(room, ({ undo }) => undo === actionCount);
        const moves = counted((view?.actionCount ?? 0) - actionCount, 'move');
        return askers.includes(viewer) ? (
          <p key={actionCount} className="notice">
            <span>You ask to take back {moves}. The others must agree.</span>
            <button onClick={decline}>Withdraw</button>
          </p>
        ) : (
          <p key={actionCount} className="notice ready">
            <span>
              {peopleIn(game, room, askers)} would like to take back {moves}.
            </span>
            {hasSay && (
              <>
                <button onClick={() => send({ type: 'undo', actionCount, revision })}>Agree</button>
                <button onClick={decline}>Decline</button>
              </>
            )}
          </p>
        );
      })}
    </div>
  );
}
