import type { Rulebook, Table } from '../../core/rulebook';
import type { GameTypes } from '../../core/types';
import { reject } from '../../errors/untrusted';
import { crisisStrategy } from './crisis-in-4d';
import { escapeStrategy } from './space-station-escape';
import type { Strategy } from './strategy';

const strategies: Readonly<Record<string, Strategy>> = {
  'crisis-in-4d': crisisStrategy,
  'space-station-escape': escapeStrategy,
};

export function strategyFor<T extends GameTypes>({ id }: Rulebook<T>): Strategy<T> {
  return strategies[id] ?? reject('invalid-options', 'game', 'a game that has a heuristic', id);
}

/** The best-rated move; of equals, the first. */
export function favouriteMove<T extends GameTypes>(
  book: Rulebook<T>,
  strategy: Strategy<T>,
  table: Table<T>,
  player: T['player'],
): T['action'] {
  const ratings = strategy.rateMoves(table, player);
  let best = 0;
  for (let index = 1; index < ratings.length; index++) {
    if ((ratings[index] as number) > (ratings[best] as number)) best = index;
  }
  return book.moveAt(table, player, best);
}
