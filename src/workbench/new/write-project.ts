import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { mkdir, rm, rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createFile, replaceFile } from '../command/whole-file';

/** The content of each file, by its path in the project. */
export type Files = Record<string, string | Buffer>;

/** The folder has a file of that name already. */
export class TakenError extends Error {}

const holds = (path: string, content: string | Buffer): boolean =>
  existsSync(path) && statSync(path).isFile() && readFileSync(path).equals(Buffer.from(content));

/** The names that hold someone's work. A run that was killed leaves its own files, and perhaps an empty one. */
function takenIn(folder: string, files: Files): string[] {
  // Some file systems ignore case.
  const twins = readdirSync(folder).filter(
    (name) => name !== name.toLowerCase() && Object.hasOwn(files, name.toLowerCase()),
  );
  const others = Object.entries(files).filter(([name, content]) => {
    const path = join(folder, name);
    return existsSync(path) && !holds(path, content) && !holds(path, '');
  });
  return [...new Set([...twins, ...others.map(([name]) => name.replace(/[/\\].*/, ''))])];
}

/** Writes all the files, or takes back what it made. They are asked for once the folder is there. */
export async function writeProject(folder: string, filesFor: () => Files): Promise<void> {
  const undos: (() => Promise<void>)[] = [];
  async function makeFolder(path: string): Promise<void> {
    if (!existsSync(dirname(path)) && dirname(path) !== path) await makeFolder(dirname(path));
    if (await mkdir(path, { recursive: true })) undos.push(() => rmdir(path));
  }
  try {
    await makeFolder(folder);
    const files = filesFor();
    const taken = takenIn(folder, files);
    if (taken.length > 0) throw new TakenError(`it already has ${taken.join(', ')}`);
    for (const [name, content] of Object.entries(files)) {
      const path = join(folder, name);
      await makeFolder(dirname(path));
      if (await createFile(path, content)) undos.push(() => rm(path));
      else if (holds(path, '')) await replaceFile(path, content);
      else if (!holds(path, content)) throw new TakenError(`it already has ${name}`);
    }
  } catch (error) {
    for (const undo of undos.reverse()) await undo().catch(() => undefined);
    throw error;
  }
}
