import type { Engine } from '../core/engine/engine';
import type { GameTypes } from '../core/types';
import { type Plan, planOf } from './definition/plan';

// A wrapper hides a game's inside, but nearly always hands on its `defaultRules`. The key is registered,
// so that it holds across the ESM and CommonJS builds.
const planKey = /* @__PURE__ */ Symbol.for('standard-deck-rules/plan/0.4');

export function notePlan(plan: Plan): void {
  Object.defineProperty(plan.rules, planKey, { value: plan });
}

/** The plan that a game seems to play by. Unless the engine is direct, the game may depart from it. */
export function planBeneath<T extends GameTypes>({ internals, game }: Engine<T>): Plan | undefined {
  return planOf(internals) ?? (game.defaultRules as Record<symbol, Plan | undefined>)[planKey];
}
