import type { AnyCard } from '../cards/card';
import {
  createRandom,
  createSecureRandom,
  type Random,
  randomKey,
  type Seed,
} from '../cards/random';
import { fail } from '../input/rules-error';
import { readOption, type Schema, text } from '../input/schema';
import { readSettings } from '../input/settings';
import type { Fields } from '../input/untrusted';
import { ruleNames } from './past-rules';
import type { GameState, PastShuffles } from './types';

export const setupOptions = ['seed', 'deck', 'rules'];
export const secretOptions = ['shuffleKey', 'pastShuffles'];

/** The full rules from any part of them. */
export function readRules<Rules extends object>(
  schema: Schema<Rules>,
  defaults: Rules,
  value: unknown,
): Rules {
  const rules = { ...defaults, ...readSettings('rules', ruleNames(defaults, value), value) };
  return readOption(schema, rules, 'rules');
}

/** The deck that a caller's `seed` or `deck` asks for. With neither, nobody can guess it. */
export function readDeal(
  { seed, deck }: Fields,
  shuffle: (random: Random) => AnyCard[],
  readDeck: (deck: unknown) => AnyCard[],
): AnyCard[] {
  if (deck === undefined) {
    return shuffle(seed === undefined ? createSecureRandom() : createRandom(seed as Seed));
  }
  if (seed === undefined) return readDeck(deck);
  return fail('invalid-options', 'options may have a seed or a deck, but not both');
}

/**
 * A caller's `shuffleKey`. Given none, a deal that nobody can guess gets a key that nobody can, and
 * any other is left to the game's default.
 */
export function readShuffleKey({ seed, deck, shuffleKey }: Fields): string | undefined {
  if (shuffleKey !== undefined) return readOption(text(), shuffleKey, 'shuffleKey');
  return seed === undefined && deck === undefined ? randomKey(createSecureRandom()) : undefined;
}

/** The `shuffleKey` that a state holds, with any `pastShuffles`, as fields to spread. */
export function shuffleKeyOf(state: GameState): {
  readonly shuffleKey?: string;
  readonly pastShuffles?: PastShuffles;
} {
  const { shuffleKey, pastShuffles } = state as {
    shuffleKey?: unknown;
    pastShuffles?: PastShuffles;
  };
  return typeof shuffleKey === 'string'
    ? { shuffleKey, ...(pastShuffles && { pastShuffles }) }
    : {};
}
