import type { Sheet } from '../sheet';
import type { GameTypes } from '../../core/types';

/** One game's numbers for learning. It trusts its arguments, and its layouts must never change. */
export interface Encoder<T extends GameTypes = GameTypes> {
  readonly idCount: number;
  readonly observationSize: number;
  /** Numbers a view's legal moves. */
  idsFor(view: T['view']): (action: T['action']) => number;
  observe(view: T['view'], sheet: Sheet): void;
}
