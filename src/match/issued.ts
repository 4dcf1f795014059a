import type { Engine } from '../core/engine/engine';
import { deepFreeze } from '../core/freeze';
import { createIssued, type Issued } from '../core/issued';
import type { GameTypes } from '../core/types';
import type { Match } from './types';

/** Each game's matches that the library made and froze. Any other must prove itself by a replay. */
const issuedByGame = /* @__PURE__ */ new WeakMap<object, unknown>();

export function issuedMatches<T extends GameTypes>({ game }: Engine<T>): Issued<Match<T>> {
  if (!issuedByGame.has(game)) issuedByGame.set(game, createIssued());
  return issuedByGame.get(game) as Issued<Match<T>>;
}

export function issueMatch<T extends GameTypes>(engine: Engine<T>, match: Match<T>): Match<T> {
  return issuedMatches(engine).add(deepFreeze(match));
}
