import { useMemo, useSyncExternalStore } from 'react';
import { idOfSameGame } from './saving/sameGame';
import {
  addGame,
  idOfTabGame,
  isStored,
  readGame,
  setTabGame,
  subscribe,
  writeGame,
} from './saving/storage';
import { isFinished, type OpenedSave, readSession, type Session, writeSession } from './session';

export interface TabGame extends OpenedSave {
  readonly id: string;
  /** The save, as it is stored. */
  readonly text: string;
  /** False if the browser refuses to store it. */
  readonly isSafe: boolean;
  /** Stores the game's next position. False if another tab moved first, whose position then stands. */
  readonly keep: (next: Session) => boolean;
}

/** Shows a session in this tab, and stores it unless it is stored already. Gives its game's id. */
export function openSession(session: Session): { id: string; isNew: boolean } {
  const text = writeSession(session);
  const same = idOfSameGame(text);
  const id = same ?? addGame(text, isFinished(session));
  setTabGame(id);
  return { id, isNew: same === undefined };
}

/** This tab's game, as it now stands in any tab. */
export function useSession(): TabGame | undefined {
  const id = useSyncExternalStore(subscribe, idOfTabGame);
  const entry = useSyncExternalStore(subscribe, () => readGame(id));
  return useMemo(() => {
    if (id === undefined || !entry) return undefined;
    return {
      ...readSession(entry.text),
      id,
      text: entry.text,
      isSafe: isStored(id),
      keep: (next) => writeGame(id, entry, writeSession(next), isFinished(next)),
    };
  }, [id, entry]);
}
