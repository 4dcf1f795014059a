import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { sourcesIn } from '../command/game-sources';
import { findGame, gameWithId } from '../common/catalogue';
import { easierSpiders } from '../common/games';
import { UsageError } from '../common/mistakes';
import { capital, folded } from '../common/text';
import { withoutPast } from './without-past';

export interface Title {
  readonly id: string;
  readonly name: string;
}

/** The source of one of the package's games, and its usual player count. */
export interface Original {
  readonly code: string;
  /** The name of the game's export, which is that of its file. */
  readonly exported: string;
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
  const inPackage = (path: string): string => join(packageFolder, path);
  if (from === undefined) return originalAt(inPackage('docs/examples/starter/ladder.ts'), 2);
  const sources = sourcesIn(inPackage('src/classics'), inPackage('docs/examples/games'));
  const names = [...sources.keys()].sort();
  const game = findGame(from.trim().replace(/\.ts$/, ''));
  if (game && easierSpiders.includes(game))
    throw new UsageError(`--from: ${game.name} is in the source of Spider. Use --from spider.`);
  const name = game && names.find((each) => `-${game.id}-`.includes(`-${each}-`));
  const path = name && sources.get(name);
  if (!game || !path)
    throw new UsageError(`--from: there is no game "${from}". Choose from ${names.join(', ')}.`);
  return originalAt(path, game.players.length);
}

const originalAt = (path: string, players: number): Original => ({
  code: readFileSync(path, 'utf8').replaceAll('\r\n', '\n'),
  exported: basename(path, '.ts').replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
  players,
});

/** Takes out what only the package's reference reads. */
const withoutTags = (code: string): string =>
  code.replace(/^( \*\n)?( \* @(module|category) .*\n)+/gm, '').replace(/ @category \w+/g, '');

/**
 * An original as an author's own file, which exports `game`. The patterns rest on how the originals
 * are laid out, and a test holds each to them.
 */
export function adopt({ code, exported, players }: Original, { id, name }: Title): string {
  const escaped = (special: RegExp): string => name.replace(special, '\\$&');
  const adopted = withoutTags(withoutPast(code))
    .replace(': copy it, give it an id, and change a rule.', '.')
    .replace(/\bdocs\/[\w-]+\.md/g, 'node_modules/standard-deck-rules/$&')
    .replace(/^export /gm, '')
    .replace(new RegExp(`^const ${exported}\\b`, 'm'), 'export const game')
    .replace(new RegExp(`^function ${exported}\\b`, 'm'), 'export function gameFor')
    .replace(/\bid: '.*?'/, `id: '${id}'`)
    .replace(/\bid: `.*?(?=-\$\{(count|number)\})/g, `id: \`${id}`)
    .replace(/(?<=^ +name: )(?:'.*'|`.*( for \$\{count\})`)/m, (_, suffix?: string) =>
      suffix ? `\`${escaped(/[\\`$]/g)}${suffix}\`` : `'${escaped(/[\\']/g)}'`,
    );
  if (!adopted.includes('export function gameFor')) return adopted;
  return `${adopted}\n// The commands play this one, unless you give them --players.\nexport const game = gameFor(${players});\n`;
}
