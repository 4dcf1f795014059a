import { access, chmod, constants, open, readFile, realpath, rm, stat } from 'node:fs/promises';
import writeAtomic from 'fast-write-atomic';

/**
 * Every file goes through this call. Its better-known rivals take a short write, as on a full disk,
 * for a whole one. It needs bytes, since it goes on from a count of them.
 */
const writeWhole = (path: string, content: string | Buffer): Promise<void> =>
  writeAtomic.promise(path, Buffer.from(content));

/** Writes a new file, whole or not at all. If the name is taken, it writes nothing and gives false. */
export async function createFile(path: string, content: string | Buffer): Promise<boolean> {
  try {
    // Of two runs that want one name, only one can open it so.
    await (await open(path, 'wx')).close();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
  await writeWhole(path, content).catch(async (error: unknown) => {
    await rm(path, { force: true });
    throw error;
  });
  return true;
}

/** Replaces a file, whole or not at all. It keeps its permissions, and a link to it stays a link. */
export async function replaceFile(path: string, content: string | Buffer): Promise<void> {
  const file = await realpath(path);
  await access(file, constants.W_OK);
  const { mode } = await stat(file);
  await writeWhole(file, content);
  // Some disks have no permissions to set.
  await chmod(file, mode).catch(() => undefined);
}

/** Writes a new file and gives its path. If a different file has the name, a number goes before its ending. */
export async function createNumbered(path: string, text: string): Promise<string> {
  for (let count = 1; ; count++) {
    const free =
      count === 1 ? path : path.replace(/(\.(save|model|playtest))?(\.\w+)?$/, `-${count}$&`);
    if (await createFile(free, text)) return free;
    if ((await readFile(free, 'utf8').catch(() => null)) === text) return free;
  }
}
