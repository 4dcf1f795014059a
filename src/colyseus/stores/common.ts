import { fail } from '../../input/rules-error';
import { readSettings } from '../../input/settings';
import { reject } from '../../input/untrusted';
import type { Room } from '../../room/types';
import type { StoreOptions } from './store';

const millisecondsInDay = 86_400_000;
const mostDays = 36_500;

/** How many milliseconds a room is kept after its last change. */
export function lifetimeOf(options: StoreOptions | undefined): number {
  const { keepDays = 30 } = readSettings('options', ['keepDays'], options);
  return typeof keepDays === 'number' && keepDays > 0 && keepDays <= mostDays
    ? Math.ceil(keepDays * millisecondsInDay)
    : reject('invalid-options', 'keepDays', `a number above 0, up to ${mostDays}`, keepDays);
}

/** An id comes from a client, and becomes part of a path or a key. */
export function readId(id: unknown): string {
  return typeof id === 'string' && /^[\w-]{1,64}$/.test(id)
    ? id
    : reject('invalid-options', "a room's id", '1 to 64 letters, digits, - and _', id);
}

export function roomFrom(text: string, place: string): Room {
  let room: Partial<Room> | null;
  try {
    // Trimming drops the byte order mark that some editors add.
    room = JSON.parse(text.trim()) as Partial<Room> | null;
  } catch {
    // The parser's own message quotes the text, which is secret.
    return fail('invalid-state', `The room in ${place} is not JSON`);
  }
  return typeof room?.revision === 'number'
    ? (room as Room)
    : fail('invalid-state', `The room in ${place} has no revision`);
}
