import { type ReactElement, useSyncExternalStore } from 'react';
import './faults.css';
import { showFault, shownFault, subscribeToFaults } from './report';

interface Props {
  /** The author's file, if the game has one. */
  readonly file: string | undefined;
  /** Whether there is a table behind it to go back to. */
  readonly canClose: boolean;
}

/** The latest fault. It stays in sight wherever the page is scrolled to. */
export function FaultPanel({ file, canClose }: Props): ReactElement | null {
  const text = useSyncExternalStore(subscribeToFaults, shownFault);
  if (text === null) return null;
  return (
    <div className="panel fault" role="alert">
      <h2>The game has an error</h2>
      <pre tabIndex={0}>{text}</pre>
      {file !== undefined && (
        <p>Mend it and save: the table reloads {file}, and nothing is lost.</p>
      )}
      {canClose && <button onClick={() => showFault(null)}>Close</button>}
    </div>
  );
}
