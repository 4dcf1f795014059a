import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findGame, gameWithId } from '../common/catalogue';
import { UsageError } from '../common/mistakes';
import { capital, folded } from '../common/text';

export interface Title {
  readonly id: string;
  readonly name: string;
}

/** The source of one of the package's games, and its usual player count. */
export interface Original {
  readonly code: string;
  readonly players: number;
}

/** A game's id and name, from its folder's. Saves and models go by the id, so it is none of ours. */
export function titleOf(folderName: string): Title {
  const words = folded(folderName).match(/[a-z\d]+/g) ?? ['my', 'game'];
  const id = words.join('-').slice(0, 40);
  const isTaken = id in {} || [id, `${id}-2`].some(gameWithId);
  const name = capital(folderName.replace(/[-_\s\p{Cc}]+/gu, ' ').trim()) || 'My game';
  return isTaken ? { id: `my-${id}`, name: `My ${name}` } : { id, name };
}

/** What `--from` means. A built-in game means its defined copy. */
export function findOriginal(from: string | undefined, packageFolder: string): Original {
  const examples = join(packageFolder, 'docs/examples');
  const read = (path: string): string =>
    readFileSync(join(examples, path), 'utf8').replaceAll('\r\n', '\n');
  if (from === undefined) return { code: read('starter/ladder.ts'), players: 2 };
  const names = readdirSync(join(examples, 'games'))
    .map((file) => file.replace(/\.ts$/, ''))
    .filter((name) => name !== 'index');
  const game = findGame(from.trim().replace(/\.ts$/, ''));
  const name = game && names.find((each) => `-${game.id}-`.includes(`-${each}-`));
  if (!game || !name)
    throw new UsageError(`--from: there is no game "${from}". Choose from ${names.join(', ')}.`);
  return { code: read(`games/${name}.ts`), players: game.players.length };
}

/**
 * An original as an author's own file, which exports `game`. The patterns rest on how the examples
 * are laid out, and a test holds each example to them.
 */
export function adopt({ code, players }: Original, { id, name }: Title): string {
  const escaped = (special: RegExp): string => name.replace(special, '\\$&');
  const adopted = code
    .replace(': copy it, give it an id, and change a rule.', '.')
    .replace(/\bdocs\/[\w-]+\.md/g, 'node_modules/standard-deck-rules/$&')
    // A new game has no stored states to migrate.
    .replace(
      /^( {2}\/\/ Version.*\n)? {2}version: .*\n {2}migrate.*\n( {4}.*\n)*( {2}\}.*\n)?/m,
      '',
    )
    .replace(/^export /gm, '')
    .replace(/^const \w+(?= = defineGame)/m, 'export const game')
    .replace(/^function \w+(?=\(count: \d)/m, 'export function gameFor')
    .replace(/\bid: '.*?'/, `id: '${id}'`)
    .replace(/\bid: `.*?(?=-\$\{count\})/, `id: \`${id}`)
    .replace(/(?<=^ +name: )(?:'.*'|`.*( for \$\{count\})`)/m, (_, suffix?: string) =>
      suffix ? `\`${escaped(/[\\`$]/g)}${suffix}\`` : `'${escaped(/[\\']/g)}'`,
    );
  if (adopted.includes('export const game')) return adopted;
  return `${adopted}\n// The commands play this one, unless you give them --players.\nexport const game = gameFor(${players});\n`;
}
