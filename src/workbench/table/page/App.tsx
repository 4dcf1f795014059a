import { type ReactElement, useRef, useState } from 'react';
import { Undrawn } from './faults/Undrawn';
import { Boundary } from './faults/Boundary';
import { NewGame } from './NewGame';
import { Header } from './frame/Header';
import type { News } from './frame/Notice';
import { FileLoader } from './saving/FileLoader';
import { SaveProblem } from './saving/SaveProblem';
import { SeatChoice } from './saving/SeatChoice';
import { setTabGame } from './saving/storage';
import { StoredGames } from './saving/StoredGames';
import { isFinished, type Session } from './session';
import { Table } from './Table';
import { openSession, useSession } from './useSession';

/** Shows this tab's game, or the form for a new one. Leaving a game never loses it. */
export function App({ greeting }: { readonly greeting: News | null }): ReactElement {
  const current = useSession();
  const session = current?.session;
  const [choosing, setChoosing] = useState(false);
  const [browsing, setBrowsing] = useState(false);
  const [hurried, setHurried] = useState(false);
  const [news, setNews] = useState(greeting);
  const fileInput = useRef<HTMLInputElement>(null);
  const askForFile = (): void => fileInput.current?.click();

  function showTable(withNews: News | null): void {
    setChoosing(false);
    setBrowsing(false);
    setNews(withNews);
  }

  function resume(id: string): void {
    setTabGame(id);
    showTable(null);
  }

  function start(next: Session): void {
    const wayBack = current &&
      session &&
      !isFinished(session) && {
        text: 'Your other game is kept.',
        offer: {
          label: 'Go back to it',
          take: () => {
            resume(current.id);
          },
        },
      };
    openSession(next);
    showTable(wayBack || null);
  }

  return (
    <div className="app">
      {current && session && !choosing ? (
        <Boundary
          key={current.id}
          resetBy={session}
          fallback={
            <Undrawn
              session={session}
              onNewGame={() => {
                setChoosing(true);
              }}
            />
          }
        >
          <Table
            stored={current}
            session={session}
            news={news}
            hurried={hurried}
            onNews={setNews}
            onHurry={setHurried}
            onStart={start}
            onNewGame={() => {
              setChoosing(true);
            }}
            onLoad={askForFile}
          />
        </Boundary>
      ) : (
        <>
          <Header title="The card table">
            {session && (
              <button
                onClick={() => {
                  setChoosing(false);
                }}
              >
                Back
              </button>
            )}
            <button
              onClick={() => {
                setBrowsing(true);
              }}
            >
              Your games
            </button>
            <button onClick={askForFile}>Load</button>
          </Header>
          <main className="lobby" tabIndex={-1}>
            {current?.error !== undefined && (
              <div className="panel lost-game" role="alert">
                <h2>Your last game could not be restored</h2>
                <SaveProblem error={current.error} />
                <p>It is kept in Your games, where you can save it as a file.</p>
              </div>
            )}
            <NewGame last={session} onStart={start} />
          </main>
        </>
      )}
      {current?.unseated && !choosing && (
        <SeatChoice
          unseated={current.unseated}
          onSeated={current.keep}
          onCancel={() => {
            setChoosing(true);
          }}
        />
      )}
      {browsing && (
        <StoredGames
          onOpen={resume}
          onClose={() => {
            setBrowsing(false);
          }}
        />
      )}
      <FileLoader ref={fileInput} onLoad={start} />
    </div>
  );
}
