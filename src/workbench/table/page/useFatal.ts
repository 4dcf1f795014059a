import { useMemo } from 'react';
import type { Game, GameTypes } from 'standard-deck-rules';
import { loses } from '../../common/hint';

export interface Fatality<T extends GameTypes> {
  /** Whether a legal move certainly loses. */
  readonly isFatal: (move: T['action']) => boolean;
  /** Whether there are moves, and all of them do. */
  readonly isLost: () => boolean;
}

function judge<T extends GameTypes>(game: Game<T>, view: T['view']): Fatality<T> {
  const verdicts = new Map<string, boolean>();
  function verdictOn(move: T['action']): boolean {
    const key = game.actionKey(move);
    const verdict = verdicts.get(key) ?? loses(game, view, move);
    verdicts.set(key, verdict);
    return verdict;
  }
  return {
    isFatal: verdictOn,
    isLost: () => view.legalMoves.length > 0 && view.legalMoves.every(verdictOn),
  };
}

/** `isFatal` searches, so each move of a view is judged only when asked for, and only once. */
export function useFatal<T extends GameTypes>(game: Game<T>, view: T['view']): Fatality<T> {
  return useMemo(() => judge(game, view), [game, view]);
}
