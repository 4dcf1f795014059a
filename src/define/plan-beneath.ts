import type { Engine } from '../core/engine/engine';
import type { AnyGameTypes } from '../core/types';
import { type Plan, planOf } from './definition/plan';

/** A wrapper hides a game's inside, but nearly always hands on its `defaultRules`. */
const plansByRules = /* @__PURE__ */ new WeakMap<object, Plan>();

export function notePlan(plan: Plan): void {
  plansByRules.set(plan.rules, plan);
}

/** The plan that a game seems to play by. Unless the engine is direct, the game may depart from it. */
export function planBeneath<T extends AnyGameTypes>({ origin, game }: Engine<T>): Plan | undefined {
  return planOf(origin) ?? plansByRules.get(game.defaultRules);
}
