import type { Card, CrisisEvent, EscapeEvent } from 'standard-deck-rules';

type Event = CrisisEvent | EscapeEvent;

/** An event, with all the cards that made its move if it is a card's move. */
export interface Run<Kind extends Event> {
  readonly event: Kind;
  readonly cards: (Card | null)[];
}

const moveOf = (event: Event): string | null =>
  event.type === 'card-moved' ? [event.player, event.cause, event.to].join() : null;

/** Joins cards that make the same move one after another, so that they can share a sentence. */
export function runsOf<Kind extends Event>(events: readonly Kind[]): Run<Kind>[] {
  const runs: Run<Kind>[] = [];
  for (const event of events) {
    const last = runs.at(-1);
    const cards = event.type === 'card-moved' ? [event.card] : [];
    if (last && moveOf(event) && moveOf(event) === moveOf(last.event)) last.cards.push(...cards);
    else runs.push({ event, cards });
  }
  return runs;
}
