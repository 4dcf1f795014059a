import { bestRated } from '../core/best-rated';
import type { Rulebook, BaseTable } from '../core/rulebook';
import type { Strategy } from '../core/strategy';
import type { GameTypes } from '../core/types';
import { forBuiltIn } from './built-in';
import { crisisStrategy } from './crisis-in-4d/strategy';
import { escapeStrategy } from './space-station-escape/strategy';

/** A defined game's own strategy or a built-in game's, which a variant keeps. */
export function strategyFor<T extends GameTypes>(
  book: Rulebook<T>,
): Strategy<T, BaseTable<T>> | undefined {
  if (book.original) {
    const usual = strategyFor(book.original);
    return usual && withinMoves(usual, book.original, book);
  }
  const builtIn = forBuiltIn<object>(book, {
    'crisis-in-4d': crisisStrategy,
    'space-station-escape': escapeStrategy,
  });
  return book.strategy ?? (builtIn as Strategy<T, BaseTable<T>> | undefined);
}

/** An original's strategy, on just the moves that its variant allows. */
function withinMoves<T extends GameTypes>(
  strategy: Strategy<T, BaseTable<T>>,
  original: Rulebook<T>,
  { play, words }: Rulebook<T>,
): Strategy<T, BaseTable<T>> {
  // What is pointless in the original may win in the variant.
  const searchingAll: typeof strategy = { ...strategy, worthSearching: (_, rated) => rated };
  if (play.moves === original.play.moves) return searchingAll;

  function ratingsOf(table: BaseTable<T>, player: T['player'], moves: T['action'][]): number[] {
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
