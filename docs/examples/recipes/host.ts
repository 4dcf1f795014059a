// What the server recipe needs from your app, and how a change reaches the store.
import { type Game, loadMatch } from 'standard-deck-rules';
import { isRevisionOf, type Room, type Table } from './room.js';
import { type Update, updatesForAll } from './update.js';

/** Your database. */
export interface Store {
  get(roomId: string): Promise<Room | undefined>;
  /** Writes only if the room is still at `revision` (`null`: absent), and says whether it did. */
  replace(roomId: string, revision: number | null, next: Room): Promise<boolean>;
}

export interface Host {
  readonly store: Store;
  readonly games: readonly Game[];
  /** Without it, turns have no deadline. `now` may be `Date.now`. */
  readonly clock?: { now(): number; readonly turnMilliseconds: number };
}

export interface Refused {
  readonly refusal: { readonly code: string; readonly message: string; readonly details?: object };
}

/** A refusal is for the sender. Each of the updates is for its viewer alone. */
export type Reply =
  Refused | { readonly late: boolean; readonly updates: Readonly<Record<string, Update>> };

/** What a request comes to: the next table, a refusal, or nothing. */
export type Decision = Table | Refused | 'late';

export const refused = (code: string, message: string, details: object): Refused => ({
  refusal: { code, message, details },
});

export const failure = (code: string, message: string): Error =>
  Object.assign(new Error(message), { code });

/** The deadline of a turn that begins now. */
export const dueOn = ({ clock }: Host): number | undefined =>
  clock && clock.now() + clock.turnMilliseconds;

export function gameFor({ games }: Host, gameId: string): Game {
  const game = games.find(({ id }) => id === gameId);
  if (!game) throw failure('unknown-game', 'No such game');
  return game;
}

export async function open(host: Host, roomId: string): Promise<Table> {
  const room = await host.store.get(roomId);
  if (!room) throw failure('unknown-room', 'No such room');
  const game = gameFor(host, room.gameId);
  return { room, game, match: loadMatch(game, room.save) };
}

/**
 * Every change to a room goes through here. `seen` is the revision that the request answers.
 * No error is caught, so none can become a refusal: one from a game's rules may name hidden cards.
 */
export async function change(
  host: Host,
  roomId: string,
  seen: unknown,
  decide: (table: Table, seen: number) => Decision,
): Promise<Reply> {
  for (;;) {
    const table = await open(host, roomId);
    const { revision } = table.room;
    if (!isRevisionOf(table.room, seen)) {
      const message = `seen must be a revision of this room, from 0 to ${revision}`;
      return refused('invalid-revision', message, { most: revision });
    }
    const next = decide(table, seen);
    // It may be the resend of a change that was stored and never announced, so all must hear.
    if (next === 'late') return { late: true, updates: updatesForAll(table, seen) };
    if ('refusal' in next) return next;
    // Store before telling anyone. If another change got in first, try again after it.
    if (await host.store.replace(roomId, revision, next.room)) {
      return { late: false, updates: updatesForAll(next, seen) };
    }
  }
}
