// What the server recipe tells each viewer.
import {
  type GameTypes,
  type Forfeit,
  type GameEvent,
  matchLog,
  type MatchResult,
  matchResult,
} from 'standard-deck-rules';
import type { Room, Table } from './room.js';

/** All that a viewer is ever sent: the way from revision `since` to `revision`. */
export interface Update extends Pick<Room, 'revision' | 'deadlines' | 'undoRequests'> {
  readonly since: number;
  readonly view: GameTypes['view'];
  /** How the match ended. The view says so too, unless the game is written by hand. */
  readonly result: MatchResult | null;
  /** Who has left so far. */
  readonly forfeits: readonly Forfeit[];
  /** How many entries of the viewer's log still stand. An undo takes some away. */
  readonly kept: number;
  /** The entries that follow them: a list of events for each action. */
  readonly log: readonly (readonly GameEvent[])[];
}

export function updateFor({ room, game, match }: Table, viewer: string, since: number): Update {
  const least = room.actionCounts.slice(since).reduce((low, count) => Math.min(low, count));
  // A forfeit adds to the entry before it, so that one is sent again.
  const kept = Math.max(0, least - 1);
  return {
    since,
    revision: room.revision,
    view: game.view(match.state, viewer),
    result: matchResult(game, match),
    forfeits: match.forfeits ?? [],
    deadlines: room.deadlines,
    undoRequests: room.undoRequests,
    kept,
    log: matchLog(game, match, viewer).slice(kept),
  };
}

export function updatesForAll(table: Table, since: number): Record<string, Update> {
  const viewers = [...table.game.players, 'spectator'];
  return Object.fromEntries(viewers.map((viewer) => [viewer, updateFor(table, viewer, since)]));
}
