import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Writes `<name>.save.json`, and gives its path. A different file of that name is left, and a number added. */
export async function keepSave(folder: string, name: string, text: string): Promise<string> {
  const stem = name.replace(/[^\p{L}\d.-]+/gu, '-');
  for (let count = 1; ; count++) {
    const path = join(folder, `${stem}${count > 1 ? `-${count}` : ''}.save.json`);
    try {
      await writeFile(path, text, { flag: 'wx' });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      if ((await readFile(path, 'utf8').catch(() => null)) === text) return path;
    }
  }
}
