import type { AnyCard } from '../../cards/card';
import type { GameEvent } from '../../core/types';
import { type AnyPlace, isPlace, type Plan } from '../../define/definition/plan';

/** What an event does to one card or pile, in a defined game or a built-in one. */
export interface Step {
  /** Alike in steps that may be one gesture: all moves, or cards shown to the same players. */
  readonly kind: string;
  readonly card: AnyCard | null;
  readonly from: AnyPlace;
  /** Absent if nothing moves. */
  readonly to?: AnyPlace;
}

interface CardEvent extends GameEvent {
  readonly card?: AnyCard | null;
  readonly player: string;
  readonly place?: AnyPlace;
  readonly from: AnyPlace | string;
  readonly to: AnyPlace | string;
}

/** The steps of an action, as far as the end of its round. */
export function stepsOf(events: readonly GameEvent[]): Step[] {
  const steps: Step[] = [];
  for (const { type, card = null, player, place, from, to } of events as readonly CardEvent[]) {
    if (type === 'round-ended' || type === 'cards-gathered') break;
    if (type === 'card-moved')
      steps.push({ kind: type, card, from: placeFor(from, player), to: placeFor(to, player) });
    else if (place && type === 'card-revealed')
      steps.push({ kind: JSON.stringify([type, to]), card, from: place });
    else if (place && type === 'cards-lacking')
      steps.push({ kind: JSON.stringify([type, place]), card, from: place });
  }
  return steps;
}

/** A built-in game's event names a pile by a word, and its player apart. */
function placeFor(pile: AnyPlace | string, player: string): AnyPlace {
  if (typeof pile !== 'string') return pile;
  return { pile, player: pile === 'stack' || pile === 'collapsed' ? null : player };
}

export function isSamePlace(one: AnyPlace | undefined, other: AnyPlace): boolean {
  return one?.pile === other.pile && one.player === other.player && one.index === other.index;
}

export function isHandOf(viewer: string, { pile, player }: AnyPlace): boolean {
  return pile === 'hand' && player === viewer;
}

/** Whether the viewer sees a pile that cards can leave. */
export function isSeen(plan: Plan | undefined, place: AnyPlace, viewer: string): boolean {
  if (!plan) return isHandOf(viewer, place);
  return plan.allPiles.some((spec) => isPlace(spec, place) && spec.seenBy.includes(viewer));
}

/** The items from `start` on, for as long as they pass a test. */
export function runFrom<Item>(
  items: readonly Item[],
  start: number,
  passes: (item: Item) => boolean,
): Item[] {
  const end = items.findIndex((item, at) => at >= start && !passes(item));
  return items.slice(start, end < 0 ? undefined : end);
}
