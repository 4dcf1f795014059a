import type { FollowedRoom } from 'standard-deck-rules/room';
import type { Kit } from '../kit';
import { chaptersOf } from './chapters';
import { pauseIn } from './pause';

/**
 * How many events of the log a person is taken to have gone on from, so that no round's end among
 * them holds the table up. `last` is the room that was drawn before, and `kept` the count until now.
 */
export function seenAfter(
  kit: Kit,
  room: FollowedRoom,
  last: FollowedRoom | null,
  kept: number | null,
): number {
  const { log, viewer } = room;
  const before = kept ?? 0;
  // An undo neither repeats a round's end nor skips one, and a new deal's log is shorter.
  const isUndo = room.redeal !== undefined && room.revision !== last?.revision;
  if (isUndo || before > log.length) return log.length;

  // A player who was already out is not kept waiting for the others' rounds.
  const wasOut = last?.isOut && !pauseIn(chaptersOf(kit, last.log), before);
  if (room.isOut && wasOut) return log.length;

  // Others may play on while a person looks. But whoever comes after that has missed the moment.
  const isLate = !last || room.since === null;
  const moved = chaptersOf(kit, log).findLast(({ chooser }) =>
    isLate ? chooser !== undefined : chooser === viewer,
  );
  return Math.max(before, moved?.start ?? 0);
}
