import type { GameEvent } from 'standard-deck-rules';
import { describeEvents, withNames } from 'standard-deck-rules/text';
import type { Kit } from '../kit';
import type { Names } from '../wording';

/** Sentences for the events that are news. They have no full stops. */
export type Tell = (events: readonly GameEvent[]) => string[];

/** A game's words for one viewer, who is "you", among people who go by their names. */
export interface Teller {
  readonly tell: Tell;
  /** For any other text of the game's. */
  readonly reword: (text: string) => string;
}

export function tellerFor({ game, isNews }: Kit, you: string, names?: Names): Teller {
  return {
    tell: (events) => describeEvents(game, events.filter(isNews), { names, you }),
    reword: (text) => withNames(game, text, { names, you }),
  };
}
