import type { GameTypes } from '../../core/types';
import { readSettings } from '../../input/settings';
import { readFunction, reject } from '../../input/untrusted';
import { isSameJson } from '../../input/json';
import { type FollowedRoom, followRoom } from '../../room/follow';
import type { RoomUpdate } from '../../room/types';
import {
  type HostCode,
  HostError,
  type HostMessage,
  type HostRefusal,
  roomIdPattern,
} from '../protocol';
import { Line } from './line';
import { readHosts } from './post';
import { keptToken } from './token';
import type { ClientRequest, ClientStatus, JoinOptions, RoomClient } from './types';

/**
 * Joins a room, and stays in it until it is closed. It follows the updates, asks for what it has missed,
 * and after any loss tries each of the hosts in turn, for as long as it takes.
 *
 * @param hosts - The URL of a host, or of each of its processes.
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for a bad URL or option.
 * @category Clients
 */
export function joinRoom<T extends GameTypes = GameTypes>(
  hosts: string | readonly string[],
  id: string,
  options?: JoinOptions<T>,
): RoomClient<T> {
  const names = ['game', 'name', 'token', 'onUpdate', 'onStatus'];
  const given: JoinOptions<T> = readSettings('options', names, options);
  if (typeof id !== 'string') reject('invalid-options', 'id', 'text', id);
  for (const name of ['onUpdate', 'onStatus'] as const)
    if (given[name]) readFunction(given[name], name);
  return new Visit(readHosts(hosts), id.trim(), given);
}

interface Asked {
  request: { readonly type: string; readonly revision?: number; readonly name?: string };
  readonly settle: (refusal: HostRefusal | null) => void;
}

const passing: readonly string[] = ['unavailable', 'too-many-requests'];
const firstPauseMs = 100;
const longestPauseMs = 3000;
/** Keeps even a program within a host's default rate, after a short burst. */
const burst = 20;
const burstMs = 500;

class Visit<T extends GameTypes> implements RoomClient<T> {
  room: FollowedRoom<T> | null = null;
  status: ClientStatus = 'connecting';
  readonly token: string;
  readonly ready: Promise<FollowedRoom<T>>;

  private settleReady!: { resolve(room: FollowedRoom<T>): void; reject(error: HostError): void };
  private readonly queue: Asked[] = [];
  /** The request that is out: the first of the queue, or the client's own `look`. */
  private out: Asked | 'look' | undefined;
  private line: Line | undefined;
  private hasLooked = false;
  private name: string | undefined;
  private hostIndex = 0;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly sentAt: number[] = [];

  constructor(
    private readonly hosts: readonly string[],
    private readonly id: string,
    private readonly options: JoinOptions<T>,
  ) {
    this.token = options.token ?? keptToken();
    this.name = options.name;
    this.ready = new Promise((resolve, reject) => (this.settleReady = { resolve, reject }));
    // An app may heed `onStatus` alone.
    this.ready.catch(() => undefined);
    this.after(0, () => {
      if (roomIdPattern.test(id)) this.dial();
      else this.end(new HostError('no-such-room', 'that is not the id of a room'));
    });
  }

  readonly send = (request: ClientRequest<T>): Promise<HostRefusal | null> =>
    new Promise((settle) => {
      if (this.status === 'closed') {
        settle(closed);
        return;
      }
      this.queue.push({ request: this.stamped(request), settle });
      this.sendNext();
    });

  readonly close = (): void => this.end();

  private stamped(request: Asked['request']): Asked['request'] {
    return this.room ? { revision: this.room.revision, ...request } : request;
  }

  private after(milliseconds: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      then();
    }, milliseconds);
  }

  private dial(): void {
    const line = new Line({
      onOpen: () => this.look(),
      onMessage: (message) => this.receive(message),
      onLost: (error) => this.redial(error),
    });
    this.line = line;
    void line.open(this.hosts[this.hostIndex] as string, this.id, this.token);
  }

  private redial(error: HostError): void {
    const { code, message } = error;
    if (code === 'malformed-request' && typeof this.out === 'object') {
      this.queue.shift()?.settle({ code, message });
    } else if (!passing.includes(code) && !(this.room && code === 'host-error')) {
      this.end(error);
      return;
    }
    this.line?.close();
    this.out = undefined;
    this.hasLooked = false;
    this.hostIndex = (this.hostIndex + 1) % this.hosts.length;
    const rounds = Math.floor(this.failures++ / this.hosts.length);
    // By chance, so that the clients of a lost process do not all come at once.
    const pause = Math.min(firstPauseMs * 2 ** rounds, longestPauseMs) * (0.5 + Math.random() / 2);
    this.after(pause, () => this.dial());
    if (this.room) this.setStatus('reconnecting', error);
  }

  private look(): void {
    this.out = 'look';
    // When a process is lost, replaying a log for each of its clients would swamp the next.
    const since = this.room?.shouldLook === false ? this.room.revision : undefined;
    this.line?.send(JSON.stringify({ type: 'look', name: this.name, since }));
  }

  private sendNext(): void {
    if (!this.hasLooked || this.out || this.timer !== undefined) return;
    const [next] = this.queue;
    if (!next && !this.room?.shouldLook) return;
    const now = performance.now();
    const pause = this.sentAt.length < burst ? 0 : (this.sentAt[0] as number) + burstMs - now;
    if (pause > 0) {
      this.after(pause, () => this.sendNext());
      return;
    }
    if (this.sentAt.push(now) > burst) this.sentAt.shift();
    if (!next || this.room?.shouldLook) this.look();
    else this.sendFirst(next);
  }

  private sendFirst(asked: Asked): void {
    let json: string;
    try {
      json = JSON.stringify((asked.request = this.stamped(asked.request)));
    } catch {
      this.queue.shift()?.settle({ code: 'malformed-request', message: 'a request must be JSON' });
      this.sendNext();
      return;
    }
    this.out = asked;
    this.line?.send(json);
  }

  private receive({ update, refusal, waitMs }: HostMessage): void {
    const { game, onUpdate } = this.options;
    if (update && game && update.game !== game.id) {
      this.end(new HostError('no-such-game', `this room plays ${update.game}, not ${game.id}`));
      return;
    }
    const seen = this.room;
    const isFirst = !this.hasLooked && refusal === null;
    if (update && (this.hasLooked || isFirst))
      this.room = followRoom(isFirst ? stillTrue(seen, update) : seen, update as RoomUpdate<T>);
    if (waitMs !== undefined) this.waitAndRepeat(waitMs);
    else if (refusal !== undefined) this.takeAnswer(refusal);
    this.sendNext();
    // Last, so that the client is in order even if the app's own code throws.
    if (isFirst) this.setStatus('connected');
    if (this.room && this.room !== seen && this.status !== 'closed') onUpdate?.(this.room);
  }

  private waitAndRepeat(waitMs: number): void {
    this.out = undefined;
    this.after(waitMs, () => (this.hasLooked ? this.sendNext() : this.look()));
  }

  private takeAnswer(refusal: HostRefusal | null): void {
    const { out } = this;
    this.out = undefined;
    if (typeof out === 'object') {
      if (!refusal && out.request.type === 'look') this.name = out.request.name ?? this.name;
      this.queue.shift()?.settle(refusal);
    } else if (refusal) {
      this.redial(new HostError(refusal.code as HostCode, refusal.message));
    } else if (this.room) {
      this.hasLooked = true;
      this.failures = 0;
      this.settleReady.resolve(this.room);
    }
  }

  private end(error?: HostError): void {
    if (this.status === 'closed') return;
    clearTimeout(this.timer);
    this.line?.close();
    this.hasLooked = false;
    for (const { settle } of this.queue.splice(0)) settle(closed);
    this.settleReady.reject(error ?? new HostError('closed', closed.message));
    this.setStatus('closed', error);
  }

  private setStatus(status: ClientStatus, error?: HostError): void {
    if (status === this.status) return;
    this.status = status;
    this.options.onStatus?.(status, error);
  }
}

/** What was seen on an earlier line, if the first answer goes on from it. A store may have gone back in time. */
function stillTrue<Seen extends RoomUpdate>(seen: Seen | null, answer: RoomUpdate): Seen | null {
  return answer.since !== null && isSameJson(seen?.view, answer.view) ? seen : null;
}

const closed: HostRefusal = { code: 'closed', message: 'the client is closed' };
