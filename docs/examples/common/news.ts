import type { GameEvent } from 'standard-deck-rules';

/** Whether an event only notes what a move gave away, such as a void, so that a log can skip it. */
export const isBookkeeping = (event: GameEvent): boolean =>
  event.type === 'cards-lacking' && 'place' in event;
