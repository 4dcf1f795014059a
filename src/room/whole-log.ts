import type { Engine } from '../core/engine/engine';
import type { Steps } from '../core/steps';
import type { GameAction, GameState } from '../core/types';
import { closeWith } from '../match/absence';
import { logOfMatch } from '../match/match';
import { playingTo } from '../match/replay';
import type { Match } from '../match/types';
import { endsRound, roundEndOf } from '../ui/round-end';
import { dealtPlay } from './change';
import { matchOf } from './history';
import type { Play } from './play';
import type { StoredRoom } from './stored';
import type { RoomUpdate } from './types';

// What someone who has just come is told of the match so far.

export type News = Pick<RoomUpdate, 'since' | 'events' | 'roundEnd'>;

/** The state before a play's latest round ended. It is the same for all who come back together. */
const beforeRoundEnd = /* @__PURE__ */ new WeakMap<Play, GameState>();

/** Each deal, undo and action marks a seat's turn. A forfeit need not. */
function isQuietSince(room: StoredRoom, since: number): boolean {
  const isMarked = Object.values(room.seats).some(({ turnRevision }) => turnRevision > since);
  return !isMarked && since <= room.revision && dealtPlay(room)?.forfeits.length === 0;
}

export function* wholeLog(
  engine: Engine,
  room: StoredRoom,
  viewer: string,
  since?: number,
): Steps<News> {
  if (since !== undefined && isQuietSince(room, since))
    return { since, events: [], roundEnd: null };
  const play = dealtPlay(room);
  if (!play?.history) return { since: null, events: [], roundEnd: null };
  const match = matchOf(engine, play, play.history);
  const log = yield* logOfMatch(engine, match, viewer);
  const last = log.map((events) => events.some(endsRound)).lastIndexOf(true);
  if (last < 0) return { since: null, events: log.flat(), roundEnd: null };
  const state = beforeRoundEnd.get(play) ?? (yield* stateAfter(engine, match, last));
  beforeRoundEnd.set(play, state);
  const roundEnd = roundEndOf(engine.game, state, match.actions[last] as GameAction, viewer);
  return { since: null, events: log.flat(), roundEnd };
}

/** Unlike a rewind, it stops even where a seat that has forfeited is to move. */
function* stateAfter(engine: Engine, match: Match, count: number): Steps<GameState> {
  const position = yield* playingTo(engine, match, count);
  const forfeits = (match.forfeits ?? []).filter(({ actionCount }) => actionCount <= count);
  return closeWith(engine, position, forfeits, null);
}
