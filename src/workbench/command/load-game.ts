import type { Game } from 'standard-deck-rules';
import { findGame, forPlayers, nearestGame } from '../common/catalogue';
import { gameAmong, type GameChoice } from '../common/exports';
import { menuGames } from '../common/games';
import { UsageError } from '../common/mistakes';
import { didYouMean } from '../common/nearest';
import { compileForNode } from './compile';
import { noteAuthorFiles } from './fault';
import { checkGameFile, fileNamed } from './game-file';

/** Where a game comes from, as plain data, so that another thread can open it too. */
export interface GameSource {
  /** The `<game>` argument. */
  readonly typed: string;
  readonly pick: GameChoice;
  /** For an author's file, the address of its compiled form. */
  readonly compiled?: string;
  /** That file, and then the others of the author's that it imports. */
  readonly files?: readonly string[];
}

export interface LoadedGame {
  readonly game: Game;
  readonly source: GameSource;
}

/** Whether a `<game>` argument is a path, and not the name of one of ours. */
export const isPath = (typed: string): boolean => /[/\\]|\.\w*$/.test(typed);

/** The game that a `<game>` argument means: a built-in one, an example, or a file's. */
export async function loadGame(typed: string, options: GameChoice): Promise<LoadedGame> {
  const pick = { export: options.export, players: options.players };
  if (isPath(typed)) checkGameFile(typed);
  const source = { typed, pick, ...(isPath(typed) && (await compileForNode(typed))) };
  const game = await openGame(source);
  const namesake = !isPath(typed) && fileNamed(typed);
  if (namesake) console.error(`This is the library's ${game.name}. For yours, give ${namesake}.`);
  return { game, source };
}

export async function openGame(source: GameSource): Promise<Game> {
  const { typed, pick, compiled, files = [] } = source;
  if (compiled !== undefined) {
    noteAuthorFiles(files);
    return gameAmong((await import(compiled)) as Record<string, unknown>, typed, pick);
  }
  const game = findGame(typed);
  if (game && pick.export !== undefined) {
    throw new UsageError(`--export is for a file, and "${typed}" is one of the library's games.`);
  }
  if (game) return forPlayers(game, pick.players);
  const near = didYouMean(fileNamed(typed) ?? nearestGame(typed));
  const ids = menuGames.map(({ id }) => id).join(', ');
  throw new UsageError(
    `There is no game "${typed}".${near}\nGive a file's path, or one of: ${ids}.`,
  );
}
