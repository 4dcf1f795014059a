import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import type { Game, GameView } from 'standard-deck-rules';
import { howLeft, isWatching } from './wording';

interface Props {
  readonly game: Game;
  /** It has no outcome while the others finish a match that the viewer has left. */
  readonly view: GameView;
  /** What can be done next. */
  readonly children: ReactNode;
}

function headline(view: GameView, winners: readonly string[]): string {
  const left = howLeft(view, view.viewer);
  if (left) return `You ${left}`;
  if (winners.includes(view.viewer)) return 'You win!';
  return winners.length > 0 && !isWatching(view) ? 'You lose' : 'Game over';
}

export function Result({ game, view, children }: Props): ReactElement {
  const { outcome, viewer } = view;
  const winners = outcome?.winners ?? [];
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.focus(), []);

  return (
    <section
      className={winners.includes(viewer) ? 'panel result won' : 'panel result'}
      aria-label="Result"
      tabIndex={-1}
      ref={panel}
    >
      <div>
        <h2>{headline(view, winners)}</h2>{' '}
        <p>{outcome ? game.describeOutcome(outcome) : 'The others play on'}.</p>
      </div>
      <div className="tools">{children}</div>
    </section>
  );
}
