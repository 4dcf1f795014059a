import { constants, existsSync, readFileSync, statSync } from 'node:fs';
import { access, mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { UsageError } from '../common/mistakes';

/**
 * Refuses a path before any game is played, and gives a way to write it whole. A file that is there is
 * replaced only if it is empty or has `mark`, so a slip of `--out` cannot cost the author their game.
 */
export async function prepareOut(
  path: string,
  mark: string,
): Promise<(text: string) => Promise<void>> {
  const refuse = (error: unknown): never => {
    throw new UsageError(`${path} cannot be written: ${(error as Error).message}.`);
  };
  try {
    if (existsSync(path)) {
      if (!statSync(path).isFile()) throw new Error('it is not a file');
      const text = readFileSync(path, 'utf8');
      if (text !== '' && !text.includes(mark))
        throw new Error('it holds something else, so give another --out');
    }
    await mkdir(dirname(path), { recursive: true });
    await access(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (error) {
    refuse(error);
  }
  const draft = `${path}.${process.pid}.part`;
  return (text) =>
    writeFile(draft, text)
      .then(() => rename(draft, path))
      .catch(refuse);
}
