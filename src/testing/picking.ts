import type { Random } from '../cards/random';
import type { GameAction } from '../core/types';
import { pick } from './values';

/** After this many actions a careful player picks at random, since the game might never finish. */
export const patience = 300;

/** Gives each type of action an equal chance, however rare. */
export function pickByType(moves: readonly GameAction[], random: Random): GameAction {
  const type = pick([...new Set(moves.map((each) => each.type))], random);
  const ofType = moves.filter((each) => each.type === type);
  return pick(ofType, random);
}
