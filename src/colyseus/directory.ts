import { matchMaker } from '@colyseus/core';
import { unavailable } from './failures';
import { LiveRoom, type Services } from './live-room';
import { SocketRoom } from './socket-room';
import type { Caller } from './work';

const roomType = 'standard-deck-rules';
/** For an entry whose process was killed. A room that outlives its entry is only opened afresh. */
const entrySeconds = 24 * 60 * 60;

/**
 * Finds the Colyseus room that holds a room, or makes one in this process. Each copy of a room has a
 * Colyseus id of its own, noted in the presence, so a stale copy cannot unlist its successor. If two
 * processes open a room at once, the store settles which copy lives.
 */
export class Directory {
  private readonly opening = new Map<string, Promise<string>>();

  constructor(
    private readonly services: Services,
    private readonly messagesPerSecond: number,
  ) {
    matchMaker.defineRoomType(roomType, SocketRoom);
  }

  async reserve(id: string, caller: Caller): Promise<object> {
    const known = await copyOf(id);
    const reservation =
      (known && (await seatIn(known, caller))) ??
      (await seatIn(await this.replace(id, known, caller), caller));
    if (!reservation) throw unavailable();
    return reservation;
  }

  private replace(id: string, lost: string | undefined, caller: Caller): Promise<string> {
    const copy =
      this.opening.get(id) ??
      copyOf(id)
        .then((latest) => (latest && latest !== lost ? latest : this.open(id, caller)))
        .finally(() => this.opening.delete(id));
    this.opening.set(id, copy);
    return copy;
  }

  private async open(id: string, caller: Caller): Promise<string> {
    const { presence } = matchMaker;
    const key = keyOf(id);
    // Each copy tells the revision at which it began, or an older one would leave its clients waiting until
    // one of them moved. Listening starts before the store is read, so that no newer copy is missed.
    let newest = 0;
    let checkAge = (): void => undefined;
    const heed = (revision: number): void => {
      newest = Math.max(newest, revision);
      checkAge();
    };
    await presence.subscribe(key, heed);
    let live: LiveRoom, roomId: string;
    try {
      live = await LiveRoom.open(id, caller, this.services);
      ({ roomId } = await matchMaker.createRoom(roomType, {}));
    } catch (error) {
      await presence.unsubscribe(key, heed);
      throw error;
    }
    const forget = async (): Promise<void> => {
      await presence.unsubscribe(key, heed);
      // Its type hides that Redis's `del` gives a promise.
      const remove: (key: string) => unknown = presence.del.bind(presence);
      if ((await copyOf(id)) === roomId) await remove(key);
    };
    const sockets = matchMaker.getLocalRoomById(roomId);
    if (!(sockets instanceof SocketRoom)) throw unavailable();
    sockets.serve(live, this.messagesPerSecond, () => void forget().catch(this.services.report));
    const began = live.revision;
    checkAge = () => {
      if (newest > began) live.giveUp();
    };
    if (newest < began) await presence.setex(key, roomId, entrySeconds);
    await presence.publish(key, began);
    return roomId;
  }
}

function keyOf(id: string): string {
  return `${roomType}:copy:${id}`;
}

async function copyOf(id: string): Promise<string | undefined> {
  return ((await matchMaker.presence.get(keyOf(id))) as string | null) ?? undefined;
}

/** Gives nothing if the copy is gone. Colyseus first checks on a silent process, and unlists its rooms. */
function seatIn(copy: string, caller: Caller): Promise<object | undefined> {
  return matchMaker.joinById(copy, caller).catch(() => undefined);
}
