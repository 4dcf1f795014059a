import { type GameTypes, type Game, games } from 'standard-deck-rules';
import { exampleGames } from '../../../docs/examples/games';
import { cabo } from '../../../docs/examples/games/cabo';
import { crazyEights } from '../../../docs/examples/games/crazy-eights';
import { goFish } from '../../../docs/examples/games/go-fish';
import { holdem } from '../../../docs/examples/games/holdem';

export const definedGames: readonly Game[] = [...exampleGames];

/** The games on the menu. */
export const menuGames: readonly Game[] = [...games, ...definedGames];

interface Sized {
  readonly counts: readonly number[];
  make(count: number): Game;
}

/** The examples that are functions of the player count, by their ids without it. */
export const sizedGames: ReadonlyMap<string, Sized> = new Map<string, Sized>([
  ['crazy-eights', { make: crazyEights, counts: [2, 3, 4, 5, 6, 7] }],
  ['holdem', { make: holdem, counts: [2, 3, 4, 5, 6] }],
  ['go-fish', { make: goFish, counts: [2, 3, 4, 5] }],
  ['cabo', { make: cabo, counts: [2, 3, 4] }],
]);

const ids = menuGames.map(({ id }) => id);
const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
if (repeated) throw new Error(`two games on the menu have the id "${repeated}"; give each its own`);
