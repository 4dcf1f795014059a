import type { Sizes } from '../network';
import type { Sheet } from '../sheet';
import type { GameTypes, ViewFor } from '../../core/types';

/** What the expert notices in one game. Any change to it calls for new weights: `npm run train`. */
export interface Perception<T extends GameTypes = GameTypes> extends Sizes {
  /** The moves that are worth a thought: at least one. */
  shortlist(view: ViewFor<T>, moves: readonly T['action'][]): readonly T['action'][];
  /** Writes the position's features, and gives a function that writes a move's. */
  describe(view: ViewFor<T>, sheet: Sheet): (move: T['action']) => void;
}

/** All that the expert knows of one game. */
export interface Expertise<T extends GameTypes = GameTypes> {
  readonly perception: Perception<T>;
  /** The network, as the trainer packs it. */
  readonly weights: string;
  /** What scores are multiplied by before a move is drawn: the higher, the less it mixes. */
  readonly sharpness: number;
}
