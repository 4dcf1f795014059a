import { type ReactElement, useEffect, useId, useMemo, useState } from 'react';
import { AskFirst } from '../frame/AskFirst';
import { Dialog } from '../frame/Dialog';
import { download } from './download';
import { deleteGame, type StoreEntry, idOfTabGame, listGames, subscribe } from './storage';
import './storedGames.css';
import { summaryOf } from './summary';

interface Props {
  readonly onOpen: (id: string) => void;
  readonly onClose: () => void;
}

const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });

function StoredGame({
  entry: { id, text, playedAt },
  onOpen,
}: {
  readonly entry: StoreEntry & { readonly id: string };
  readonly onOpen: Props['onOpen'];
}): ReactElement {
  const { title, lines, gameId } = useMemo(() => summaryOf(text), [text]);
  const words = useId();
  const isOnTable = id === idOfTabGame() && gameId !== undefined;
  const details = playedAt === undefined ? lines : [...lines, dates.format(playedAt)];
  return (
    <li aria-current={isOnTable}>
      <p id={words}>
        <b>{title}</b> {isOnTable && <span className="on-table">on the table</span>}
        {details.map((line, index) => (
          <small key={index}>{line}</small>
        ))}
      </p>
      <div className="tools" role="group" aria-labelledby={words}>
        {gameId !== undefined && <button onClick={() => onOpen(id)}>Open</button>}
        <button onClick={() => download(text, gameId ?? 'damaged-game')}>Save</button>
        <AskFirst label="Delete" question="Delete this game?" onConfirm={() => deleteGame(id)}>
          {[title, ...lines.slice(0, 1)].join('. ')}. It cannot be brought back, unless you have
          saved it as a file.
        </AskFirst>
      </div>
    </li>
  );
}

/** The way back to any game that was left for another. */
export function StoredGames({ onOpen, onClose }: Props): ReactElement {
  const [entries, setEntries] = useState(listGames);
  useEffect(
    () =>
      subscribe(() => {
        setEntries(listGames());
      }),
    [],
  );

  return (
    <Dialog title="Your games" onClose={onClose}>
      <p>
        This browser keeps each unfinished game until you delete it, and the last few finished ones.
      </p>
      {entries.length === 0 && <p>There are none now.</p>}
      <ul className="stored-games">
        {entries.map((entry) => (
          <StoredGame key={entry.id} entry={entry} onOpen={onOpen} />
        ))}
      </ul>
    </Dialog>
  );
}
