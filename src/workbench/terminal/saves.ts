import { readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { type Game, hasCode, loadMatch, type Match, saveMatch } from 'standard-deck-rules';
import { matchIn } from 'standard-deck-rules/room';
import { whereInFile } from '../command/fault';
import { argumentsFor, commandLine, shellWord } from '../command/invocation';
import { createFile, replaceFile } from '../command/whole-file';
import { everyGame } from '../common/catalogue';
import { complain, type FileCause } from '../common/problem';
import type { Session } from './session';

/** A save with two keys of our own, which the library ignores. The web table has the same two. */
export interface Save {
  readonly game: Game;
  readonly match: Match;
  readonly seat?: unknown;
  readonly strength?: unknown;
}

/** A typed path, with the quotes and the `~` that a shell would have dealt with. */
export function pathOf(typed: string, folder: string): string {
  const bare = typed.replace(/^(["'])(.+)\1$/, '$2');
  return /^~[/\\]/.test(bare) ? resolve(homedir(), bare.slice(2)) : resolve(folder, bare);
}

export function resumeCommand(path: string, { source, trained, language }: Session): string {
  return [
    commandLine('play'),
    ...(source ? argumentsFor(source) : []),
    `--resume ${shellWord(path)}`,
    ...(trained ? [`--bots ${shellWord(trained.path)}`] : []),
    `--lang ${language.code}`,
  ].join(' ');
}

export const saveOf = ({ game, room, seat, level }: Session): Save => ({
  game,
  match: matchIn(game, room) as Match,
  seat,
  strength: level,
});

export const textOf = ({ game, match, seat, strength }: Save): string =>
  `${JSON.stringify({ ...JSON.parse(saveMatch(game, match)), seat, strength })}\n`;

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

function causeOf(error: unknown): FileCause {
  const code = codeOf(error);
  if (['ENOENT', 'ENOTDIR'].includes(code)) return 'missing';
  if (['EACCES', 'EPERM', 'EROFS'].includes(code)) return 'forbidden';
  if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code)) return 'full';
  return 'other';
}

/** Whether it wrote the file. It replaces one only if `mayOverwrite` says so. */
export async function writeSave(
  path: string,
  save: Save,
  mayOverwrite: () => Promise<boolean>,
): Promise<boolean> {
  const text = textOf(save);
  const fail = (error: unknown): never =>
    complain({ kind: 'cannot-write', path, cause: causeOf(error) });
  if (await createFile(path, text).catch(fail)) return true;
  if (!(await stat(path).catch(fail)).isFile()) {
    complain({ kind: 'cannot-write', path, cause: 'not-a-file' });
  }
  if (!(await mayOverwrite())) return false;
  await replaceFile(path, text).catch(fail);
  return true;
}

/** A save of the `named` game, or else of any of ours. */
export async function readSave(path: string, named?: Game): Promise<Save> {
  const fail = (error: unknown): never =>
    complain({ kind: 'cannot-read', path, cause: causeOf(error) });
  if (!(await stat(path).catch(fail)).isFile()) {
    complain({ kind: 'cannot-read', path, cause: 'not-a-file' });
  }
  const text = await readFile(path, 'utf8').catch(fail);
  for (const game of named ? [named] : everyGame()) {
    try {
      const match = loadMatch(game, text);
      const { seat, strength } = JSON.parse(text.trim()) as Partial<Save>;
      return { game, match, seat, strength };
    } catch (error) {
      if (!hasCode(error, 'invalid-save') || whereInFile(error).length > 0) throw error;
      const isOtherGame = 'field' in error.details && error.details.field === 'game';
      if (!isOtherGame) complain({ kind: 'bad-save', path, refusal: error });
    }
  }
  return complain(
    named ? { kind: 'not-this-game', path, game: named } : { kind: 'other-game', path },
  );
}
