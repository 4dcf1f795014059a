import { type ReactElement, useEffect, useState } from 'react';
import {
  advanceMatch,
  forfeitMatch,
  type GameAction,
  isOut,
  type Match,
} from 'standard-deck-rules';
import { undo, undoneInEnglish } from '../../common/undo';
import { Hint } from './advice/Hint';
import { Header } from './frame/Header';
import { HowToPlay } from './frame/HowToPlay';
import { type News, Notice } from './frame/Notice';
import { goalOf } from './kit';
import { Result } from './Result';
import { useLead } from './saving/useLead';
import { dealtAgain, type Session } from './session';
import { SidePanel } from './SidePanel';
import { luckFor } from './sitting';
import { RoundPanel } from './story/RoundPanel';
import { useStory } from './story/useStory';
import './table.css';
import { useBots } from './useBots';
import { useChoice } from './useChoice';
import type { TabGame } from './useSession';
import { howLeft, refusalToYou } from './wording';

interface Props {
  readonly stored: TabGame;
  readonly session: Session;
  readonly news: News | null;
  readonly hurried: boolean;
  readonly onNews: (news: News | null) => void;
  readonly onHurry: (hurried: boolean) => void;
  readonly onStart: (session: Session) => void;
  readonly onNewGame: () => void;
  readonly onLoad: () => void;
  readonly onBrowse: () => void;
}

const botPause = 900;
const overtaken = { text: 'This game had moved on in another tab, so nothing was changed.' };

/** Runs a match of any game. It alone holds the secrets, and hands the board a view. */
export function MatchScreen(props: Props): ReactElement {
  const { stored, session, news, hurried } = props;
  const { onNews, onHurry, onStart, onNewGame, onLoad, onBrowse } = props;
  const { kit, match, seat } = session;
  const { game, Board } = kit;
  const outcome = game.outcome(match.state);
  const hasLeft = howLeft(match, seat) !== undefined;
  const over = outcome !== null || hasLeft;
  const { view, events, entries, roundEnd, goOn, seeAll } = useStory(session, over);
  const isPlaying = !over && !isOut(game, match.state, seat);
  const ownMoves = match.actions.filter(({ player }) => player === seat).length;
  const canMove = !over && !roundEnd && view.legalMoves.length > 0;

  const choice = useChoice(`${ownMoves} ${over} ${match.deck.join()}`);
  const [showsRules, setShowsRules] = useState(false);
  const [botError, setBotError] = useState<string | null>(null);
  const leads = useLead(stored.id);
  useEffect(() => {
    scrollTo(0, 0);
  }, []);

  useBots({
    session,
    enabled: leads && outcome === null && !roundEnd && botError === null,
    pause: hurried || hasLeft ? 0 : botPause,
    onAct: (action) => stored.keep({ ...session, match: advanceMatch(game, match, action) }),
    onError: setBotError,
  });

  function decide(next: Match): boolean {
    const isKept = stored.keep({ ...session, match: next });
    onNews(isKept ? null : overtaken);
    return isKept;
  }

  function act(action: GameAction): void {
    if (!canMove) return;
    const refusal = game.whyIllegal(view, action);
    if (refusal) onNews({ text: `That move is refused: ${refusalToYou(refusal)}.` });
    else decide(advanceMatch(game, match, action));
  }

  function takeBack(): void {
    const undone = undo(game, match, seat, luckFor(`undo ${match.deck.join()}`));
    if (!undone || !decide(undone.match)) return;
    seeAll(undone.match);
    onNews({ text: undoneInEnglish(game, undone.redeal) });
  }

  function resign(): void {
    decide(forfeitMatch(game, match, seat, 'resigned'));
  }

  return (
    <>
      <Header title={game.name}>
        {isPlaying && (
          <button
            aria-disabled={!canMove}
            aria-expanded={choice.hinting}
            onClick={() => {
              if (canMove) choice.setHinting(!choice.hinting);
            }}
          >
            Hint
          </button>
        )}
        {!hasLeft && (
          <button aria-disabled={ownMoves === 0} onClick={takeBack}>
            Undo
          </button>
        )}
        <button onClick={() => setShowsRules(true)}>Rules</button>
        <button className="where-wide" onClick={onBrowse}>
          Your games
        </button>
        <button onClick={onNewGame}>New game</button>
      </Header>
      <main className="table" tabIndex={-1}>
        <div className="table-top">
          {over && (
            <Result
              session={session}
              outcome={outcome}
              onPlayAgain={() => onStart(dealtAgain(session))}
            />
          )}
          {roundEnd && (
            <RoundPanel key={roundEnd.round} session={session} end={roundEnd} onGoOn={goOn} />
          )}
          {choice.hinting && canMove && (
            <Hint
              game={game}
              view={view}
              draft={choice.draft}
              onFound={choice.suggest}
              onDraft={choice.setDraft}
              onClose={() => choice.setHinting(false)}
            />
          )}
          <Notice news={news} onDismiss={() => onNews(null)} />
          {botError !== null && (
            <p className="notice danger" role="alert">
              <span>A bot failed: {botError}.</span>
              <button onClick={() => setBotError(null)}>Try again</button>
            </p>
          )}
          {!stored.isSafe && (
            <p className="notice danger" role="alert">
              This browser will not keep the game. Use Save before you leave.
            </p>
          )}
        </div>
        <div className="play">
          <Board
            game={game}
            view={view}
            over={over || roundEnd !== null}
            events={events}
            draft={choice.draft}
            onDraft={choice.setDraft}
            onAct={act}
          />
        </div>
        <SidePanel
          session={session}
          goal={goalOf(kit, view.rules)}
          entries={entries}
          hurried={hurried}
          onHurry={onHurry}
          onLoad={onLoad}
          onBrowse={onBrowse}
          onResign={isPlaying ? resign : null}
        />
      </main>
      {showsRules && (
        <HowToPlay kit={kit} rules={view.rules} onClose={() => setShowsRules(false)} />
      )}
    </>
  );
}
