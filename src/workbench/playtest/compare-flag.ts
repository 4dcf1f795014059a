import type { GameTypes, Game } from 'standard-deck-rules';
import { shellWord } from '../command/invocation';
import { readRules, ruleChoicesOf } from '../common/house-rules';
import { UsageError } from '../common/mistakes';
import { pick } from '../common/text';

/** A house rule as `--rule` takes it. */
export const ruleText = (name: string, value: unknown): string => `${name}=${String(value)}`;

/**
 * The values that `--compare` asks for, each as `name=value`, or `undefined` if it names no house rule.
 * The value in force comes first, unless several are listed.
 */
export function valuesToCompare(
  game: Game,
  rules: GameTypes['rules'],
  typed: string,
): string[] | undefined {
  const [given = '', listed] = typed.split(/=(.*)/s);
  const name = pick(Object.keys(game.defaultRules), given.trim());
  if (name === undefined) return undefined;
  const inForce = rules[name] ?? game.defaultRules[name];
  // A rule that is itself a list has commas in each value.
  const separator = Array.isArray(inForce) ? ';' : ',';
  const values: readonly unknown[] =
    listed?.split(separator).map((text) => readRules(game, [ruleText(name, text.trim())])[name]) ??
    ruleChoicesOf(game, name) ??
    (typeof inForce === 'boolean' ? [false, true] : []);
  const all = listed !== undefined && values.length > 1 ? values : [inForce, ...values];
  const texts = [...new Set(all.map((value) => ruleText(name, value)))];
  if (texts.length > 1) return texts;
  const other = typeof inForce === 'number' ? String(inForce + 1) : '<another>';
  const example = `${ruleText(name, inForce)}${separator}${typeof inForce === 'boolean' ? String(!inForce) : other}`;
  throw new UsageError(
    `--compare: give two or more different values of ${name}, as in --compare ${shellWord(example)}`,
  );
}
