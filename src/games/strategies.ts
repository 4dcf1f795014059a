import { bestRated } from '../core/best-rated';
import type { Rulebook, Table } from '../core/rulebook';
import type { Strategy } from '../core/strategy';
import type { AnyGameTypes } from '../core/types';
import { forBuiltIn } from './built-in';
import { crisisStrategy } from './crisis-in-4d/strategy';
import { escapeStrategy } from './space-station-escape/strategy';

/** A defined game's own strategy or a built-in game's, which a variant keeps. */
export function strategyFor<T extends AnyGameTypes>(
  book: Rulebook<T>,
): Strategy<T, Table<T>> | undefined {
  if (book.original) {
    const usual = strategyFor(book.original);
    return usual && withinMoves(usual, book.original, book);
  }
  const builtIn = forBuiltIn<object>(book, {
    'crisis-in-4d': crisisStrategy,
    'space-station-escape': escapeStrategy,
  });
  return book.strategy ?? (builtIn as Strategy<T, Table<T>> | undefined);
}

/** An original's strategy, on just the moves that its variant allows. */
function withinMoves<T extends AnyGameTypes>(
  strategy: Strategy<T, Table<T>>,
  original: Rulebook<T>,
  { play, words }: Rulebook<T>,
): Strategy<T, Table<T>> {
  // What is pointless in the original may win in the variant.
  const searchingAll: typeof strategy = { ...strategy, worthSearching: (_, rated) => rated };
  if (play.moves === original.play.moves) return searchingAll;

  function ratingsOf(table: Table<T>, player: T['player'], moves: T['action'][]): number[] {
    const ratings = strategy.rateMoves(table, player);
    const byKey = new Map(
      original.play.moves(table, player).map((move, at) => [words.actionKey(move), ratings[at]]),
    );
    return moves.map((move) => byKey.get(words.actionKey(move)) as number);
  }
  return {
    ...searchingAll,
    rateMoves: (table, player) => ratingsOf(table, player, play.moves(table, player)),
    favouriteMove(table, player, random) {
      const moves = play.moves(table, player);
      return moves[bestRated(ratingsOf(table, player, moves), random)] as T['action'];
    },
  };
}
