import type { ReactElement } from 'react';

/** A `fatal` move certainly loses. A `risky` one loses unless something else then happens. */
export type Danger = 'fatal' | 'risky' | null;

const marks = { fatal: '☠\uFE0E Fatal', risky: '⚠\uFE0E Risky' };

interface Props {
  readonly label: string;
  readonly danger: Danger;
  readonly primary: boolean;
  /** The id of the advice on this move, which names any danger in words. */
  readonly describedBy: string;
  readonly onClick: () => void;
}

export function MoveButton({ label, danger, primary, describedBy, onClick }: Props): ReactElement {
  return (
    <button
      className={`move ${danger ?? (primary ? 'primary' : '')}`}
      aria-describedby={describedBy}
      onClick={onClick}
    >
      {label}
      {danger && (
        <span className={`stamp ${danger}`} aria-hidden>
          {marks[danger]}
        </span>
      )}
    </button>
  );
}
