import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { AnyGameTypes, MatchResult } from 'standard-deck-rules';
import { Review } from './advice/Review';
import { hasResigned } from './history';
import type { Session } from './session';
import { verdict } from './story/verdict';

interface Props {
  readonly session: Session;
  /** `null` while the bots finish a match that the person has resigned. */
  readonly result: MatchResult<AnyGameTypes> | null;
  readonly onPlayAgain: () => void;
}

function headline(session: Session, result: Props['result']): string {
  if (!result || hasResigned(session)) return 'You resigned';
  if (result.winners.includes(session.seat)) return 'You win!';
  return result.winners.length > 0 ? 'You lose' : 'Game over';
}

export function Result({ session, result, onPlayAgain }: Props): ReactElement {
  const [reviewing, setReviewing] = useState(false);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.focus(), []);

  return (
    <section
      className={result?.winners.includes(session.seat) ? 'panel result won' : 'panel result'}
      aria-label="Result"
      tabIndex={-1}
      ref={panel}
    >
      <div>
        <h2>{headline(session, result)}</h2>{' '}
        <p>{result ? verdict(session.kit.game, result) : 'The others play on'}.</p>
      </div>
      <div className="tools">
        <button className="primary" onClick={onPlayAgain}>
          Play again
        </button>
        <button
          onClick={() => {
            setReviewing(true);
          }}
        >
          Review my moves
        </button>
      </div>
      {reviewing && (
        <Review
          session={session}
          onClose={() => {
            setReviewing(false);
          }}
        />
      )}
    </section>
  );
}
