import { type Fields, guarded, isRecord } from '../input/untrusted';

/** Under a version of a game, the rules of what that version and earlier ones stored. */
export type PastRules = Readonly<Record<number, Fields>>;

// They ride on a game's `defaultRules`, which even a wrapper hands on. The key is registered, so that
// it holds across the ESM and CommonJS builds.
const pastKey = /* @__PURE__ */ Symbol.for('standard-deck-rules/past-rules');

export function notePastRules(defaults: object, past: PastRules): void {
  Object.defineProperty(defaults, pastKey, { value: past });
}

function pastRulesOf(defaults: object): PastRules {
  return (defaults as Record<symbol, PastRules | undefined>)[pastKey] ?? {};
}

/** The rules that hold for what a version stored, unless it states them. */
export function rulesOfVersion(defaults: object, version: number): Fields {
  const since = Object.entries(pastRulesOf(defaults)).filter(([last]) => Number(last) >= version);
  return Object.fromEntries(since.reverse().flatMap(([, rules]) => Object.entries(rules)));
}

/** The names of the rules that only old games have. */
export function retiredRules(defaults: object): string[] {
  return Object.keys(rulesOfVersion(defaults, 1)).filter(
    (name) => !Object.keys(defaults).includes(name),
  );
}

/** The names that some rules may have. A retired one counts only if it is there, so no message offers it. */
export function ruleNames(defaults: object, given: unknown): string[] {
  const isGiven = (name: string): boolean =>
    guarded('invalid-options', 'rules', () => isRecord(given) && name in given);
  return [...Object.keys(defaults), ...retiredRules(defaults).filter(isGiven)];
}

/** Rules as a save states them, so that no past rule fills a gap: a retired one that is off is `null`. */
export function rulesToSave(defaults: Fields, rules: Fields): Fields {
  const unstated = Object.keys(rulesOfVersion(defaults, 1)).filter((name) => !(name in rules));
  return {
    ...rules,
    ...Object.fromEntries(unstated.map((name) => [name, defaults[name] ?? null])),
  };
}

/** The rules that a save was played under, still to be checked. One with no version is of the first. */
export function rulesOfSave(defaults: object, stated: unknown = {}, version = 1): unknown {
  if (!isRecord(stated)) return stated;
  const retired = retiredRules(defaults);
  const rules = Object.entries({ ...rulesOfVersion(defaults, version), ...stated });
  return Object.fromEntries(
    rules.filter(([name, value]) => value !== null || !retired.includes(name)),
  );
}
