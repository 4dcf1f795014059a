import { useCallback, useState } from 'react';
import { readSession, type Session, writeSession } from './session';

const key = 'card-table';

interface Stored {
  readonly session: Session | null;
  readonly error: string | null;
}

export interface SessionControls extends Stored {
  keep(session: Session): void;
  load(file: File): Promise<boolean>;
  showError(error: string | null): void;
}

export const explain = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

function restore(): Stored {
  try {
    const text = localStorage.getItem(key);
    return { session: text === null ? null : readSession(text), error: null };
  } catch (error) {
    return { session: null, error: `Your last game could not be restored: ${explain(error)}` };
  }
}

/** The current game, kept in the browser's storage. A failure shows an error and changes nothing. */
export function useSession(): SessionControls {
  const [stored, setStored] = useState(restore);

  const showError = useCallback((error: string | null) => {
    setStored((current) => ({ ...current, error }));
  }, []);

  const keep = useCallback(
    (session: Session) => {
      setStored((current) => ({ ...current, session }));
      try {
        localStorage.setItem(key, writeSession(session));
      } catch {
        showError('This browser will not keep the game. Use Save before you leave.');
      }
    },
    [showError],
  );

  async function load(file: File): Promise<boolean> {
    try {
      const session = readSession(await file.text());
      showError(null);
      keep(session);
      return true;
    } catch (error) {
      showError(`${file.name} was not loaded: ${explain(error)}`);
      return false;
    }
  }

  return { ...stored, keep, load, showError };
}
