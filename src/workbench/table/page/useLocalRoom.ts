// The page is the host of its own room. The browser stores the match alone, as an ordinary save.
import { useMemo, useState } from 'react';
import type { GameAction, Match } from 'standard-deck-rules';
import {
  type BotTurn,
  botTurnOf,
  type FollowedRoom,
  followRoom,
  matchIn,
  type Room,
  type RoomRequest,
} from 'standard-deck-rules/room';
import { levelFor } from '../../common/bots';
import { askSoloRoom, openSoloRoom, type SoloRoom, wakeSoloRoom } from '../../common/solo-room';
import { type Session, writeSession } from './session';
import { sitting } from './sitting';
import type { TabGame } from './useSession';

interface Hosted {
  readonly room: Room;
  readonly seen: FollowedRoom;
}

export interface LocalRoom {
  readonly seen: FollowedRoom;
  readonly botTurn: BotTurn | null;
  /** False if another tab moved first, whose position then stands. */
  readonly send: (request: RoomRequest) => boolean;
  /** Makes the move of `botTurn`. It throws if that is illegal. */
  readonly moveBot: (action: GameAction) => void;
}

/** A room that goes on from a session's match, with a bot in every other seat. */
function host({ kit: { game }, match, seat, strength }: Session): Hosted {
  const seed = sitting.seed === undefined ? undefined : `${sitting.seed}/${match.deck.join()}`;
  const level = levelFor(strength);
  const { room, update } = openSoloRoom(game, seat, level, { match, seed });
  return { room, seen: followRoom(null, update) };
}

/** The room of this tab's game. It is made afresh whenever another tab has changed the match. */
export function useLocalRoom(stored: TabGame, session: Session): LocalRoom {
  const { game } = session.kit;
  const [latest, setLatest] = useState<(Hosted & { readonly text: string }) | null>(null);
  const current = latest?.text === stored.text ? latest : null;
  const { room, seen } = useMemo(() => current ?? host(session), [current, session]);
  const botTurn = useMemo(() => botTurnOf(game, room), [game, room]);

  function take(step: SoloRoom): boolean {
    let { text } = stored;
    if (step.room.revision !== room.revision) {
      const next = { ...session, match: matchIn(game, step.room) as Match };
      if (!stored.keep(next)) return false;
      text = writeSession(next);
    }
    setLatest({ room: step.room, seen: followRoom(seen, step.update), text });
    return true;
  }

  return {
    seen,
    botTurn,
    send: (request) => take(askSoloRoom(game, room, request)),
    moveBot: (action) => void take(wakeSoloRoom(game, room, () => action)),
  };
}
