// The heart of a server for any games. Transport and authentication are yours.
// Every `seat` is the one that you authenticated, and every change is safe to resend.
//
// `seen` is the last revision that the caller has. A late request changes nothing and has
// `late: true`, but still updates everyone, because it may repeat a write whose reply was lost.
//
// Besides an action's codes, a refusal may have `invalid-revision` for a bad `seen`, `invalid-undo`
// for a bad count, or `not-playing` for a seat that may not resign or undo. A wrong id throws an
// error with the code `unknown-game`, `unknown-room` or `room-exists`. Never forward any other
// error: it may quote a hidden card.
//
// An action counts until `expire` has run, and calling that early or twice does no harm. Of equal
// deadlines, the first in `game.players` goes first, so if both players of Escape stay away, the
// second wins.
import {
  advanceMatch,
  forfeitMatch,
  matchResult,
  type SetupOptions,
  startMatch,
} from 'standard-deck-rules';
import { change, dueOn, failure, gameFor, type Host, open, refused, type Reply } from './host.js';
import { isRevisionOf, newRoom, presentIn, withMatch } from './room.js';
import { isLate } from './turns.js';
import { decideUndo } from './undo.js';
import { type Update, updateFor } from './update.js';

const matchOver = refused('game-over', 'the match is over', {});

/** Takes rules from the client, and never a seed, a deck or any other option. */
export async function createRoom(
  host: Host,
  roomId: string,
  gameId: string,
  rules?: SetupOptions['rules'],
): Promise<void> {
  const game = gameFor(host, gameId);
  const room = newRoom(game, startMatch(game, { rules }), dueOn(host));
  if (!(await host.store.replace(roomId, null, room))) {
    throw failure('room-exists', 'That room exists');
  }
}

/** For a client that joins or comes back. Without a revision of this room, it gets everything. */
export async function catchUp(
  host: Host,
  roomId: string,
  viewer: string,
  seen?: unknown,
): Promise<Update> {
  const table = await open(host, roomId);
  return updateFor(table, viewer, isRevisionOf(table.room, seen) ? seen : 0);
}

/** Takes an action from `seat`. */
export const submit = (
  host: Host,
  roomId: string,
  seat: string,
  sent: unknown,
  seen: unknown,
): Promise<Reply> =>
  change(host, roomId, seen, (table, revision) => {
    const { room, game, match } = table;
    if (isLate(game, room.turns, seat, revision)) return 'late';
    if (matchResult(game, match)) return matchOver;
    // Asked of the seat's own view, so that it refuses another's action, and can tell no secret.
    const refusal = game.whyIllegal(game.view(match.state, seat), sent);
    if (refusal) return { refusal };
    return withMatch(table, advanceMatch(game, match, game.parseAction(sent, seat)), dueOn(host));
  });

/** `seat` leaves the match, in turn or out of it, unless there has been an undo since `seen`. */
export const resign = (host: Host, roomId: string, seat: string, seen: unknown): Promise<Reply> =>
  change(host, roomId, seen, (table, revision) => {
    const { room, game, match } = table;
    if (!game.players.includes(seat)) {
      return refused('not-playing', `${seat} is not playing`, { player: seat });
    }
    if (revision < room.undoneAt || !presentIn(game, match).includes(seat)) return 'late';
    if (matchResult(game, match)) return matchOver;
    return withMatch(table, forfeitMatch(game, match, seat, 'resigned'), dueOn(host));
  });

/** For your timer. Times out the player with the earliest deadline, if it has come. */
export const expire = (host: Host, roomId: string, seen: number): Promise<Reply> =>
  change(host, roomId, seen, (table) => {
    const { room, game, match } = table;
    const [first] = Object.entries(room.deadlines).sort(([, a], [, b]) => a - b);
    if (!first || !host.clock || host.clock.now() < first[1]) return 'late';
    return withMatch(table, forfeitMatch(game, match, first[0], 'timed-out'), dueOn(host));
  });

/** `seat` asks, or agrees, to go back to `actionCount`, unless the match has changed since `seen`. */
export const undo = (
  host: Host,
  roomId: string,
  seat: string,
  actionCount: unknown,
  seen: unknown,
): Promise<Reply> =>
  change(host, roomId, seen, (table, revision) =>
    revision < table.room.changedAt ? 'late' : decideUndo(table, seat, actionCount, dueOn(host)),
  );
