import { createRandom } from 'standard-deck-rules';
import { pilesOf } from 'standard-deck-rules/define';
import { sceneOf } from 'standard-deck-rules/ui';
import { attempt } from '../../../common/errors';
import type { PlainAction, PlainGame, PlainView } from '../felt/types';
import { homeMoves } from './home';
import { showsOnlyTop, stock } from './spots';
import { type Turn, turnOf } from './turn';

/** A longer line would be no pleasure to watch. */
const mostMoves = 160;

/** Whether the viewer sees or remembers just where every card lies. */
const isAllKnown = (game: PlainGame, view: PlainView): boolean =>
  pilesOf(game, view).every(({ cards }) => cards.every((card) => card !== null));

/**
 * The moves that win a patience for certain by sending cards home, or `null`. The stock is turned
 * only on the way to a row of foundations: where cards go to one pile, each draw is a choice that counts.
 */
export function winningLine(start: Turn): PlainAction[] | null {
  const { game, view: first } = start;
  if (!start.isPatience || !start.canMove || !isAllKnown(game, first)) return null;
  const hasFoundations = [...start.piles.values()].some(
    (pile) => showsOnlyTop(pile) && pile.place.index !== undefined,
  );

  function search(): PlainAction[] | null {
    const line: PlainAction[] = [];
    let state = game.sample(first, createRandom(0));
    let turn = start;
    let redeals = 0;
    while (line.length < mostMoves) {
      const [home] = homeMoves(turn);
      const turning = turn.cardless.find(({ marks }) => hasFoundations && marks[0] === stock);
      const move = home ?? turning?.move;
      redeals = home ? 0 : redeals + Number(turn.view.stackSize === 0);
      if (!move || redeals > 1) return null;
      line.push(move);
      state = game.reducer(state, move);
      const view = game.view(state, first.viewer) as PlainView;
      if (view.outcome) return view.outcome.winners.includes(first.viewer) ? line : null;
      // After a shuffle, this table is only one of many.
      if (!isAllKnown(game, view)) return null;
      turn = turnOf(game, view, sceneOf(game, view));
    }
    return null;
  }
  // A fault in the rules is reported when the move is really made.
  return attempt(search) ?? null;
}
