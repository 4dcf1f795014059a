import { type ReactElement, type ReactNode, useState } from 'react';
import { Dialog } from './Dialog';

interface Props {
  readonly label: string;
  readonly question: string;
  readonly onConfirm: () => void;
  /** What saying yes will do. */
  readonly children: ReactNode;
}

/** A button for what cannot be taken back. */
export function AskFirst({ label, question, onConfirm, children }: Props): ReactElement {
  const [asking, setAsking] = useState(false);

  function confirm(): void {
    setAsking(false);
    onConfirm();
  }

  return (
    <>
      <button onClick={() => setAsking(true)}>{label}</button>
      {asking && (
        <Dialog
          title={question}
          closeLabel="Cancel"
          onClose={() => setAsking(false)}
          actions={
            <button className="primary" onClick={confirm}>
              Yes, {label.toLowerCase()}
            </button>
          }
        >
          <p>{children}</p>
        </Dialog>
      )}
    </>
  );
}
