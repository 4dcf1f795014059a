import type { AnyCard } from '../cards/card';
import { inDeckOrder } from '../cards/deck';
import type { Strategy } from '../core/strategy';
import type { AnyGameTypes } from '../core/types';
import { reject } from '../input/untrusted';
import { actionFrom } from './actions';
import type { AnyAction, AnyMove, AnyTable, Plan } from './definition/plan';
import { asking, type DefinedPosition } from './position';
import { actionsOf, movesGiven } from './turns';

/** The author's `rateMove`, as all that the bots know of a game. */
export function strategyOf(plan: Plan): Strategy<AnyGameTypes, DefinedPosition> {
  const favouriteMove = (position: DefinedPosition, player: string): AnyAction =>
    favouriteOf(plan, position, movesGiven(plan, position, player), player);

  return {
    rateMoves: (position, player) =>
      ratingsOf(plan, position, actionsOf(plan, position, player), player),
    favouriteMove,
    worthSearching: (_, rated) => rated,
    makePlausible(world, viewer) {
      world.waiting = world.waiting.map((action) =>
        action.player === viewer ? action : favouriteMove(world, action.player),
      );
    },
  };
}

export function ratingsOf(
  plan: Plan,
  position: DefinedPosition,
  actions: readonly AnyAction[],
  player: string,
): number[] {
  return asking(position, player, actions, (table) =>
    actions.map((action) => rate(plan, table, action)),
  );
}

/** The first of the best-rated of an author's moves. For speed, only that one is checked. */
export function favouriteOf(
  plan: Plan,
  position: DefinedPosition,
  moves: readonly unknown[],
  player: string,
): AnyAction {
  let favourite = moves[0];
  if (moves.length > 1) {
    asking(position, player, moves, (table) => {
      let highest = -Infinity;
      for (const move of moves) {
        const rating = rate(plan, table, uncheckedAction(plan, move as AnyMove, player));
        if (rating > highest) [favourite, highest] = [move, rating];
      }
    });
  }
  return actionFrom(plan, favourite, player);
}

function rate({ author }: Plan, table: AnyTable, action: AnyAction): number {
  const rating = author.rateMove?.(table, action);
  return typeof rating === 'number' && !Number.isNaN(rating)
    ? rating
    : reject('invalid-definition', 'the result of rateMove', 'a number', rating);
}

/** What `actionFrom` gives for a sound move. */
function uncheckedAction(plan: Plan, move: AnyMove | undefined, player: string): AnyAction {
  const fields = move && move.type !== plan.cardAction && plan.actions.get(move.type);
  if (!fields) return actionFrom(plan, move, player);
  const action: Record<string, unknown> = { type: move.type, player };
  for (const field of fields) {
    const value = move[field[0]];
    action[field[0]] = Array.isArray(value) ? inDeckOrder([...(value as AnyCard[])]) : value;
  }
  return action as AnyAction;
}
