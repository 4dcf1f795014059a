import type { Engine } from '../core/engine/engine';
import { withoutForfeits } from '../core/forfeit/stored';
import { shuffleKeyOf } from '../core/setup';
import { finish, type Steps } from '../core/steps';
import type { GameTypes } from '../core/types';
import { isSameJson } from '../input/json';
import { fail, recoded } from '../input/rules-error';
import { guarded, isRecord, reject } from '../input/untrusted';
import { issuedMatches } from './issued';
import { replaying } from './replay';
import type { Match } from './types';

/** A valid, deeply frozen match of this game, equal to `value`. */
export function admitMatch<T extends GameTypes>(engine: Engine<T>, value: unknown): Match<T> {
  return issuedMatches(engine).find(value) ?? finish(provingMatch(engine, value));
}

/** As `admitMatch`, always by a replay. */
export function* provingMatch<T extends GameTypes>(
  engine: Engine<T>,
  value: unknown,
): Steps<Match<T>> {
  const given = guarded('invalid-state', 'match', () =>
    isRecord(value) && 'actions' in value
      ? {
          deck: value.deck ?? null,
          shuffleKey: value.shuffleKey,
          actions: value.actions,
          forfeits: value.forfeits,
          heirs: value.heirs,
          state: value.state,
          predatesTeams: isRecord(value.state) && value.state.memory === undefined,
        }
      : reject('invalid-state', 'match', 'an object with a deck, actions and a state', value),
  );
  const state = engine.admitState(given.state);
  const rules = engine.rulesOf(state);
  // A defined game's state may have a choice that a new game is no longer offered.
  const isDefined = engine.internals?.book.plan !== undefined;
  const options = { deck: given.deck, ...(!isDefined && { rules }), ...shuffleKeyOf(state) };
  const setup = { ...recoded('invalid-state', 'match: ', () => engine.readSetup(options)), rules };
  const replayed = yield* replaying(engine, setup, given, {
    code: 'invalid-state',
    prefix: 'match: ',
  });
  if (given.shuffleKey !== replayed.shuffleKey) {
    fail('invalid-state', "match.shuffleKey is not its state's");
  }
  // The replay remembers all of the match and has its forfeits, whatever the release that stored it did.
  const both = [replayed.state, state];
  const [reached, stated] = both.every((each) => 'forfeits' in each)
    ? both
    : both.map(withoutForfeits);
  if (!isSameJson({ ...reached, memory: null }, { ...stated, memory: null })) {
    fail('invalid-state', 'match.state is not where match.deck and match.actions lead');
  }
  return replayed;
}
