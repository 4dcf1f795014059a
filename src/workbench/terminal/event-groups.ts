import type { Card, CrisisEvent, EscapeEvent } from 'standard-deck-rules';

type Event = CrisisEvent | EscapeEvent;

/** An event, with all the cards that made its move if it is a card's move. */
export interface EventGroup<Kind extends Event> {
  readonly event: Kind;
  readonly cards: (Card | null)[];
}

const moveOf = (event: Event): string | null =>
  event.type === 'card-moved' ? [event.player, event.cause, event.to].join() : null;

/** Joins cards that make the same move one after another, so that they can share a sentence. */
export function grouped<Kind extends Event>(events: readonly Kind[]): EventGroup<Kind>[] {
  const groups: EventGroup<Kind>[] = [];
  for (const event of events) {
    const last = groups.at(-1);
    const cards = event.type === 'card-moved' ? [event.card] : [];
    if (last && moveOf(event) && moveOf(event) === moveOf(last.event)) last.cards.push(...cards);
    else groups.push({ event, cards });
  }
  return groups;
}
