import type { AnyCard } from '../cards/card';
import type { Random } from '../cards/random';
import type { Strategy } from '../core/strategy';
import type { GameTypes } from '../core/types';
import { reject } from '../input/untrusted';
import { actionFrom, asHeld } from './actions';
import type { AnyAction, AnyMove, AnyTable, Plan } from './definition/plan';
import { asking, type DefinedPosition } from './position';
import { actionsOf, movesGiven, pickAction } from './turns';

/** The author's `rateMove`, as all that the bots know of a game. */
export function strategyOf(plan: Plan): Strategy<GameTypes, DefinedPosition> {
  const favouriteMove = (position: DefinedPosition, player: string, random: Random): AnyAction =>
    favouriteOf(plan, position, movesGiven(plan, position, player), player, random);

  return {
    rateMoves: (position, player) =>
      ratingsOf(plan, position, actionsOf(plan, position, player), player),
    rateUnlisted: (position, action) =>
      ratingsOf(plan, position, [action as AnyAction], action.player)[0] as number,
    favouriteMove,
    worthSearching: (_, rated) => rated,
    makePlausible(world, viewer, random) {
      world.waiting = world.waiting.map((action) =>
        action.player === viewer ? action : favouriteMove(world, action.player, random),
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

/** One of the best-rated of an author's moves, each as likely. For speed, only that one is checked. */
export function favouriteOf(
  plan: Plan,
  position: DefinedPosition,
  moves: readonly unknown[],
  player: string,
  random: Random,
): AnyAction {
  const best = moves.length > 1 ? bestOf(plan, position, moves, player) : moves;
  return best.length > 1
    ? pickAction(plan, best, player, random)
    : actionFrom(plan, best[0], player);
}

function bestOf(
  plan: Plan,
  position: DefinedPosition,
  moves: readonly unknown[],
  player: string,
): unknown[] {
  return asking(position, player, moves, (table) => {
    let best: unknown[] = [];
    let highest = -Infinity;
    for (const move of moves) {
      const rating = rate(plan, table, uncheckedAction(plan, move as AnyMove, player));
      if (rating > highest) [best, highest] = [[move], rating];
      else if (rating === highest) best.push(move);
    }
    return best;
  });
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
    action[field[0]] = Array.isArray(value) ? asHeld(field[1], [...(value as AnyCard[])]) : value;
  }
  return action as AnyAction;
}
