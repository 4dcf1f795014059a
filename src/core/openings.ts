import type { AnyCard } from '../cards/card';
import type { GameAction } from './types';

/** What one field of an open move may hold: so many of `cards`, or with none, such a number. */
export interface Range {
  readonly least: number;
  readonly most: number;
  readonly cards?: readonly AnyCard[];
}

/** An open move, checked. */
export interface Opening {
  /** Its fields that are not open are those of every action that it stands for. */
  readonly first: GameAction;
  readonly ranges: Readonly<Record<string, Range>>;
  /** Whether it stands for more actions than are listed for it. */
  readonly isSampled: boolean;
  /** The legal moves that are listed for it. */
  readonly listed: readonly GameAction[];
  /** For a variant's, the first game's own open move, of which it is what is left. */
  readonly original?: Opening;
  allows(action: GameAction): boolean;
  /** As in "raise to any number from 200 to 1000". */
  inWords(): string;
}
