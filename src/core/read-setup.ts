import type { Card } from '../cards/card';
import { readCard } from '../cards/checked';
import { readDeck } from '../cards/deck';
import { createRandom, secureRandom, type Seed } from '../cards/random';
import { fail } from '../errors/rules-error';
import { guarded, readSettings } from '../errors/untrusted';
import type { Rulebook } from './rulebook';
import { parse, type Schema } from './schema';
import type { GameTypes } from './types';

export interface Setup<T extends GameTypes> {
  readonly deck: readonly Card[];
  readonly rules: T['rules'];
}

/** The full rules from any part of them. */
export function readRules<Rules extends object>(
  schema: Schema<Rules>,
  defaults: Rules,
  value: unknown,
): Rules {
  const rules = { ...defaults, ...readSettings('rules', Object.keys(defaults), value) };
  return guarded('invalid-options', 'rules', () =>
    parse(schema, rules, 'invalid-options', 'rules'),
  );
}

/** The deck and the rules that a caller's `SetupOptions` ask for. */
export function readSetup<T extends GameTypes>(
  book: Pick<Rulebook<T>, 'shuffle' | 'defaultRules'>,
  rulesSchema: Schema<T['rules']>,
  options: unknown,
): Setup<T> {
  const { seed, deck, rules } = readSettings('options', ['seed', 'deck', 'rules'], options);
  if (seed !== undefined && deck !== undefined) {
    fail('invalid-options', 'options may have a seed or a deck, but not both');
  }
  const random = seed === undefined ? secureRandom : createRandom(seed as Seed);
  return {
    rules: readRules(rulesSchema, book.defaultRules, rules),
    deck: deck === undefined ? book.shuffle(random) : readDeck(deck, readCard),
  };
}
