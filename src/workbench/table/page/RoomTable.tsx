import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import type { GameAction } from 'standard-deck-rules';
import type { FollowedRoom, RoomRequest } from 'standard-deck-rules/room';
import { Hint } from './advice/Hint';
import { Header } from './frame/Header';
import { HowToPlay } from './frame/HowToPlay';
import { type News, Notice } from './frame/Notice';
import { goalOf, type Kit } from './kit';
import { SidePanel } from './SidePanel';
import { Ending } from './story/Ending';
import { useStory } from './story/useStory';
import './table.css';
import { useChoice } from './useChoice';
import { TableId } from './useKept';
import { useRoomNews } from './useRoomNews';
import { howLeft, isWatching, type Names } from './wording';

interface Props {
  /** Names the table, for what the tab keeps of it over a reload. */
  readonly id: string;
  readonly kit: Kit;
  /** Its cards are dealt. */
  readonly room: FollowedRoom;
  readonly send: (request: RoomRequest) => void;
  readonly names?: Names;
  readonly hasHints?: boolean;
  /** A notice of the caller's. The room's own take its place. */
  readonly news?: News | null;
  /** Called when that notice is dismissed, or a request is sent. */
  readonly onDismiss?: () => void;
  /** The end of the header. */
  readonly buttons?: ReactNode;
  /** Above the board. */
  readonly top?: ReactNode;
  /** Above the board, except while the table waits at the end of a round. */
  readonly whileInPlay?: ReactNode;
  /** In the side panel, before Resign. */
  readonly tools?: ReactNode;
  /** In the side panel, after Resign. */
  readonly settings?: ReactNode;
  /** The buttons of the result, and for a person who has been knocked out. */
  readonly afterwards?: ReactNode;
}

/** A table for any game, drawn from what a room has told one person. It holds no secrets. */
export function RoomTable(props: Props): ReactElement {
  return (
    <TableId key={props.id} value={props.id}>
      <Table {...props} />
    </TableId>
  );
}

function Table(props: Props): ReactElement {
  const { kit, room, send, names, onDismiss } = props;
  const { game, Board } = kit;
  const { viewer, revision } = room;
  const hasLeft = room.view !== null && howLeft(room.view, viewer) !== undefined;
  const isSeated = !isWatching(room) && !hasLeft;
  const over = room.result !== null || hasLeft;
  const story = useStory(kit, room, over, names);
  const { view, events, entries, ownMoves, pause } = story;
  const isPlaying = isSeated && !over && !room.isOut;
  const canMove = !over && !pause && view.legalMoves.length > 0;

  const choice = useChoice(`${ownMoves} ${over} ${view.hand.join()}`);
  const [roomNews, dismissRoomNews] = useRoomNews(game, room);
  const [showsRules, setShowsRules] = useState(false);
  useEffect(() => {
    scrollTo(0, 0);
  }, []);

  function dismiss(): void {
    dismissRoomNews();
    onDismiss?.();
  }

  function ask(request: RoomRequest): void {
    dismiss();
    send(request);
  }

  function act(action: GameAction): void {
    if (canMove) ask({ type: 'act', action, revision });
  }

  function takeBack(): void {
    if (ownMoves > 0) ask({ type: 'undo', revision });
  }

  return (
    <>
      <Header title={game.name}>
        {props.hasHints && isPlaying && (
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
        {isSeated && (
          <button aria-disabled={ownMoves === 0} onClick={takeBack}>
            Undo
          </button>
        )}
        <button onClick={() => setShowsRules(true)}>Rules</button>
        {props.buttons}
      </Header>
      <main className="table" tabIndex={-1}>
        <div className="table-top">
          <Ending game={game} story={story} isOver={over} afterwards={props.afterwards} />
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
          <Notice news={roomNews ?? props.news ?? null} onDismiss={dismiss} />
          {!pause && !story.isNewlyOut && props.whileInPlay}
          {props.top}
        </div>
        <div className="play">
          <Board
            game={game}
            view={view}
            over={over || pause !== null}
            events={events}
            names={names}
            draft={choice.draft}
            onDraft={choice.setDraft}
            onAct={act}
          />
        </div>
        <SidePanel
          game={game}
          viewer={viewer}
          goal={goalOf(kit, view.rules)}
          entries={entries}
          tools={props.tools}
          settings={props.settings}
          onResign={isPlaying ? () => ask({ type: 'resign', revision }) : null}
        />
      </main>
      {showsRules && (
        <HowToPlay kit={kit} rules={view.rules} onClose={() => setShowsRules(false)} />
      )}
    </>
  );
}
