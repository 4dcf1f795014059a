import { type Game, type GameTypes, hasCode } from 'standard-deck-rules';
import { complain } from './problem.js';
import { folded, pick } from './text.js';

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

/** A rule as `--rule` takes it: "daysPass" or "reshuffles=3". */
function exampleOf(game: Game, name: string): string {
  const usual = game.defaultRules[name];
  return typeof usual === 'boolean' ? name : `${name}=${String(usual)}`;
}

export const ruleExamples = (game: Game): string[] =>
  Object.keys(game.defaultRules).map((name) => exampleOf(game, name));

function readRule(game: Game, typed: string): [name: string, value: unknown] {
  const [given = '', text] = typed.split(/=(.*)/s);
  const name =
    pick(Object.keys(game.defaultRules), given) ??
    complain({ kind: 'bad-choice', option: '--rule', typed, choices: ruleExamples(game) });
  const value = text === undefined ? true : valueLike(game.defaultRules[name], text);
  try {
    game.setup({ rules: { [name]: value } });
  } catch (error) {
    if (!hasCode(error, 'invalid-options')) throw error;
    complain({ kind: 'bad-rule-value', game, typed, example: exampleOf(game, name) });
  }
  return [name, value];
}

export function readRules(game: Game, typed: readonly string[]): GameTypes['rules'] {
  return Object.fromEntries(typed.map((each) => readRule(game, each)));
}
