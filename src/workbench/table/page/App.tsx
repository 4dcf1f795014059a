import { type ReactElement, useMemo, useRef, useState } from 'react';
import { Undrawn } from './faults/Undrawn';
import { Boundary } from './faults/Boundary';
import { NewGame } from './NewGame';
import { Header } from './frame/Header';
import { FileLoader } from './saving/FileLoader';
import { SaveProblem } from './saving/SaveProblem';
import { SeatChoice } from './saving/SeatChoice';
import { idOfTabGame, setTabGame } from './saving/storage';
import { StoredGames } from './saving/StoredGames';
import { type GameNews, useNews } from './saving/useNews';
import { isFinished, type Session } from './session';
import { MatchScreen } from './MatchScreen';
import { openSession, useSession } from './useSession';
import { useSwitch } from './useSwitch';

/** Shows this tab's game, or the form for a new one. Leaving a game never loses it. */
export function App({ greeting }: { readonly greeting: GameNews | null }): ReactElement {
  const current = useSession();
  const session = current?.session;
  const [choosing, setChoosing] = useState(false);
  const [browsing, setBrowsing] = useState(false);
  const [hurried, setHurried] = useSwitch('fast-bots');
  const [news, setNews] = useNews(greeting);
  const fileInput = useRef<HTMLInputElement>(null);
  const askForFile = (): void => fileInput.current?.click();
  const browse = (): void => {
    setBrowsing(true);
  };

  function showTable(withNews: GameNews | null): void {
    setChoosing(false);
    setBrowsing(false);
    setNews(withNews);
  }

  function resume(id: string): void {
    setTabGame(id);
    showTable(null);
  }

  function start(next: Session): void {
    const { id, isNew } = openSession(next);
    const left =
      current && session && current.id !== id && !isFinished(session) ? current.id : null;
    const repeat = isNew ? '' : 'This game was already in Your games.';
    if (left === null) {
      showTable(isNew ? null : { text: repeat });
      return;
    }
    const text = `${repeat} Your other game is kept.`.trim();
    showTable({ text, kept: left, canGoBack: true });
  }

  const notice = useMemo(() => {
    const kept = news?.canGoBack ? news.kept : undefined;
    if (!news || kept === undefined) return news;
    const take = (): void => {
      setTabGame(kept);
      setNews(null);
    };
    return { ...news, offer: { label: 'Go back to it', take } };
  }, [news, setNews]);

  return (
    <div className="app">
      {current && session && !choosing ? (
        <Boundary
          key={current.id}
          resetBy={session}
          fallback={<Undrawn session={session} onNewGame={() => setChoosing(true)} />}
        >
          <MatchScreen
            stored={current}
            session={session}
            news={notice}
            hurried={hurried}
            onNews={setNews}
            onHurry={setHurried}
            onStart={start}
            onNewGame={() => setChoosing(true)}
            onLoad={askForFile}
            onBrowse={browse}
          />
        </Boundary>
      ) : (
        <>
          <Header title="The card table">
            {session && <button onClick={() => setChoosing(false)}>Back</button>}
            <button onClick={browse}>Your games</button>
            <button onClick={askForFile}>Load</button>
          </Header>
          <main className="lobby" tabIndex={-1}>
            {!current && idOfTabGame() !== undefined && (
              <p className="notice" role="status">
                The game that was on this table has been deleted.
              </p>
            )}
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
          onCancel={() => setChoosing(true)}
        />
      )}
      {browsing && <StoredGames onOpen={resume} onClose={() => setBrowsing(false)} />}
      <FileLoader ref={fileInput} onLoad={start} />
    </div>
  );
}
