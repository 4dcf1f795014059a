import { type ReactElement, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import './sheet.css';
import { useCardsAtRest } from './useCardsAtRest';

interface Props {
  readonly label: string;
  readonly title: string;
  readonly isWon?: boolean;
  /** What can be done next. */
  readonly buttons: ReactNode;
  readonly children: ReactNode;
}

/**
 * A panel for the end of something. It comes when the cards are at rest, and takes the focus. It stands
 * beside the board, or on a narrow screen lies over the foot of the page, where it can be folded away.
 */
export function Sheet({ label, title, isWon, buttons, children }: Props): ReactElement | null {
  const isDue = useCardsAtRest();
  const [isFolded, setFolded] = useState(false);
  const panel = useRef<HTMLElement>(null);
  const body = useId();
  useEffect(() => panel.current?.focus({ preventScroll: true }), [isDue]);
  if (!isDue) return null;

  return (
    <section
      className={isWon ? 'panel result sheet won' : 'panel result sheet'}
      aria-label={label}
      aria-describedby={body}
      data-folded={isFolded || undefined}
      tabIndex={-1}
      ref={panel}
    >
      <h2>{title}</h2> <div className="tools">{buttons}</div>
      <button
        className="fold"
        aria-label="Details"
        aria-expanded={!isFolded}
        aria-controls={body}
        onClick={() => setFolded(!isFolded)}
      />
      <div className="sheet-body" id={body} role="group" aria-label="Details" tabIndex={0}>
        {children}
      </div>
    </section>
  );
}
