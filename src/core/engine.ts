import { guarded, isRecord, reject } from '../errors/untrusted';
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
  const engine = guarded('invalid-options', 'game', () =>
    isRecord(game) ? (game as { [engineKey]?: Engine<T> })[engineKey] : undefined,
  );
  return engine ?? reject('invalid-options', 'game', 'one of the games, such as crisisIn4D', game);
}
