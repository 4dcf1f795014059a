import { existsSync, readFileSync, statSync } from 'node:fs';
import { access, constants, mkdir, realpath, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { UsageError } from '../common/mistakes';
import { type FileKind, isKind } from './file-kinds';
import { createFile, createNumbered, replaceFile } from './whole-file';

function textAt(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  if (!statSync(path).isFile()) throw new Error('it is not a file');
  return readFileSync(path, 'utf8');
}

/** Whether it replaced the file, which it does only if that still holds `earlier`. */
async function replaceUnchanged(path: string, earlier: string, text: string): Promise<boolean> {
  // Runs that began together end together, so only one at a time may look and then write.
  const lock = `${await realpath(path)}.lock`;
  if (!(await createFile(lock, ''))) return false;
  try {
    if (textAt(path) !== earlier) return false;
    await replaceFile(path, text);
    return true;
  } finally {
    await rm(lock, { force: true });
  }
}

/**
 * Refuses a path before any game is played, unless it is free, empty or holds a file of this kind. It
 * gives a way to write there once, which gives the path that it wrote: a numbered one beside `path`,
 * if something else has written there in the meantime.
 */
export async function prepareOut(
  path: string,
  kind: FileKind,
): Promise<(text: string) => Promise<string>> {
  const refuse = (error: unknown): never => {
    throw new UsageError(`${path} cannot be written: ${(error as Error).message}.`);
  };
  let earlier: string | undefined;
  try {
    earlier = textAt(path);
    if (earlier && !isKind[kind](earlier))
      throw new Error(`it holds something else, not a ${kind}, so give another --out`);
    await mkdir(dirname(path), { recursive: true });
    await access(dirname(path), constants.W_OK);
    if (earlier !== undefined) await access(path, constants.W_OK);
  } catch (error) {
    refuse(error);
  }
  async function write(text: string): Promise<string> {
    if (earlier !== undefined && existsSync(path) && (await replaceUnchanged(path, earlier, text)))
      return path;
    const written = await createNumbered(path, text);
    if (written !== path)
      console.error(
        `Something else has written ${path} since this run began, so it is left as it is.`,
      );
    return written;
  }
  return (text) => write(text).catch(refuse);
}
