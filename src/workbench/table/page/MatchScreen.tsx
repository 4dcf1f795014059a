import type { ReactElement } from 'react';
import { ReviewButton } from './advice/ReviewButton';
import { BotThinker } from './BotThinker';
import type { News } from './frame/Notice';
import { RoomTable } from './RoomTable';
import { SaveButton } from './saving/SaveButton';
import { useLead } from './saving/useLead';
import { dealtAgain, type Session } from './session';
import { useLocalRoom } from './useLocalRoom';
import type { TabGame } from './useSession';
import { howLeft } from './wording';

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

/** One person's match against bots, in a room that this page holds. */
export function MatchScreen(props: Props): ReactElement {
  const { stored, session, news, hurried } = props;
  const { onNews, onHurry, onStart, onNewGame, onLoad, onBrowse } = props;
  const { kit, match, seat, strength } = session;
  const { seen, botTurn, send, moveBot } = useLocalRoom(stored, session);
  const leads = useLead(stored.id);

  return (
    <RoomTable
      id={stored.id}
      kit={kit}
      room={seen}
      send={(request) => {
        if (!send(request)) onNews(overtaken);
      }}
      hasHints
      news={news}
      onDismiss={() => onNews(null)}
      buttons={
        <>
          <button className="where-wide" onClick={onBrowse}>
            Your games
          </button>
          <button onClick={onNewGame}>New game</button>
        </>
      }
      whileInPlay={
        <BotThinker
          turn={leads ? botTurn : null}
          strength={strength}
          pause={hurried || howLeft(match, seat) ? 0 : botPause}
          onMove={moveBot}
        />
      }
      top={
        !stored.isSafe && (
          <p className="notice danger" role="alert">
            This browser will not keep the game. Use Save before you leave.
          </p>
        )
      }
      tools={
        <>
          <SaveButton session={session} />
          <button onClick={onLoad}>Load</button>
          <button className="where-narrow" onClick={onBrowse}>
            Your games
          </button>
        </>
      }
      settings={
        kit.game.players.length > 1 && (
          <label>
            <input type="checkbox" checked={hurried} onChange={() => onHurry(!hurried)} />
            Fast bots
          </label>
        )
      }
      afterwards={
        <>
          <button className="primary" onClick={() => onStart(dealtAgain(session))}>
            Play again
          </button>
          <ReviewButton session={session} />
        </>
      }
    />
  );
}
