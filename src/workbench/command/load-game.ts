import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BuildFailure } from 'esbuild';
import type { AnyGameTypes, Game } from 'standard-deck-rules';
import { findGame } from '../common/catalogue';
import { gameAmong, type Pick } from '../common/exports';
import { menuGames } from '../common/games';
import { GameFileError, UsageError } from '../common/mistakes';
import { bundling, describeBuildErrors, needEsbuild } from './compile';

/** Where a game comes from, as plain data, so that another thread can open it too. */
export interface GameSource {
  /** The `<game>` argument. */
  readonly typed: string;
  readonly pick: Pick;
  /** For an author's file, the address of its compiled form. */
  readonly compiled?: string;
}

export interface LoadedGame {
  readonly game: Game<AnyGameTypes>;
  readonly source: GameSource;
}

/** Whether a `<game>` argument is a path, and not the name of one of ours. */
export const isPath = (typed: string): boolean => /[/\\]|\.\w+$/.test(typed);

/** The game that a `<game>` argument means: a built-in one, an example, or a file's. */
export async function loadGame(typed: string, options: Pick): Promise<LoadedGame> {
  const pick = { export: options.export, players: options.players };
  const source = { typed, pick, compiled: isPath(typed) ? await compile(typed) : undefined };
  return { game: await openGame(source), source };
}

export async function openGame({ typed, pick, compiled }: GameSource): Promise<Game<AnyGameTypes>> {
  if (compiled !== undefined) {
    process.setSourceMapsEnabled(true);
    return gameAmong((await import(compiled)) as Record<string, unknown>, typed, pick);
  }
  const game = findGame(typed);
  if (game) return gameAmong({ game }, typed, pick);
  const ids = menuGames.map(({ id }) => id).join(', ');
  throw new UsageError(`There is no game "${typed}". Give a file's path, or one of: ${ids}.`);
}

async function compile(file: string): Promise<string> {
  if (!existsSync(file)) throw new UsageError(`There is no file ${resolve(file)}.`);
  const { build } = await needEsbuild();
  const folder = mkdtempSync(join(tmpdir(), 'standard-deck-rules-'));
  process.once('exit', () => {
    rmSync(folder, { recursive: true, force: true });
  });
  const outfile = join(folder, 'game.mjs');
  const options = bundling(
    resolve(file),
    (entry) => new URL(`../${entry}.js`, import.meta.url).href,
  );
  await build({ ...options, platform: 'node', outfile }).catch(async (failure: unknown) => {
    throw new GameFileError(await describeBuildErrors((failure as BuildFailure).errors));
  });
  return pathToFileURL(outfile).href;
}
