import { randomUUID } from 'node:crypto';
import { link, mkdir, readdir, readFile, rmdir, stat, unlink, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { reject } from '../../input/untrusted';
import type { Room } from '../../room/types';
import { lifetimeOf, readId, roomFrom } from './common';
import type { RoomStore, StoreOptions } from './store';

// A room has a folder, and each change is the next numbered file in it. Only one process can make a
// given name, so no lock is needed, and none is left behind by a process that dies or pauses.

const sweepMilliseconds = 3_600_000;
const roomFolder = /^room-[\w+-]+$/;
const versionFile = /^\d+\.json$/;
const draftFile = /^[\da-f-]{36}\.draft$/;

interface Written {
  readonly version: number;
  readonly revision: number;
  readonly at: number;
}

interface Latest {
  readonly version: number;
  /** `null` if there is no room, or it has expired. */
  readonly stored: { readonly text: string; readonly room: Room } | null;
}

/**
 * Keeps rooms in a folder, which it makes if need be. Only the user who runs the host can read them.
 * A crash or a full disk leaves each room whole, and two processes cannot overwrite each other's
 * changes. The disk must have hard links, as all but FAT do.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for a bad argument.
 * @category Stores
 */
export function folderStore(folder: string, options?: StoreOptions): RoomStore {
  if (typeof folder !== 'string' || !folder) reject('invalid-options', 'folder', 'a path', folder);
  const root = resolve(folder);
  const lifetime = lifetimeOf(options);
  // Some disks take `A` for `a`.
  const folderOf = (id: string): string =>
    join(root, `room-${readId(id).replace(/[A-Z]/g, '+$&')}`);
  // This saves reading a room before each swap. If it is out of date, the version's name is refused.
  const written = new Map<string, Written>();
  let sweeping = sweep(root, lifetime);
  const timer = setInterval(() => {
    written.clear();
    sweeping = sweeping.then(() => sweep(root, lifetime));
  }, sweepMilliseconds).unref();
  return {
    async read(id) {
      return (await latestIn(folderOf(id), lifetime)).stored?.room ?? null;
    },
    async swap(id, expected, room) {
      const home = folderOf(id);
      const text = JSON.stringify(room);
      const add = async (version: number): Promise<boolean> => {
        const at = Date.now();
        const isAdded = await addVersion(home, version, text);
        if (isAdded) written.set(id, { version, revision: room.revision, at });
        return isAdded || (await latestIn(home, lifetime)).stored?.text === text;
      };
      const last = written.get(id);
      written.delete(id);
      if (last?.revision === expected && Date.now() - last.at < lifetime)
        return add(last.version + 1);
      const { version, stored } = await latestIn(home, lifetime);
      if ((stored?.room.revision ?? null) !== expected) return stored?.text === text;
      if (!stored) await mkdir(home, { recursive: true, mode: 0o700 });
      return add(version + 1);
    },
    async close() {
      clearInterval(timer);
      await sweeping;
    },
  };
}

const fileOf = (home: string, version: number): string => join(home, `${version}.json`);

/** For `catch`: gives `fallback` for an error of this code, and throws any other. */
function on<Value>(code: string, fallback: Value): (error: unknown) => Value {
  return (error) => {
    if ((error as NodeJS.ErrnoException).code !== code) throw error;
    return fallback;
  };
}

/** The newest first. */
async function versionsIn(home: string): Promise<number[]> {
  const names = await readdir(home).catch(on('ENOENT', []));
  const versions = names.filter((name) => versionFile.test(name)).map((name) => parseInt(name));
  return versions.sort((a, b) => b - a);
}

async function latestIn(home: string, lifetime: number, missing?: number): Promise<Latest> {
  const [version] = await versionsIn(home);
  if (version === undefined) return { version: 0, stored: null };
  const file = fileOf(home, version);
  if (version === missing) throw new Error(`${file} is listed, but cannot be opened`);
  const found = await Promise.all([readFile(file, 'utf8'), stat(file)]).catch(on('ENOENT', null));
  // Another process has just replaced it.
  if (!found) return latestIn(home, lifetime, version);
  const [text, { mtimeMs }] = found;
  const hasExpired = Date.now() - mtimeMs > lifetime;
  return { version, stored: hasExpired ? null : { text, room: roomFrom(text, file) } };
}

/** Whether it became the newest version. The file has its name only once it is whole. */
async function addVersion(home: string, version: number, text: string): Promise<boolean> {
  const draft = join(home, `${randomUUID()}.draft`);
  try {
    await writeFile(draft, text, { mode: 0o600, flush: true });
    if ((await link(draft, fileOf(home, version)).catch(on('EEXIST', 'taken'))) === 'taken')
      return false;
  } finally {
    await discard(draft);
  }
  // The name was also free if others have long since gone past it.
  const [newest, ...older] = await versionsIn(home);
  await Promise.all(older.map((old) => discard(fileOf(home, old))));
  return newest === version;
}

/** What cannot be deleted does no harm, and is left to a sweep. */
const discard = (file: string): Promise<void> => unlink(file).catch(() => undefined);

/** Deletes expired rooms, and nothing that the store did not write. The next sweep tries any failure again. */
async function sweep(root: string, lifetime: number): Promise<void> {
  for (const name of await readdir(root).catch(() => [])) {
    if (roomFolder.test(name)) await sweepRoom(join(root, name), lifetime).catch(() => undefined);
  }
}

async function sweepRoom(home: string, lifetime: number): Promise<void> {
  const isOld = async (path: string): Promise<boolean> =>
    Date.now() - (await stat(path)).mtimeMs > lifetime;
  if (!(await isOld(home))) return;
  for (const name of await readdir(home)) {
    const file = join(home, name);
    if ((versionFile.test(name) || draftFile.test(name)) && (await isOld(file))) await unlink(file);
  }
  await rmdir(home);
}
