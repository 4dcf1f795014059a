import type { GameTypes } from '../core/types';
import type { Fields } from '../input/untrusted';
import type { Line } from './page';
import type { Voice } from './voice/voice';
import type { Word } from './words';

/** How one game's moves are written. What it reads is still to be checked by `parseAction`. */
export interface Notation<T extends GameTypes = GameTypes> {
  /** Something to type, for a viewer who has no legal move. */
  readonly example: string;
  /** No move or key is longer, if one can be long. */
  readonly longest?: number;
  write(action: T['action']): string;
  /** The moves that the words could mean, without their `player`. Two are enough. */
  read(words: readonly Word[], view: T['view']): Fields[];
  /** The action whose `actionKey` this is. */
  readKey(text: string): Fields | undefined;
}

/** What a board may ask of the game that it is printed for. */
export interface Wording<T extends GameTypes = GameTypes> {
  write(action: T['action']): string;
  describe(action: T['action']): string;
  readonly voice: Voice;
  /** The person in a seat, or else the seat without "the". */
  name(player: string): string;
  /** A seat's heading, which ties the person to the seat that moves name: "Sam (North, you)". */
  heading(player: string): string;
}

/** All that is known of a game as text. */
export interface Style<T extends GameTypes = GameTypes> {
  readonly notation: Notation<T>;
  /** The part of a printed view that is this game's own. */
  board(view: T['view'], wording: Wording<T>): Line[];
}
