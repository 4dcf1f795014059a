import { reject } from '../errors/untrusted';
import type { Game } from './game';
import type { Gate } from './gate';
import type { Setup } from './read-setup';
import type { Rulebook, Table } from './rulebook';
import type { GameTypes } from './types';

/** The inside of a `Game`, for matches and bots. It is no part of the public API. */
export interface Engine<T extends GameTypes = GameTypes, S extends Table<T> = Table<T>> {
  readonly book: Rulebook<T, S>;
  readonly gate: Gate<T, S>;
  readRules(rules: unknown): T['rules'];
  readSetup(options: unknown): Setup<T>;
}

// Registered, so that a game from the ESM build works with bots from the CommonJS build.
export const engineKey = Symbol.for('standard-deck-rules/engine');

export function engineOf<T extends GameTypes>(game: Game<T>): Engine<T> {
  try {
    const engine = (game as { [engineKey]?: Engine<T> })[engineKey];
    if (engine) return engine;
  } catch {
    // Refused below.
  }
  return reject('invalid-options', 'game', 'one of the games, such as crisisIn4D', game);
}
