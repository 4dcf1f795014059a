import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import type { GameView } from 'standard-deck-rules';
import { howLeft, isWatching } from '../wording';
import { Sheet } from './Sheet';

interface Props {
  /** It has no outcome while the others finish a match that the viewer has left. */
  readonly view: GameView;
  /** The outcome in words. */
  readonly verdict: string;
  /** What can be done next. */
  readonly afterwards: ReactNode;
}

const hasWon = ({ outcome, viewer }: GameView): boolean => !!outcome?.winners.includes(viewer);

function headline(view: GameView): string {
  const left = howLeft(view, view.viewer);
  if (left) return `You ${left}`;
  if (hasWon(view)) return 'You win!';
  return view.outcome?.winners.length && !isWatching(view) ? 'You lose' : 'Game over';
}

/** The result of a defined game, with the reasons for it as `children`. */
export function Result(props: Props & { readonly children: ReactNode }): ReactElement {
  const { view, verdict, afterwards, children } = props;
  return (
    <Sheet label="Result" title={headline(view)} isWon={hasWon(view)} buttons={afterwards}>
      <p className="verdict">{verdict}.</p>
      {children}
    </Sheet>
  );
}

/** The result of a game whose own board says why it ended. */
export function ShortResult({ view, verdict, afterwards }: Props): ReactElement {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.focus(), []);

  return (
    <section
      className={hasWon(view) ? 'panel result won' : 'panel result'}
      aria-label="Result"
      tabIndex={-1}
      ref={panel}
    >
      <div>
        <h2>{headline(view)}</h2> <p>{verdict}.</p>
      </div>
      <div className="tools">{afterwards}</div>
    </section>
  );
}
