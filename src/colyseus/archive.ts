import { randomBytes } from 'node:crypto';
import type { Game } from '../core/game';
import type { Room } from '../room/types';
import { unavailable } from './failures';
import type { Settings } from './options';
import { HostError, roomIdPattern } from './protocol';
import type { RoomStore } from './stores/store';

/** A host's use of its store. A failure is reported, and becomes `unavailable`. */
export class Archive {
  constructor(
    private readonly store: RoomStore,
    private readonly settings: Pick<Settings, 'games' | 'report'>,
  ) {}

  gameOf(id: unknown): Game {
    const game = this.settings.games.get(id as string);
    if (!game) throw new HostError('no-such-game', 'the host does not serve that game');
    return game;
  }

  /** Stores a new room under an id that nobody can guess. */
  async add(room: Room): Promise<string> {
    const id = randomBytes(16).toString('hex');
    if (!(await this.swap(id, null, room))) throw unavailable();
    return id;
  }

  async read(id: string): Promise<Room | null> {
    return roomIdPattern.test(id) ? this.attempt(id, () => this.store.read(id)) : null;
  }

  swap(id: string, expected: number | null, room: Room): Promise<boolean> {
    return this.attempt(id, () => this.store.swap(id, expected, room));
  }

  private async attempt<Result>(id: string, call: () => Promise<Result>): Promise<Result> {
    try {
      return await call();
    } catch (error) {
      this.settings.report(error, id);
      throw unavailable();
    }
  }
}
