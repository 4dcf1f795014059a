import type { Game } from './game';
import type { Gate } from './gate';
import type { FullRulebook, BaseTable } from './rulebook';
import type { GameTypes } from './types';

/** What a game that the library made carries besides its members. It is no part of the API. */
export interface Internals<
  T extends GameTypes = GameTypes,
  S extends BaseTable<T> = BaseTable<T>,
  Stored extends BaseTable<T> = S,
> {
  /** The game as it was made. A spread copy carries this along, and may differ from it. */
  readonly game: Game<T>;
  readonly book: FullRulebook<T, S, Stored>;
  readonly gate: Gate<T, S, Stored>;
  readRules(this: void, rules: unknown): T['rules'];
}

// Registered, so that a game from the ESM build works with bots from the CommonJS build. It names
// the release, since a game from one whose internals differ must be played like one written by hand.
export const internalsKey = Symbol.for('standard-deck-rules/internals/0.4');
