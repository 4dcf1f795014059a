import type { Forfeits, Forfeited, GameEvent, Outcome } from '../types';
import { isForfeitOutcome } from './outcome';

/** An action's events. If the outcome is by forfeit, they end with that, and not with the rulebook's. */
export function endingWith<Event extends GameEvent>(
  events: readonly Event[],
  outcome: Outcome | null,
): readonly Event[] {
  if (!isForfeitOutcome(outcome)) return events;
  const ending = { type: 'game-over', outcome } as GameEvent as Event;
  return [...events.filter(({ type }) => type !== 'game-over'), ending];
}

/** A rulebook's events for each action, with those of the forfeits among them. */
export function logWith<Event extends GameEvent>(
  log: readonly (readonly Event[])[],
  forfeits: Forfeits,
  outcome: Outcome | null,
): (readonly Event[])[] {
  const after = (count: number): Event[] =>
    forfeits
      .filter(({ actionCount }) => actionCount === count)
      .map(
        ({ player, cause }): Forfeited => ({ type: 'forfeited', player, cause }) as const,
      ) as GameEvent[] as Event[];
  const lists = log.length > 0 ? log : [[]];
  return lists.map((own, index) => {
    const events = [...(index === 0 ? after(0) : []), ...own, ...after(index + 1)];
    return index === lists.length - 1 ? endingWith(events, outcome) : events;
  });
}
