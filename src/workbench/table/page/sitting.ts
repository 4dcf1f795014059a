// What the command was asked for, and the author's game. The page and its worker each load it.
import { createRandom, type Game, type Random } from 'standard-deck-rules';
import { findGame, forPlayers, gameWithId } from '../../common/catalogue';
import { gameAmong } from '../../common/exports';
import { menuGames } from '../../common/games';
import { drawable } from '../../common/drawable';
import { type Fault, paths, type Sitting } from '../protocol';
import { faultOf } from './faults/fault';
import { reloadAfter } from './reloading';

// The author's line may lie under many of the library's.
Error.stackTraceLimit = 100;

export const sitting = (await (await fetch(paths.sitting)).json()) as Sitting;

// The page listens before it loads the author's file, which may never finish loading.
if ('document' in globalThis && sitting.file && sitting.edition) reloadAfter(sitting.edition);

async function openNamedGame(): Promise<{ game?: Game; fault?: Fault }> {
  const { typed, pick, edition, failure } = sitting;
  if (typed === undefined || failure !== undefined) return {};
  const ours = edition === undefined && findGame(typed);
  if (ours) return { game: forPlayers(ours, pick.players) };
  try {
    const exports = (await import(`${paths.game}?${edition ?? ''}`)) as Record<string, unknown>;
    return { game: drawable(gameAmong(exports, typed, pick), typed) };
  } catch (error) {
    return { fault: faultOf(error) };
  }
}

/** The game of the `<game>` argument, or what was thrown as it loaded. */
export const { game: namedGame, fault: loadingFault } = await openNamedGame();

const offMenu = menuGames.find((game) => game === namedGame) ? undefined : namedGame;

/** The named game, if it is an author's, and not one of ours at any size of table. */
export const ownGame = sitting.edition === undefined ? undefined : offMenu;

/** An author's game takes the place of one of ours that has its id. */
export const gamesOnMenu = [
  ...menuGames.filter(({ id }) => id !== offMenu?.id),
  ...(offMenu ? [offMenu] : []),
];

const gamesById = new Map<string, Game | undefined>(gamesOnMenu.map((game) => [game.id, game]));

/** The game that a save names: one on the menu, or an example for another number of players. */
export function gameOf(id: string): Game | undefined {
  if (!gamesById.has(id)) gamesById.set(id, gameWithId(id));
  return gamesById.get(id);
}

/** With `--seed`, a stream that is the same whenever the occasion is. */
export const luckFor = (occasion: string): Random | undefined =>
  sitting.seed === undefined ? undefined : createRandom(`${sitting.seed}/${occasion}`);
