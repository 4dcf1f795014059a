import type { ReactElement, ReactNode } from 'react';
import { Sheet } from './Sheet';

interface Props {
  /** The round that has ended, if the table waits at one. */
  readonly round: number | undefined;
  /** Whether the person has been knocked out, and is yet to be told. */
  readonly isOut: boolean;
  /** What they can do then, other than watch. */
  readonly afterwards: ReactNode;
  readonly onGoOn: () => void;
  readonly children: ReactNode;
}

/** The end of a round, or of the person's part in the game. The table waits for its button. */
export function RoundPanel({ round, isOut, afterwards, onGoOn, children }: Props): ReactElement {
  const title = isOut ? 'You are out' : `End of round ${round}`;
  const buttons = (
    <>
      <button className={isOut ? undefined : 'primary'} onClick={onGoOn}>
        {isOut ? 'Watch on' : 'Next round'}
      </button>
      {isOut && afterwards}
    </>
  );
  return (
    <Sheet label={title} title={title} buttons={buttons}>
      {isOut && <p>You are knocked out, and the rest play on.</p>}
      {children}
    </Sheet>
  );
}
