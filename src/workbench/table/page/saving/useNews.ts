import { useState, useSyncExternalStore } from 'react';
import type { News } from '../frame/Notice';
import { readGame, subscribe } from './storage';

export interface GameNews extends News {
  /** The id of a stored game that the text says is kept. */
  readonly kept?: string;
  /** Whether to offer a way back to that game. */
  readonly canGoBack?: boolean;
}

/** The notice above the board. One that speaks of a stored game goes when that game does. */
export function useNews(
  first: GameNews | null,
): [GameNews | null, (news: GameNews | null) => void] {
  const [news, setNews] = useState(first);
  const holds = useSyncExternalStore(
    subscribe,
    () => news?.kept === undefined || readGame(news.kept) !== undefined,
  );
  return [holds ? news : null, setNews];
}
