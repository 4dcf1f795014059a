import type { Game } from '../../core/game';
import type { GameTypes } from '../../core/types';
import type { FollowedRoom } from '../../room/follow';
import type { RoomRequest } from '../../room/types';
import type { HostError, HostRefusal } from '../protocol';

/**
 * How a client stands. Only `closed` is final.
 *
 * @category Clients
 */
export type ClientStatus = 'connecting' | 'connected' | 'reconnecting' | 'closed';

/**
 * A request to a room, which needs no `revision`: the client adds that of the room as it last saw it.
 *
 * @category Clients
 */
export type ClientRequest<T extends GameTypes = GameTypes> =
  RoomRequest<T> | { readonly type: 'act'; readonly action: T['action'] };

/**
 * The options of {@link joinRoom}.
 *
 * @category Clients
 */
export interface JoinOptions<T extends GameTypes = GameTypes> {
  /** The room's game, which gives the client its types. A room of another game is `no-such-game`. */
  readonly game?: Game<T> | undefined;
  /** What the others call this person. To change it, send a `look` with another. */
  readonly name?: string | undefined;
  /**
   * The secret that says who this is. By default a browser keeps a random one in `localStorage`, and
   * elsewhere each client gets a new one.
   */
  readonly token?: string | undefined;
  /** Called with all that is known, after each change. */
  readonly onUpdate?: ((room: FollowedRoom<T>) => void) | undefined;
  /** Called when the status changes, with the cause if that is a failure. */
  readonly onStatus?: ((status: ClientStatus, error?: HostError) => void) | undefined;
}

/**
 * One person's place in a room.
 *
 * @category Clients
 */
export interface RoomClient<T extends GameTypes = GameTypes> {
  /** All that is known of the room, or `null` before the first update. */
  readonly room: FollowedRoom<T> | null;
  /** Whether it is connected. */
  readonly status: ClientStatus;
  /** The secret that says who this is. */
  readonly token: string;
  /** The first update. It rejects with a {@link HostError} if the client closes before that. */
  readonly ready: Promise<FollowedRoom<T>>;
  /**
   * Sends a request, and gives `null` once it is stored and `room` shows it, or else why not. It never
   * rejects. Requests go in order, wait while there is no connection, and go again if they got no answer.
   * An action is never taken twice: if the first sending had counted, the answer is `too-late`.
   */
  send(request: ClientRequest<T>): Promise<HostRefusal | null>;
  /** Leaves the room. A seat stays this person's. */
  close(): void;
}
