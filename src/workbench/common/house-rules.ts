import { type GameTypes, type Game, hasCode } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import { nearest } from './nearest';
import { isWithin, limitsLike } from './number-rule';
import { complain, refuseChoice } from './problem';
import { folded, pick } from './text';

const switches = new Map([
  ...['true', 'on', 'yes', 'oui'].map((word) => [word, true] as const),
  ...['false', 'off', 'no', 'non'].map((word) => [word, false] as const),
]);

/** Text as a value of the default's type. What cannot be read is left for the game to refuse. */
function valueLike(usual: unknown, text: string): unknown {
  if (typeof usual === 'boolean') return switches.get(folded(text)) ?? text;
  if (typeof usual === 'number') return text.trim() === '' ? text : Number(text);
  return Array.isArray(usual) ? text.split(',').map((item) => folded(item.trim())) : text;
}

/** The values allowed, for a rule that lists them. */
export const ruleChoicesOf = (game: Game, name: string): readonly unknown[] | undefined =>
  new Map(Object.entries(presentationOf(game)?.ruleChoices ?? {})).get(name);

/** A rule as `--rule` takes it: "daysPass" or "reshuffles=3". */
function exampleOf(game: Game, name: string): string {
  const usual = game.defaultRules[name];
  return typeof usual === 'boolean' ? name : `${name}=${String(usual)}`;
}

export const ruleExamples = (game: Game): string[] =>
  Object.keys(game.defaultRules).map((name) => exampleOf(game, name));

function readRule(game: Game, typed: string): [name: string, value: unknown] {
  const [given = '', text] = typed.trim().split(/\s*=\s*(.*)/s);
  const names = Object.keys(game.defaultRules);
  const name =
    pick(names, given) ?? refuseChoice('--rule', typed, ruleExamples(game), nearest(given, names));
  const usual = game.defaultRules[name];
  const choices = typeof usual === 'boolean' ? [] : (ruleChoicesOf(game, name) ?? []).map(String);
  const value = text === undefined ? true : valueLike(usual, pick(choices, text.trim()) ?? text);
  const example = exampleOf(game, name);
  if (typeof usual === 'number' && choices.length === 0) {
    const limits = limitsLike(usual);
    if (!isWithin(limits, value))
      complain({ kind: 'bad-rule-value', game, typed, example, limits });
  }
  try {
    game.setup({ rules: { [name]: value } });
  } catch (error) {
    if (!hasCode(error, 'invalid-options')) throw error;
    if (choices.length > 0) refuseChoice(`--rule ${name}`, text ?? '', choices);
    complain({ kind: 'bad-rule-value', game, typed, example });
  }
  return [name, value];
}

export function readRules(game: Game, typed: readonly string[]): GameTypes['rules'] {
  return Object.fromEntries(typed.map((each) => readRule(game, each)));
}
