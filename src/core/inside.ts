import type { Game } from './game';
import type { Gate } from './gate';
import type { Book, Table } from './rulebook';
import type { AnyGameTypes, GameTypes } from './types';

/** What a game that the library made carries besides its members. It is no part of the API. */
export interface Inside<
  T extends AnyGameTypes = GameTypes,
  S extends Table<T> = Table<T>,
  Stored extends Table<T> = S,
> {
  /** The game as it was made. A spread copy carries this along, and may differ from it. */
  readonly game: Game<T>;
  readonly book: Book<T, S, Stored>;
  readonly gate: Gate<T, S, Stored>;
  readRules(this: void, rules: unknown): T['rules'];
}

// Registered, so that a game from the ESM build works with bots from the CommonJS build. It names
// the release, since a game from one whose inside differs must be played like one written by hand.
export const insideKey = Symbol.for('standard-deck-rules/inside/0.4');
