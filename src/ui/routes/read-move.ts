import { type AnyCard, isAnyCard } from '../../cards/card';
import type { Engine } from '../../core/engine/engine';
import { engineOf, refuseGame } from '../../core/engine/engine-of';
import type { Game } from '../../core/game';
import type { GameAction, GameView } from '../../core/types';
import { cardsNamedBy } from '../../define/actions';
import { type AnyAction, type Plan, planOf } from '../../define/definition/plan';
import { show } from '../../input/untrusted';

/** A legal action of a view's viewer, checked. */
export interface ReadMove {
  readonly engine: Engine;
  readonly plan: Plan | undefined;
  readonly view: GameView;
  readonly action: GameAction;
  /** The cards in its fields. */
  readonly named: readonly AnyCard[];
}

/** `null` for an action that `whyIllegal` refuses. */
export function readMove(call: string, game: Game, seen: unknown, given: unknown): ReadMove | null {
  const engine = engineOf(game);
  if (!engine.internals) {
    refuseGame(
      game,
      `${call} needs a built-in game, a defined one or a variant; ${show(game.id)} is written by hand`,
    );
  }
  const view = engine.admitView(seen);
  if (game.whyIllegal(view, given)) return null;
  const action = engine.readAction(given);
  const plan = planOf(engine.internals);
  const named = plan
    ? cardsNamedBy(plan, action as AnyAction)
    : Object.values(action).flat().filter(isAnyCard);
  return { engine, plan, view, action, named };
}
