import type { Room } from '../../room/types';

/**
 * Where a host keeps its rooms. A store forgets a room that has long been unchanged, so the host
 * deletes none. Each call settles within a few seconds, and rejects if the store is down or full.
 *
 * @category Stores
 */
export interface RoomStore {
  /** The room as it was stored, not yet validated, or `null` if there is none or it has expired. */
  read(id: string): Promise<Room | null>;
  /**
   * Stores `room` if the stored room's revision is `expected`, where `null` stands for no room. The check
   * and the write are one step, even among processes. It gives `false` if someone else has changed the room.
   *
   * After a rejection the room may have been stored all the same, since a reply can be lost. So the same
   * call is safe to repeat: it gives `true` if that very room is stored already.
   */
  swap(id: string, expected: number | null, room: Room): Promise<boolean>;
  /** Ends its connections and timers. */
  close?(): Promise<void>;
}

/**
 * The options of `folderStore` and `redisStore`.
 *
 * @category Stores
 */
export interface StoreOptions {
  /** How long a room is kept after its last change. By default 30. */
  readonly keepDays?: number | undefined;
}
