import type { ReactElement } from 'react';
import { playerLabel } from '../../../common/words';
import { Dialog } from '../frame/Dialog';
import type { Session, Unseated } from '../session';

interface Props {
  readonly unseated: Unseated;
  readonly onSeated: (session: Session) => void;
  readonly onCancel: () => void;
}

export function SeatChoice({ unseated, onSeated, onCancel }: Props): ReactElement {
  const { game } = unseated.kit;
  return (
    <Dialog title="Choose your side" closeLabel="Cancel" onClose={onCancel}>
      <p>This game of {game.name} does not say which side is yours. Bots will play the rest.</p>
      <div className="tools">
        {game.players.map((seat) => (
          <button key={seat} className="primary" onClick={() => onSeated({ ...unseated, seat })}>
            {playerLabel(game, seat)}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
