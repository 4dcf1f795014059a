import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { UsageError } from '../common/mistakes';
import { nearest } from '../common/nearest';

const script = /\.[cm]?[jt]sx?$/;

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

const scriptsIn = (folder: string): string[] =>
  isFolder(folder) ? readdirSync(folder).filter((name) => script.test(name)) : [];

/** The file that a name without its extension, or the name of a project's folder, may stand for. */
export function fileNamed(typed: string): string | undefined {
  const named = (folder: string, stem: string): string[] =>
    scriptsIn(folder)
      .filter((name) => name.replace(script, '') === stem)
      .map((name) => join(folder, name));
  return [...named(dirname(typed), basename(typed)), ...named(typed, 'game')][0];
}

/** Refuses a path that is not a script, naming the file that may have been meant. */
export function checkGameFile(path: string): void {
  if (!existsSync(path) || isFolder(path)) {
    const near = nearest(basename(path), scriptsIn(dirname(path)));
    const meant = fileNamed(path) ?? (near && join(dirname(path), near));
    const cause = isFolder(path)
      ? `${resolve(path)} is a folder. Give the file that exports the game.`
      : `There is no file ${resolve(path)}.`;
    throw new UsageError(meant ? `${cause} Did you mean ${meant}?` : cause);
  }
  if (!script.test(path)) {
    const hint = path.endsWith('.json') ? ' A save goes after --resume, a model after --bots.' : '';
    throw new UsageError(`${path} is not a TypeScript or JavaScript file.${hint}`);
  }
  if (['fffe', 'feff'].includes(readFileSync(path).toString('hex', 0, 2))) {
    throw new UsageError(`${path} is in UTF-16. Save it as UTF-8.`);
  }
}
