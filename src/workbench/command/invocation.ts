import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { GameSource } from './load-game';

const name = 'standard-deck-rules';

/** A word as this system's shells pass it on whole: sh, bash and zsh, or cmd.exe. */
export function shellWord(word: string): string {
  if (process.platform === 'win32') {
    if (/^[\p{L}\d_./\\:-]+$/u.test(word)) return word;
    // A backslash escapes only before a quote, and a percent sign can be escaped only outside quotes.
    const quoted = (part: string): string =>
      `"${part.replace(/\\+(?="|$)/g, '$&$&').replaceAll('"', '""')}"`;
    return word.split('%').map(quoted).join('^%');
  }
  if (/^[\p{L}\d_./:-]+$/u.test(word)) return word;
  // Between quotes, an exclamation mark would call up the shell's history.
  return `"${word.replace(/["$`\\]/g, '\\$&').replaceAll('!', '"\\!"')}"`;
}

/** Whether this is `npm run <command>` in a clone of the library. */
export const isOwnScript = (command: string): boolean =>
  process.env.npm_package_name === name && process.env.npm_lifecycle_event === command;

/** What to type, from here, to run one of the commands of this same installation. */
export function commandLine(command: string): string {
  if (isOwnScript(command)) return `npm run ${command} --`;
  const script = process.argv[1] ?? '';
  const [project = ''] = script.split(`${sep}node_modules${sep}`);
  // Anywhere else, npx would fetch whatever the registry has under this name.
  const isInProject =
    `${process.cwd()}${sep}`.startsWith(`${project}${sep}`) &&
    existsSync(join(project, 'node_modules', '.bin', name));
  return `${isInProject ? `npx ${name}` : `node ${shellWord(script)}`} ${command}`;
}

/** The arguments that open the same game again. */
export function argumentsFor({ typed, pick }: GameSource): string[] {
  return [
    shellWord(typed),
    ...(pick.export === undefined ? [] : ['--export', shellWord(pick.export)]),
    ...(pick.players === undefined ? [] : ['--players', String(pick.players)]),
  ];
}

/** What to type to run a command on the same game again, with these further words. */
export const commandFor = (command: string, source: GameSource, ...words: string[]): string =>
  [commandLine(command), ...argumentsFor(source), ...words.map(shellWord)].join(' ');
