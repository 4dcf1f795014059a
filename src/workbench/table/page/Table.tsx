import { type ReactElement, useEffect, useMemo, useState } from 'react';
import {
  advanceMatch,
  type AnyGameTypes,
  forfeitMatch,
  type GameAction,
  isOut,
  type Match,
  matchLog,
  matchResult,
} from 'standard-deck-rules';
import { describeEvents } from 'standard-deck-rules/text';
import { undo } from '../../common/undo';
import { Hint } from './advice/Hint';
import { hasResigned } from './history';
import { Log } from './Log';
import { AskFirst } from './frame/AskFirst';
import { Header } from './frame/Header';
import { HowToPlay } from './frame/HowToPlay';
import { type News, Notice } from './frame/Notice';
import { Result } from './Result';
import { download } from './saving/download';
import { useLead } from './saving/useLead';
import { dealtAgain, type Session, writeSession } from './session';
import { luckFor } from './sitting';
import './table.css';
import { useBots } from './useBots';
import { useChoice } from './useChoice';
import type { TabGame } from './useSession';
import { refusalToYou } from './wording';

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
  readonly onBrowse?: () => void;
}

const botPause = 900;
const overtaken = { text: 'This game had moved on in another tab, so nothing was changed.' };
const sameCards = { text: 'Undone. This game cannot be dealt again, so the cards are the same.' };

/** Runs a match of any game. It alone holds the secrets, and hands the board a view. */
export function Table(props: Props): ReactElement {
  const { stored, session, news, hurried, onNews, onHurry, onStart, onNewGame, onLoad } = props;
  const { kit, match, seat } = session;
  const { game, Board } = kit;
  const view = useMemo(() => game.view(match.state, seat), [game, match, seat]);
  const log = useMemo(() => matchLog(game, match, seat), [game, match, seat]);
  const events = useMemo(() => log.flat(), [log]);
  const entries = useMemo(
    () => log.map((each) => describeEvents(game, each.filter(kit.isNews))),
    [game, kit, log],
  );
  const result = matchResult(game, match);
  const resigned = hasResigned(session);
  const over = result !== null || resigned;
  const isPlaying = !over && !isOut(game, match.state, seat);
  const ownMoves = match.actions.filter(({ player }) => player === seat).length;
  const canMove = !over && view.legalMoves.length > 0;

  const choice = useChoice(`${ownMoves} ${over} ${match.deck.join()}`);
  const [showsRules, setShowsRules] = useState(false);
  const [wasRedealt, setWasRedealt] = useState(false);
  const [botError, setBotError] = useState<string | null>(null);
  const leads = useLead(stored.id);
  useEffect(() => {
    scrollTo(0, 0);
  }, []);

  useBots({
    session,
    enabled: leads && result === null && botError === null,
    pause: hurried || resigned ? 0 : botPause,
    onAct: (action) => stored.keep({ ...session, match: advanceMatch(game, match, action) }),
    onError: setBotError,
  });

  function decide(next: Match<AnyGameTypes>): boolean {
    const isKept = stored.keep({ ...session, match: next });
    onNews(isKept ? null : overtaken);
    setWasRedealt(false);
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
    if (undone.isReshuffled) setWasRedealt(true);
    else onNews(sameCards);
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
        {!resigned && (
          <button aria-disabled={ownMoves === 0} onClick={takeBack}>
            Undo
          </button>
        )}
        <button
          onClick={() => {
            setShowsRules(true);
          }}
        >
          Rules
        </button>
        <button className="where-wide" onClick={props.onBrowse}>
          Your games
        </button>
        <button onClick={onNewGame}>New game</button>
      </Header>
      <main className="table" tabIndex={-1}>
        <div className="table-top">
          {over && (
            <Result
              session={session}
              result={result}
              onPlayAgain={() => {
                onStart(dealtAgain(session));
              }}
            />
          )}
          {choice.hinting && canMove && (
            <Hint
              game={game}
              view={view}
              draft={choice.draft}
              onFound={choice.suggest}
              onDraft={choice.setDraft}
              onClose={() => {
                choice.setHinting(false);
              }}
            />
          )}
          <Notice
            news={news}
            onDismiss={() => {
              onNews(null);
            }}
          />
          {botError !== null && (
            <p className="notice danger" role="alert">
              <span>A bot failed: {botError}.</span>
              <button
                onClick={() => {
                  setBotError(null);
                }}
              >
                Try again
              </button>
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
            view={view}
            over={over}
            result={result}
            resigned={match.forfeits?.map(({ player }) => player)}
            events={events}
            draft={choice.draft}
            onDraft={choice.setDraft}
            onAct={act}
          />
        </div>
        <section className="panel table-side" aria-label="The match">
          <p className="goal">
            <b>Goal:</b> {kit.goal}
          </p>
          <div className="tools">
            <button
              onClick={() => {
                download(writeSession(session), game.id);
              }}
            >
              Save
            </button>
            <button onClick={onLoad}>Load</button>
            <button className="where-narrow" onClick={props.onBrowse}>
              Your games
            </button>
            {isPlaying && (
              <AskFirst
                label="Resign"
                question="Resign this game?"
                onConfirm={() => decide(forfeitMatch(game, match, seat, 'resigned'))}
              >
                You will lose, and it cannot be undone.
              </AskFirst>
            )}
            {game.players.length > 1 && (
              <label>
                <input
                  type="checkbox"
                  checked={hurried}
                  onChange={() => {
                    onHurry(!hurried);
                  }}
                />
                Fast bots
              </label>
            )}
          </div>
          <small aria-live="polite">
            {wasRedealt && 'Undone. The unseen cards were dealt again.'}
          </small>
          <Log entries={entries} />
        </section>
      </main>
      {showsRules && (
        <HowToPlay
          kit={kit}
          rules={view.rules}
          onClose={() => {
            setShowsRules(false);
          }}
        />
      )}
    </>
  );
}
