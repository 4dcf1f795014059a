import { useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { type HostError, joinRoom, type RoomClient } from 'standard-deck-rules/colyseus/client';
import type { FollowedRoom, RoomRequest } from 'standard-deck-rules/room';
import type { News } from '../frame/Notice';
import { refusalSentence } from '../refusals';
import { hosts } from './site';

/** Sends requests in turn, as far as the first that is refused. */
export type Send = (...requests: RoomRequest[]) => void;

export interface Connection {
  readonly room: FollowedRoom | null;
  /** How far the host's clock is ahead of this browser's, in milliseconds. */
  readonly skew: number;
  readonly isConnected: boolean;
  /** Why the connection has ended for good. */
  readonly failure: HostError | undefined;
  readonly send: Send;
  readonly news: News | null;
  readonly dismiss: () => void;
}

const unsent = { text: 'That was not sent. Try again once you are connected.' };
const unanswered = { text: 'That is sent. Waiting for the host…' };
const patienceMs = 2000;

function wasUndoDropped(
  before: FollowedRoom | null,
  { viewer, seats, redeal }: FollowedRoom,
): boolean {
  const hasAsked = (undo: number | null | undefined): boolean => typeof undo === 'number';
  return hasAsked(before?.seats[viewer]?.undo) && !hasAsked(seats[viewer]?.undo) && !redeal;
}

/** Stays in a room while it is mounted. */
export function useRoom(id: string): Connection {
  const [{ room, skew }, setSeen] = useState({ room: null as FollowedRoom | null, skew: 0 });
  const [isConnected, setConnected] = useState(false);
  const [failure, setFailure] = useState<HostError>();
  const [news, setNews] = useState<News | null>(null);
  const table = useRef<RoomClient>(null);
  const withdraw = (old: News): void => setNews((shown) => (shown === old ? null : shown));

  useEffect(() => {
    let last: FollowedRoom | null = null;
    const joined = joinRoom(hosts, id, {
      onUpdate(next) {
        if (wasUndoDropped(last, next)) setNews({ text: 'Nothing was taken back.' });
        last = next;
        // A new deal or an undo is told only once, so no update may be skipped.
        flushSync(() => setSeen({ room: next, skew: next.now - Date.now() }));
      },
      onStatus(status, error) {
        setConnected(status === 'connected');
        if (status === 'connected') withdraw(unsent);
        if (status === 'closed') setFailure(error);
      },
    });
    table.current = joined;
    return () => joined.close();
  }, [id]);

  async function sendInTurn(requests: readonly RoomRequest[]): Promise<void> {
    // A move that waited for the connection would be made long after the person gave up on it.
    const joined = table.current?.status === 'connected' ? table.current : null;
    setNews(joined ? null : unsent);
    for (const request of requests) {
      const waiting = setTimeout(() => setNews(unanswered), patienceMs);
      const refusal = await joined?.send(request);
      clearTimeout(waiting);
      withdraw(unanswered);
      if (!refusal) continue;
      if (refusal.code !== 'too-late') setNews({ text: refusalSentence(refusal) });
      return;
    }
  }

  const send: Send = (...requests) => void sendInTurn(requests);
  return { room, skew, isConnected, failure, send, news, dismiss: () => setNews(null) };
}
