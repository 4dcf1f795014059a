import { type ChangeEvent, type ReactElement, type Ref, useState } from 'react';
import { isFault } from '../faults/fault';
import { report } from '../faults/report';
import { Dialog } from '../frame/Dialog';
import { type OpenedSave, readSession, type Session } from '../session';
import { SaveProblem } from './SaveProblem';
import { SeatChoice } from './SeatChoice';

interface Props {
  /** The hidden file input. Click it to ask for a file. */
  readonly ref: Ref<HTMLInputElement>;
  readonly onLoad: (session: Session) => void;
}

/** Turns a file into a session. It asks for a seat if it must, and explains a bad file. */
export function FileLoader({ ref, onLoad }: Props): ReactElement {
  const [held, setHeld] = useState<(OpenedSave & { readonly name: string }) | null>(null);
  const close = (): void => {
    setHeld(null);
  };

  function finish(session: Session): void {
    close();
    onLoad(session);
  }

  async function read({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    const reading = await file
      .text()
      .then(readSession, (error: unknown): OpenedSave => ({ error }));
    target.value = '';
    if (isFault(reading.error)) report(reading.error);
    if (reading.session) finish(reading.session);
    else setHeld({ ...reading, name: file.name });
  }

  return (
    <>
      <input
        ref={ref}
        type="file"
        accept=".json,.txt"
        hidden
        onChange={(event) => void read(event)}
      />
      {held?.unseated && <SeatChoice unseated={held.unseated} onSeated={finish} onCancel={close} />}
      {held && !held.unseated && (
        <Dialog title={`${held.name} was not loaded`} onClose={close}>
          <SaveProblem error={held.error} />
        </Dialog>
      )}
    </>
  );
}
