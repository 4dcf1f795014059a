import type { RoomCode, RoomUpdate } from '../room/types';
import type { ErrorCode } from '../input/rules-error';

// All that a host and its clients share. A client posts to `/rooms` for a new room, and to `/rooms/<id>`
// for a Colyseus seat reservation. On the socket, each side then sends JSON.

/**
 * Why a host did not do what was asked.
 *
 * | Code | Meaning |
 * | --- | --- |
 * | `no-such-room` | There is no such room, or it has expired. |
 * | `no-such-game` | The host does not serve that game. |
 * | `not-identified` | The host could not tell who is asking. |
 * | `forbidden-origin` | The page is not among the host's `origins`. |
 * | `invalid-options` | A room cannot have those options. |
 * | `malformed-request` | The request is not the JSON that is wanted, or is too long. |
 * | `too-many-requests` | One of the host's limits is reached. |
 * | `room-full` | The room has all the spectators that it can hold. |
 * | `unavailable` | No host answers, or its store is down or full. Try again. |
 * | `host-error` | Something threw on the host, such as the game's rules. Only the host is told what. |
 * | `closed` | The client was closed before an answer came. |
 *
 * @category Clients
 */
export type HostCode =
  | 'no-such-room'
  | 'no-such-game'
  | 'not-identified'
  | 'forbidden-origin'
  | 'invalid-options'
  | 'malformed-request'
  | 'too-many-requests'
  | 'room-full'
  | 'unavailable'
  | 'host-error'
  | 'closed';

/**
 * Why a request changed nothing, in the words of the game, the room or the host.
 *
 * @category Clients
 */
export interface HostRefusal {
  /** What to branch on. */
  readonly code: HostCode | RoomCode | ErrorCode;
  /** One line of English, which may quote the request. Show it as text. */
  readonly message: string;
  /** Those of the game's refusal, if the game refused an action. */
  readonly details?: object;
}

/**
 * Why a room could not be opened or joined. It holds no secret.
 *
 * @category Clients
 */
export class HostError extends Error {
  /** Always `'HostError'`. */
  override readonly name = 'HostError';
  /** What to branch on. */
  readonly code: HostCode;

  /** Throw one from a host's `identify` or `roomOptions` to tell the client why. */
  constructor(code: HostCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** The one Colyseus message type, in both directions. */
export const messageType = 0;

/** What a host sends. A client has one request out at a time, so an answer needs no number. */
export interface HostMessage {
  readonly update?: RoomUpdate;
  /** Only in an answer: `null` if the request was carried out. */
  readonly refusal?: HostRefusal | null;
  /** With `too-many-requests`: how long to wait before asking again. */
  readonly waitMs?: number;
}

export const roomIdPattern = /^[\w-]{1,64}$/;
