import { shuffled } from '../cards/deck';
import { type Random, randomIndex } from '../cards/random';
import type { Opening, Range } from '../core/openings';
import type { GameAction, GameState } from '../core/types';
import { planOf } from '../define/definition/plan';
import type { DefinedPosition, Stored } from '../define/position';
import { movesGiven, playersToAct } from '../define/turns';
import { attempt } from './breach';
import type { Subject } from './subject';
import { pick } from './values';

// The actions that `legalMoves` leaves out.

/** A player's open moves that are not listed whole, as the definition gives them, before any variant. */
export function sampledOpenings(
  { internals }: Subject,
  state: GameState,
  player: string,
): Opening[] {
  const plan = planOf(internals);
  if (!internals || !plan || (state as Stored).outcome) return [];
  // A state or a turn that is at fault is some law's to report.
  const openings = attempt(() => {
    const position = internals.gate.peek(internals.gate.admitState(state)) as DefinedPosition;
    const isActive = playersToAct(plan, position).includes(player);
    return isActive ? movesGiven(plan, position, player).openings : [];
  });
  return openings?.filter((each) => each.isSampled) ?? [];
}

/** A random action that an open move stands for. */
export function anyActionOf(subject: Subject, opening: Opening, random: Random): GameAction {
  const values = Object.entries(opening.ranges).map(([name, range]) => {
    // Half are near an end, where a wide range would otherwise never be tried.
    const { least, most } = range;
    const step = randomIndex(Math.min(most - least + 1, random() < 0.5 ? 10 : Infinity), random);
    return [name, valueOf(range, random() < 0.5 ? least + step : most - step, random)] as const;
  });
  const action = { ...opening.first, ...Object.fromEntries(values) };
  return subject.game.parseAction(action, action.player);
}

/** Actions of an open move's type: one within its ranges, and one just past an end. */
export function trialsOf(subject: Subject, opening: Opening, random: Random): GameAction[] {
  const inside = anyActionOf(subject, opening, random);
  const [name, range] = pick(Object.entries(opening.ranges), random);
  const past = valueOf(range, pick([range.least - 1, range.most + 1], random), random);
  const outside = attempt(() =>
    subject.game.parseAction({ ...inside, [name]: past }, inside.player),
  );
  return outside ? [inside, outside] : [inside];
}

function valueOf({ cards }: Range, size: number, random: Random): unknown {
  return cards ? shuffled(cards, random).slice(0, Math.max(0, size)) : size;
}
