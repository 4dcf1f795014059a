import type { Engine } from '../../core/engine/engine';
import type { GameTypes } from '../../core/types';
import type { Plan } from '../../define/definition/plan';
import type { Stored } from '../../define/position';
import { trace, type Tracker } from '../../define/trace';
import { isSameJson } from '../../input/json';
import { openingOf } from '../replay';
import type { Match } from '../types';

/** Follows a match's cards, and says whether they truly went as the plan has it. */
export function traceMatch<T extends GameTypes>(
  engine: Engine<T>,
  plan: Plan,
  match: Match<T>,
  tracker: Tracker,
): boolean {
  const traced = trace(plan, openingOf(engine, match), match.actions, tracker);
  if (!traced) return false;
  const { table, shuffleCount } = traced.position;
  const state = match.state as object as Stored;
  return isSameJson(
    [table.stack, table.piles, table.players, shuffleCount],
    [state.stack, state.piles, state.players, state.shuffleCount],
  );
}
