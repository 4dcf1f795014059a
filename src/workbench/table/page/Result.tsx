import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { GameTypes } from 'standard-deck-rules';
import { Review } from './advice/Review';
import type { Session } from './session';
import { howLeft } from './wording';

interface Props {
  readonly session: Session;
  /** `null` while the bots finish a match that the person has left. */
  readonly outcome: GameTypes['outcome'] | null;
  readonly onPlayAgain: () => void;
}

function headline({ match, seat }: Session, winners: readonly string[]): string {
  const left = howLeft(match, seat);
  if (left) return `You ${left}`;
  if (winners.includes(seat)) return 'You win!';
  return winners.length > 0 ? 'You lose' : 'Game over';
}

export function Result({ session, outcome, onPlayAgain }: Props): ReactElement {
  const winners = outcome?.winners ?? [];
  const [reviewing, setReviewing] = useState(false);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.focus(), []);

  return (
    <section
      className={winners.includes(session.seat) ? 'panel result won' : 'panel result'}
      aria-label="Result"
      tabIndex={-1}
      ref={panel}
    >
      <div>
        <h2>{headline(session, winners)}</h2>{' '}
        <p>{outcome ? session.kit.game.describeOutcome(outcome) : 'The others play on'}.</p>
      </div>
      <div className="tools">
        <button className="primary" onClick={onPlayAgain}>
          Play again
        </button>
        <button onClick={() => setReviewing(true)}>Review my moves</button>
      </div>
      {reviewing && <Review session={session} onClose={() => setReviewing(false)} />}
    </section>
  );
}
