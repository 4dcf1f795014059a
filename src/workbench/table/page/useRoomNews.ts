import { useState } from 'react';
import type { Game } from 'standard-deck-rules';
import type { FollowedRoom } from 'standard-deck-rules/room';
import { undoneInEnglish } from '../../common/undo';
import type { News } from './frame/Notice';
import { refusalSentence } from './refusals';

function newsIn(game: Game, { refusal, redeal, seats, viewer }: FollowedRoom): News | null {
  // A request that came too late is most often a second press, and the table shows what did happen.
  if (refusal?.code === 'too-late') return null;
  if (refusal) return { text: refusalSentence(refusal) };
  if (!redeal) return null;
  const text = undoneInEnglish(game, redeal);
  const isOwn = Object.entries(seats).every(
    ([seat, { holder }]) => seat === viewer || holder !== 'person',
  );
  return { text: isOwn ? text : text.replace('Your move', 'The play') };
}

/** The room's last refusal or undo in words, which outlasts later updates, and how to dismiss it. */
export function useRoomNews(game: Game, room: FollowedRoom): [News | null, () => void] {
  const [last, setLast] = useState(room);
  const [news, setNews] = useState<News | null>(null);
  if (last !== room) {
    setLast(room);
    setNews(newsIn(game, room) ?? news);
  }
  return [news, () => setNews(null)];
}
