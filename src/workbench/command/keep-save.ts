import { join } from 'node:path';
import { createNumbered } from './whole-file';

/** Writes `<name>.save.json`, and gives its path. A different file of that name is left, and a number added. */
export const keepSave = (folder: string, name: string, text: string): Promise<string> =>
  createNumbered(join(folder, `${name.replace(/[^\p{L}\d.-]+/gu, '-')}.save.json`), text);
