import { type ReactElement, useEffect, useState } from 'react';
import { AskFirst } from '../frame/AskFirst';
import { Dialog } from '../frame/Dialog';
import { readSession } from '../session';
import { download } from './download';
import { deleteGame, type Entry, listGames, subscribe } from './storage';
import './storedGames.css';

interface Props {
  readonly onOpen: (id: string) => void;
  readonly onClose: () => void;
}

const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function StoredGame({
  entry,
  onOpen,
}: {
  readonly entry: Entry & { readonly id: string };
  readonly onOpen: Props['onOpen'];
}): ReactElement {
  const { id, text, finished, playedAt } = entry;
  const { session, unseated } = readSession(text);
  const found = session ?? unseated;
  const moves = found?.match.actions.length;
  const progress = finished ? 'Finished' : `${moves} ${moves === 1 ? 'move' : 'moves'} made`;
  return (
    <li>
      <p>
        <b>{found?.kit.game.name ?? 'A game that cannot be restored'}</b>
        <small>
          {found && `${progress}, `}
          {dates.format(playedAt)}
        </small>
      </p>
      <div className="tools">
        {found && (
          <button
            onClick={() => {
              onOpen(id);
            }}
          >
            Open
          </button>
        )}
        <button
          onClick={() => {
            download(text, found?.kit.game.id ?? 'damaged-game');
          }}
        >
          Save
        </button>
        <AskFirst
          label="Delete"
          question="Delete this game?"
          onConfirm={() => {
            deleteGame(id);
          }}
        >
          It cannot be brought back, unless you have saved it as a file.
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
