import type { Strategy } from '../core/strategy';
import type { AnyGameTypes } from '../core/types';
import { reject } from '../input/untrusted';
import type { AnyAction, Plan } from './definition/plan';
import { answer, type DefinedPosition } from './position';
import { actionsOf } from './turns';

/** The author's `rateMove`, as all that the bots know of a game. */
export function strategyOf(plan: Plan): Strategy<AnyGameTypes, DefinedPosition> {
  function rate(position: DefinedPosition, action: AnyAction): number {
    const rating = answer(position, action, plan.author.rateMove);
    return typeof rating === 'number' && !Number.isNaN(rating)
      ? rating
      : reject('invalid-definition', 'the result of rateMove', 'a number', rating);
  }

  function favouriteMove(position: DefinedPosition, player: string): AnyAction {
    const actions = actionsOf(plan, position, player);
    const ratings = actions.map((action) => rate(position, action));
    return actions[ratings.indexOf(Math.max(...ratings))] as AnyAction;
  }

  return {
    rateMoves: (position, player) =>
      actionsOf(plan, position, player).map((action) => rate(position, action)),
    favouriteMove,
    worthSearching: (_, rated) => rated,
    makePlausible(world, viewer) {
      world.waiting = world.waiting.map((action) =>
        action.player === viewer ? action : favouriteMove(world, action.player),
      );
    },
  };
}
