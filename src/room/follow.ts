import type { GameTypes } from '../core/types';
import type { RoomUpdate } from './types';

/**
 * What a client knows of a room: its latest update, with the log so far.
 *
 * @category Rooms
 */
export interface FollowedRoom<T extends GameTypes = GameTypes> extends RoomUpdate<T> {
  /** Every event of the match so far. */
  readonly log: readonly T['event'][];
  /** The view at the end of the match's latest round, or `null`. Later updates keep it. */
  readonly lastRoundEnd: T['view'] | null;
  /** Whether an update was missed, so that the `log` has a gap. All else is current. Send `look`. */
  readonly shouldLook: boolean;
}

/**
 * For a client: what it knows after an update. Begin with `null`. An update that comes late or twice
 * changes nothing but the `refusal`, and a missed one sets `shouldLook` until the answer to a `look` comes.
 *
 * @category Rooms
 */
export function followRoom<T extends GameTypes>(
  seen: FollowedRoom<T> | null | undefined,
  update: RoomUpdate<T>,
): FollowedRoom<T> {
  const { since, revision, events, roundEnd, refusal } = update;
  if (seen && (revision < seen.revision || (revision === seen.revision && since !== null))) {
    return refusal ? { ...seen, events: [], roundEnd: null, refusal } : seen;
  }
  if (since === null) return { ...update, log: events, lastRoundEnd: roundEnd, shouldLook: false };
  const shouldLook = !seen || seen.shouldLook || since !== seen.revision;
  const lastRoundEnd = roundEnd ?? seen?.lastRoundEnd ?? null;
  return { ...update, log: [...(seen?.log ?? []), ...events], lastRoundEnd, shouldLook };
}
