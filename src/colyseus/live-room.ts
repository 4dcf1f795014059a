import type { Game } from '../core/game';
import type { Steps } from '../core/steps';
import { isSameJson } from '../input/json';
import { botTurnOf } from '../room/room';
import { advancing, resuming, waking } from '../room/stepping';
import type { Room, RoomStep } from '../room/types';
import type { Archive } from './archive';
import { refusalFor, tooMany, unavailable } from './failures';
import type { Report } from './options';
import { HostError, type HostMessage } from './protocol';
import type { Around, Slicer } from './slicer';
import { think } from './thinker';
import type { Caller, WorkMeter } from './work';

/** One person's one connection. */
export interface Connection extends Caller {
  send(message: HostMessage): void;
}

/** What all the rooms of a process share. */
export interface Services {
  readonly archive: Archive;
  readonly meter: WorkMeter;
  readonly slicer: Slicer;
  readonly report: Report;
}

/** How long the people of a resumed room have to come back, before they are taken to have left. */
const graceMs = 10_000;
const firstRetryMs = 250;
const longestRetryMs = 30_000;
/** A longer timer would fire at once. Waking early does no harm. */
const longestTimerMs = 2 ** 31 - 1;

/** A process's copy of a room. It takes one step at a time, and stores each before it tells anyone. */
export class LiveRoom {
  /** Called when the copy is given up, since the store has a newer room. */
  onStale = (): void => undefined;

  private readonly connections = new Map<string, Set<Connection>>();
  /** For each person whom the room counts as present but who has no connection: when to send `leave`. */
  private readonly leaveAt = new Map<string, number>();
  private queue: Promise<unknown> = Promise.resolve();
  private wakeAt: number | null = null;
  private timer: NodeJS.Timeout | undefined;
  private failures = 0;
  private isWaking = false;
  /** The room of a write that failed, which the store may hold all the same. */
  private doubted: Room | undefined;
  private isClosed = false;

  private constructor(
    readonly id: string,
    private readonly game: Game,
    private room: Room,
    private readonly services: Services,
  ) {}

  /** Resumes a stored room. That is a write, so any other process's copy is stale from then on. */
  static async open(id: string, caller: Caller, services: Services): Promise<LiveRoom> {
    const stored = await services.archive.read(id);
    if (!stored) throw new HostError('no-such-room', 'there is no such room, or it has expired');
    if (services.meter.waitMs(caller) > 0) throw tooMany('costly requests');
    const game = services.archive.gameOf(stored.game);
    const live = new LiveRoom(id, game, stored, services);
    await live.resume(await live.workFor(caller, resuming(game, stored, Date.now())));
    return live;
  }

  get revision(): number {
    return this.room.revision;
  }

  connect(connection: Connection): void {
    const { person } = connection;
    this.connections.set(person, (this.connections.get(person) ?? new Set()).add(connection));
    this.leaveAt.delete(person);
  }

  /** A person leaves with their last connection. */
  disconnect(connection: Connection): void {
    const { person } = connection;
    const own = this.connections.get(person);
    if (!own?.delete(connection) || own.size > 0) return;
    this.connections.delete(person);
    this.leaveAt.set(person, 0);
    void this.inTurn(() => this.sendLeaves(Date.now())).catch((error: unknown) => {
      this.noteFailure(error);
    });
  }

  /** Carries out an untrusted request, and answers it. A stale copy does not answer: the client asks again. */
  async request(from: Connection, request: unknown): Promise<void> {
    const { meter, report } = this.services;
    try {
      await this.inTurn(async () => {
        const waitMs = meter.waitToAskMs(from);
        if (waitMs > 0) {
          from.send({ refusal: refusalFor(tooMany('costly requests'), report), waitMs });
          return;
        }
        const step = await this.workFor(from, this.advance(from.person, request));
        await this.keep(step);
        meter.charge(from, () => this.announce(step, from));
      });
    } catch (error) {
      if (!this.isClosed) from.send({ refusal: refusalFor(error, report, this.id) });
    }
  }

  /** For a room that all have left: says so in the store, and closes. */
  async retire(): Promise<void> {
    if (this.isClosed) return;
    await this.inTurn(() => this.sendLeaves(Infinity)).catch((error: unknown) => {
      this.noteFailure(error);
    });
    await this.close();
  }

  /** Takes no further step, and waits for the one in hand. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await this.queue;
  }

  giveUp(): void {
    void this.close();
    this.onStale();
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    const done = this.queue.then(async () => {
      if (this.isClosed) return;
      try {
        if (this.doubted) await this.recover();
        await job();
      } finally {
        this.setTimer();
      }
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  private advance(person: string, request: unknown): Steps<RoomStep> {
    return advancing(this.game, this.room, person, request, Date.now());
  }

  /** A step that replays the match takes many slices. Only this room waits for it. */
  private async work(steps: Steps<RoomStep>, around?: Around<RoomStep>): Promise<RoomStep> {
    const step = await this.services.slicer.finish(steps, () => !this.isClosed, around);
    if (!step) throw unavailable();
    return step;
  }

  private workFor(caller: Caller, steps: Steps<RoomStep>): Promise<RoomStep> {
    return this.services.meter.chargeSlices<RoomStep>(caller, (around) => this.work(steps, around));
  }

  private async keep({ room, wakeAt }: RoomStep): Promise<void> {
    if (room.revision !== this.room.revision) {
      this.doubted = room;
      if (!(await this.services.archive.swap(this.id, this.room.revision, room))) this.loseRace();
      this.doubted = undefined;
    }
    this.room = room;
    this.wakeAt = wakeAt;
  }

  private loseRace(): never {
    this.giveUp();
    throw unavailable();
  }

  private announce({ deliveries }: RoomStep, asker?: Connection): void {
    let answer: HostMessage = { refusal: null };
    for (const { to, update: whole } of deliveries) {
      const { refusal = null, ...update } = whole;
      for (const connection of this.connections.get(to) ?? []) {
        if (connection === asker) answer = { update, refusal };
        else connection.send({ update });
      }
    }
    asker?.send(answer);
  }

  private async commit(step: RoomStep): Promise<void> {
    await this.keep(step);
    this.announce(step);
  }

  private async resume(step: RoomStep): Promise<void> {
    await this.commit(step);
    for (const { to } of step.deliveries) {
      const isUnaccounted = !this.connections.has(to) && !this.leaveAt.has(to);
      if (isUnaccounted) this.leaveAt.set(to, Date.now() + graceMs);
    }
  }

  /** Nobody could move while the store was down, so the clocks start afresh. */
  private async recover(): Promise<void> {
    const stored = await this.services.archive.read(this.id);
    const isOurs = stored?.revision === this.room.revision || isSameJson(stored, this.doubted);
    if (!stored || !isOurs) this.loseRace();
    this.room = stored;
    await this.resume(await this.work(resuming(this.game, stored, Date.now())));
  }

  private async sendLeaves(until: number): Promise<void> {
    for (const [person, at] of this.leaveAt) {
      if (at > until) continue;
      await this.commit(await this.work(this.advance(person, { type: 'leave' })));
      this.leaveAt.delete(person);
    }
  }

  private setTimer(): void {
    clearTimeout(this.timer);
    if (this.isClosed || this.isWaking) return;
    const dueAt = this.doubted ? 0 : Math.min(this.wakeAt ?? Infinity, ...this.leaveAt.values());
    if (dueAt === Infinity) return;
    const pause = this.failures && Math.min(firstRetryMs * 2 ** this.failures, longestRetryMs);
    const delay = Math.min(Math.max(dueAt - Date.now(), pause), longestTimerMs);
    this.timer = setTimeout(() => void this.wake(), delay);
  }

  private async wake(): Promise<void> {
    this.isWaking = true;
    try {
      await this.inTurn(() => this.sendLeaves(Date.now()));
      if (this.wakeAt !== null && this.wakeAt <= Date.now()) await this.doWhatIsDue();
      this.failures = 0;
    } catch (error) {
      this.noteFailure(error);
    }
    this.isWaking = false;
    this.setTimer();
  }

  /** Requests go on while a bot thinks. Its move stands unless they have changed what it sees. */
  private async doWhatIsDue(): Promise<void> {
    const { game } = this;
    const turn = botTurnOf(game, this.room);
    const thoughtFor = this.room;
    const action = turn && (await think(this.services.slicer, game, turn, () => !this.isClosed));
    await this.inTurn(async () => {
      if (this.room !== thoughtFor && !isSameJson(turn, botTurnOf(game, this.room))) return;
      const options = action ? { bot: () => action } : {};
      await this.commit(await this.work(waking(game, this.room, Date.now(), options)));
    });
  }

  private noteFailure(error: unknown): void {
    this.failures++;
    if (!(error instanceof HostError)) this.services.report(error, this.id);
  }
}
