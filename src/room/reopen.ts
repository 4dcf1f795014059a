import type { Engine } from '../core/engine/engine';
import { retiredRules, rulesOfVersion } from '../core/past-rules';
import type { GameState, GameTypes } from '../core/types';
import { planOf } from '../define/definition/plan';
import { isRulesError, recoded } from '../input/rules-error';
import { type Fields, isRecord } from '../input/untrusted';
import { versionNote } from '../match/record';

// An author may change a game while its rooms are stored.

/** The rules for a new deal: these, less the retired ones and the choices that are no longer offered. */
export function rulesOnOffer(engine: Engine, rules: unknown): GameTypes['rules'] {
  const { defaultRules } = engine.game;
  const choices = planOf(engine.internals)?.ruleChoices;
  if (!choices || !isRecord(rules)) return engine.readRules(rules);
  const retired = retiredRules(defaultRules);
  const isGone = (name: string, value: unknown): boolean =>
    retired.includes(name) ||
    (typeof value === typeof defaultRules[name] &&
      choices[name]?.includes(value as never) === false);
  return engine.readRules(
    Object.fromEntries(Object.entries(rules).filter(([name, value]) => !isGone(name, value))),
  );
}

/**
 * A stored state, as the game now takes it. Where the game cannot migrate it, it gets the house rules
 * that the game has gained since `knownRules`. Given `prove`, it also gets the game's present version.
 */
export function reopenState(
  engine: Engine,
  state: unknown,
  knownRules: Fields,
  prove?: (state: GameState) => void,
): GameState {
  try {
    return engine.admitState(state);
  } catch (error) {
    const { defaultRules } = engine.game;
    const plan = planOf(engine.internals);
    if (!isRulesError(error) || !plan) throw error;
    const { version, author } = plan;
    if (!isRecord(state) || !isRecord(state.rules) || !Number.isInteger(state.version)) throw error;
    const stored = state.version as number;
    const gained = Object.entries(defaultRules).filter(([name]) => !(name in knownRules));
    const past = rulesOfVersion(defaultRules, stored);
    const rules = { ...Object.fromEntries(gained), ...past, ...state.rules };
    const isOlder = stored >= 1 && stored < version;
    if (!prove || !isOlder || author.migrate) {
      return engine.admitState({ ...state, rules });
    }
    const reopened = engine.admitState({ ...state, rules, version });
    recoded('invalid-state', versionNote({ gameVersion: stored }, version), () => {
      prove(reopened);
    });
    return reopened;
  }
}
