import { engineOf } from './engine/engine-of';
import type { Game } from './game';
import type { Opening } from './openings';
import { readOffered } from './parse-view';
import type { GameTypes } from './types';

/** A viewer's open moves. In a narrowed view, one stays open only if all that is listed for it stays. */
export function openingsIn<T extends GameTypes>(game: Game<T>, given: unknown): readonly Opening[] {
  const { internals } = engineOf(game);
  if (!internals?.book.play.openings) return [];
  const view = internals.gate.admitView(given);
  if (view.legalMoves.length === 0) return [];
  const { play, words } = internals.book;
  const openings = play.openings?.(internals.gate.standIn(view), view.viewer) ?? [];
  if (view === given || openings.length === 0) return openings;
  const offered = new Set(readOffered(game, view, given as T['view']).map(words.actionKey));
  return openings.filter(({ listed }) =>
    listed.every((move) => offered.has(words.actionKey(move))),
  );
}
