import { type AnyGameTypes, type Game, games } from 'standard-deck-rules';
import { exampleGames } from '../../../docs/examples/games';

/** Add a game from `defineGame` to this list, and it is on the menu of the table and the terminal. */
export const definedGames: readonly Game<AnyGameTypes>[] = [...exampleGames];

/** The games on the menu. */
export const menuGames: readonly Game<AnyGameTypes>[] = [...games, ...definedGames];

const ids = menuGames.map(({ id }) => id);
const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
if (repeated) throw new Error(`two games on the menu have the id "${repeated}"; give each its own`);
