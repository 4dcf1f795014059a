import type { AnyCard } from '../../cards/card';
import type { GameAction, GameState } from '../../core/types';

// Rules may name a card without telling where it is, as in "the Q♠ scores 13". To tell that from a
// leak, the card changes places with another: a leak follows the place, and a rule does not.

/** Something that a viewer is given at a position, perhaps about an action. */
export type Channel = 'position' | 'board' | 'events' | 'answers';

/** A card that a viewer does not see, and that a channel names to them. */
export interface Suspect {
  readonly channel: Channel;
  readonly viewer: string;
  readonly action: GameAction | undefined;
  readonly path: string;
  readonly card: AnyCard;
  /** All the cards at that path. */
  readonly named: readonly AnyCard[];
  /** The cards at the same path in another world. */
  namedIn(state: GameState, action: GameAction | undefined): AnyCard[];
}
