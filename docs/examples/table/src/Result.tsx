import { type ReactElement, useEffect, useRef } from 'react';

interface Props {
  readonly won: boolean;
  readonly anyWinner: boolean;
  readonly text: string;
  readonly onNewGame: () => void;
}

export function Result({ won, anyWinner, text, onNewGame }: Props): ReactElement {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.focus(), []);

  return (
    <section
      className={won ? 'result won' : 'result'}
      aria-label="Result"
      tabIndex={-1}
      ref={panel}
    >
      <h2>{won ? 'You win!' : anyWinner ? 'You lose' : 'Game over'}</h2>
      <p>{text}.</p>
      <button className="primary" onClick={onNewGame}>
        Play again
      </button>
    </section>
  );
}
