import { basename, resolve } from 'node:path';
import type { BuildFailure } from 'esbuild';
import type { Game, GameTypes } from 'standard-deck-rules';
import { bundling, describeBuildErrors, needEsbuild } from '../command/compile';
import { isPath, loadGame } from '../command/load-game';
import { type GameOptions, refuseFlagsForAGame } from '../command/options';
import { everyGame } from '../common/catalogue';
import { readRules } from '../common/house-rules';
import { GameFileError } from '../common/mistakes';
import { loadGuarded } from '../table/check-flags';
import { drawable } from '../common/drawable';

/** What people may play. */
export interface Offer {
  readonly games: readonly Game[];
  /** What the page calls the one game on offer. It has no folder in it. */
  readonly typed?: string;
  readonly rules?: GameTypes['rules'];
  /** An author's file, as one module for the page. */
  readonly code?: string;
}

/** Every visitor gets this code, so it has no source map, comments or paths. */
async function bundleForPage(path: string): Promise<string> {
  const { build } = await needEsbuild();
  const { outputFiles } = await build({
    ...bundling(resolve(path), (entry) => `/${entry}.js`),
    platform: 'browser',
    target: 'es2022',
    sourcemap: false,
    minify: true,
    write: false,
  }).catch(async (failure: unknown) => {
    throw new GameFileError(await describeBuildErrors((failure as BuildFailure).errors));
  });
  return outputFiles[0]?.text ?? '';
}

function offerAll(flags: GameOptions): Offer {
  refuseFlagsForAGame('serve', flags);
  return { games: [...new Map([...everyGame()].map((game) => [game.id, game])).values()] };
}

export async function offerFor(typed: string | undefined, flags: GameOptions): Promise<Offer> {
  if (typed === undefined) return offerAll(flags);
  const isFile = isPath(typed);
  const game = isFile
    ? drawable(await loadGuarded(typed, flags), typed)
    : (await loadGame(typed, flags)).game;
  const offer = { games: [game], typed, rules: readRules(game, flags.rule ?? []) };
  return isFile ? { ...offer, typed: basename(typed), code: await bundleForPage(typed) } : offer;
}
