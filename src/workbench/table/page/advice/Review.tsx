import { type ReactElement, useState } from 'react';
import type { Game } from 'standard-deck-rules';
import { fewestGames } from '../../../common/hint';
import { type Decision, decisionsOf } from '../history';
import { Dialog } from '../frame/Dialog';
import type { Session } from '../session';
import './advice.css';
import type { Mistake } from './judging';
import { PastBoard } from './PastBoard';
import { useAnswer } from './useAnswer';
import { assumption, worth } from './wording';

interface Props {
  readonly session: Session;
  readonly onClose: () => void;
}

/** How many moves are shown besides those that were fatal. */
const mostShown = 3;

function summary(decisions: readonly Decision[], mistakes: readonly Mistake[]): string {
  if (decisions.length === 0) return 'You made no move, so there is nothing to judge.';
  if (mistakes.some(({ better }) => better)) return 'What cost you the most, in the order of play:';
  if (decisions.every(({ view }) => view.legalMoves.length < 2))
    return 'You never had a choice of moves, so there is nothing to judge.';
  return mistakes[0]
    ? `The game was lost by your move ${mistakes[0].number}, and no earlier move is clearly to blame.`
    : 'None of your moves was clearly a mistake.';
}

function Comparison({
  game,
  mistake: { view, action, isFatal, better, value, betterValue, deals },
}: {
  readonly game: Game;
  readonly mistake: Mistake;
}): ReactElement {
  const figure = (of: number): ReactElement => <b>{deals >= fewestGames && worth(game, of)}</b>;
  return (
    <>
      <p>
        {isFatal ? <b className="fatal">Fatal</b> : figure(value)} You chose:{' '}
        {game.describeAction(view, action)}
      </p>
      {better ? (
        <p>
          {figure(betterValue)} Better: {game.describeAction(view, better)}
        </p>
      ) : (
        <p>No other move could have won.</p>
      )}
    </>
  );
}

/** The person's costliest moves in the order of play, each judged from what they could see when they made it. */
export function Review({ session, onClose }: Props): ReactElement {
  const { game } = session.kit;
  const [decisions] = useState(() => decisionsOf(session));
  const [chosen, setChosen] = useState<Mistake | null>();
  const reply = useAnswer(() => ({ kind: 'review', game: game.id, decisions }));
  const found = 'answer' in reply ? reply.answer : [];
  const mistakes = found.filter(({ isFatal }, place) => isFatal || place < mostShown);
  const [worst] = mistakes;
  const drawn = chosen === undefined ? worst : chosen;

  return (
    <Dialog title="Review of your moves" onClose={onClose}>
      <p role="status">
        {'progress' in reply && 'Going over your moves…'}
        {'error' in reply && 'There is no review, because something went wrong.'}
        {'answer' in reply && summary(decisions, mistakes)}
      </p>
      {'progress' in reply && (
        <progress aria-label="Going over your moves" value={reply.progress} />
      )}
      {mistakes.length > 0 && (
        <ol className="mistakes">
          {mistakes
            .toSorted((a, b) => a.number - b.number)
            .map((mistake) => (
              <li key={mistake.number}>
                <h3>Your move {mistake.number}</h3>
                <Comparison game={game} mistake={mistake} />
                <button
                  aria-expanded={mistake === drawn}
                  onClick={() => setChosen(mistake === drawn ? null : mistake)}
                >
                  {mistake === drawn ? 'Hide' : 'Show'} the position
                </button>
                {mistake === drawn && <PastBoard session={session} decision={mistake} />}
              </li>
            ))}
        </ol>
      )}
      {decisions.length > 0 && (
        <small>
          Each move is judged from what you could see at the time. {assumption(game)} A gap that
          could be luck is left out.
        </small>
      )}
    </Dialog>
  );
}
