import type { Game } from '../core/game';
import { crisisIn4D } from './crisis-in-4d';
import { spaceStationEscape } from './space-station-escape';

/**
 * Every game in the library.
 *
 * @category Playing
 */
export const games: readonly Game[] = /* @__PURE__ */ Object.freeze([
  crisisIn4D,
  spaceStationEscape,
]);

/**
 * The game with this id, or `undefined`. Never throws.
 *
 * @example
 * ```ts
 * import { getGame } from 'standard-deck-rules';
 *
 * console.log(getGame('crisis-in-4d')?.name); // 'Crisis in 4D'
 * ```
 * @category Playing
 */
export function getGame(id: string): Game | undefined {
  return games.find((game) => game.id === id);
}
