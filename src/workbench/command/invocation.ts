import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { GameSource } from './load-game';

const name = 'standard-deck-rules';

/** A word that a shell passes on whole. */
export const shellWord = (word: string): string =>
  /^[\p{L}\d_./\\:-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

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
