import { fullDeck } from '../cards/card';
import { readDeck, shuffled } from '../cards/deck';
import { read } from '../input/schema';
import { readSettings } from '../input/settings';
import { isForfeitOutcome } from './forfeit/outcome';
import type { FullRulebook, Rulebook, Schemas, BaseTable } from './rulebook';
import { readDeal, setupOptions } from './setup';
import type { GameTypes } from './types';

export function withDefaults<
  T extends GameTypes,
  S extends BaseTable<T>,
  Stored extends BaseTable<T>,
>(given: Rulebook<T, S, Stored>, schemas: Schemas<T, Stored>): FullRulebook<T, S, Stored> {
  const dealing: FullRulebook<T, S, Stored>['dealing'] = {
    readSetup(options, readRules) {
      const settings = readSettings('options', setupOptions, options);
      return {
        rules: readRules(settings.rules),
        deck: readDeal(settings, dealing.shuffle, readDeck),
      };
    },
    shuffle: (random) => shuffled(fullDeck, random),
    ...given.dealing,
  };
  const storage: FullRulebook<T, S, Stored>['storage'] = {
    version: 1,
    migrate: (state) => state,
    open: given.storage.copy as unknown as (state: Stored) => S,
    close: (table) => table as unknown as Stored,
    ...given.storage,
  };
  const sight: FullRulebook<T, S, Stored>['sight'] = {
    standIn: (view) => sight.sample(view, () => 0),
    openView(view) {
      const table = sight.standIn(view);
      const own = isForfeitOutcome(table.outcome) ? { ...table, outcome: null } : table;
      const state = read(schemas.table, own, 'invalid-state', 'view');
      // An outcome can rest on hidden cards, which a stand-in does not have.
      if (!table.outcome) storage.checkTable(state);
      return table;
    },
    ...given.sight,
  };
  return { ...given, dealing, storage, sight };
}
