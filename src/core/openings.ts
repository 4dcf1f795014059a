import type { AnyCard } from '../cards/card';
import { engineOf } from './engine/engine-of';
import type { Game } from './game';
import { readOffered } from './parse-view';
import type { GameAction, GameTypes } from './types';

/** What one field of an open move may hold: so many of `cards`, or with none, such a number. */
export interface Range {
  readonly least: number;
  readonly most: number;
  readonly cards?: readonly AnyCard[];
}

/** An open move, checked. */
export interface Opening {
  /** Its fields that are not open are those of every action that it stands for. */
  readonly first: GameAction;
  readonly ranges: Readonly<Record<string, Range>>;
  /** Whether it stands for more actions than are listed for it. */
  readonly isSampled: boolean;
  /** The legal moves that are listed for it. */
  readonly listed: readonly GameAction[];
  allows(action: GameAction): boolean;
  /** As in "raise to any number from 200 to 1000". */
  inWords(): string;
}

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
