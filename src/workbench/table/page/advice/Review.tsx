import type { ReactElement } from 'react';
import { decisionsOf } from '../history';
import { Dialog } from '../frame/Dialog';
import type { Session } from '../session';
import './advice.css';
import { useAnswer } from './useAnswer';
import { assumption, worth } from './wording';

interface Props {
  readonly session: Session;
  readonly onClose: () => void;
}

const mostShown = 3;

/** The person's costliest moves, each judged from what they could see when they made it. */
export function Review({ session, onClose }: Props): ReactElement {
  const { game } = session.kit;
  const reply = useAnswer(() => ({
    kind: 'review',
    game: game.id,
    decisions: decisionsOf(session),
  }));
  const mistakes = 'answer' in reply ? reply.answer.slice(0, mostShown) : [];

  return (
    <Dialog title="Review of your moves" onClose={onClose}>
      <p role="status">
        {'progress' in reply && 'Going over your moves…'}
        {'error' in reply && `There is no review: ${reply.error.message}.`}
        {'answer' in reply &&
          (mistakes.length > 0
            ? 'What cost you the most:'
            : 'None of your moves was clearly a mistake.')}
      </p>
      {'progress' in reply && (
        <progress aria-label="Going over your moves" value={reply.progress} />
      )}
      {mistakes.length > 0 && (
        <ol className="mistakes">
          {mistakes.map(({ number, view, action, value, better, betterValue }) => (
            <li key={number}>
              <h3>Your move {number}</h3>
              <p>
                <b>{worth(game, value)}</b> You chose: {game.describeAction(view, action)}
              </p>
              <p>
                <b>{worth(game, betterValue)}</b> Better: {game.describeAction(view, better)}
              </p>
            </li>
          ))}
        </ol>
      )}
      <small>
        Each move is judged from what you could see at the time. {assumption(game)} A gap that could
        be luck is left out.
      </small>
    </Dialog>
  );
}
