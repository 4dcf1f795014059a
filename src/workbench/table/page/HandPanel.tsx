import { type ReactElement, type ReactNode, useEffect } from 'react';

export interface Prompt {
  readonly text: string;
  readonly tone?: 'ready' | 'danger';
}

interface Props {
  readonly prompt: Prompt;
  /** A number that differs for each of the person's decisions, or `null` while they have none. */
  readonly decision: number | null;
  readonly children?: ReactNode;
}

/** Holds the person's cards and moves. It is there from the deal to after the end. */
export function HandPanel({ prompt, decision, children }: Props): ReactElement {
  // On a phone they may have scrolled down to the log, away from all that they need to choose.
  useEffect(() => {
    if (decision !== null) window.scrollTo({ top: 0 });
  }, [decision]);

  return (
    <section className="panel yours" aria-label="Your hand" tabIndex={-1} data-focus-home>
      <p className={`prompt ${prompt.tone ?? ''}`} role="status">
        {prompt.text}
      </p>
      {children}
    </section>
  );
}

/** What a spectator has in place of a hand. */
export function Watching(): ReactElement {
  return <HandPanel prompt={{ text: 'You are watching.' }} decision={null} />;
}
