import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Game } from 'standard-deck-rules';
import { compileForNode } from '../command/compile';
import { checkGameFile } from '../command/game-file';
import { isPath, loadGame, openGame } from '../command/load-game';
import type { GameOptions } from '../command/options';
import { readBots } from '../command/read-bots';
import { replaceFile } from '../command/whole-file';
import { readRules } from '../common/house-rules';
import { guardLoops } from './guard-loops';
import type { CheckedFlags } from './protocol';

/** An author's game, whose loops cannot hold up the command that serves it. */
export async function loadGuarded(typed: string, flags: GameOptions): Promise<Game> {
  checkGameFile(typed);
  const source = await compileForNode(typed);
  const compiled = fileURLToPath(source.compiled);
  await replaceFile(compiled, guardLoops(await readFile(compiled, 'utf8')).code);
  return openGame({ ...source, typed, pick: flags });
}

/** Runs the game, to check the flags against it. */
export async function checkFlags(typed: string, flags: GameOptions): Promise<CheckedFlags> {
  const game = isPath(typed)
    ? await loadGuarded(typed, flags)
    : (await loadGame(typed, flags)).game;
  const bots = flags.bots === undefined ? undefined : await readBots(game, flags.bots);
  return { rules: readRules(game, flags.rule ?? []), bots };
}
