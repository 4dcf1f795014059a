import { fail } from '../../input/rules-error';
import { oneOf, readOption } from '../../input/schema';
import { readSettings } from '../../input/settings';
import { type Fields, reject, show } from '../../input/untrusted';
import type { Plan } from './plan';
import { readEntries, readList } from './read-names';

const mostChoices = 1000;

export function readRules(value: unknown, what: string): Fields {
  return Object.fromEntries(readEntries(value, what, [], readRule));
}

function readRule(value: unknown, what: string): boolean | number | string {
  return typeof value === 'boolean' || typeof value === 'string' || Number.isFinite(value)
    ? (value as boolean | number | string)
    : reject('invalid-options', what, 'a boolean, a number or a string', value);
}

export function readRuleChoices(value: unknown, rules: Fields): Plan['ruleChoices'] {
  const given = readSettings('ruleChoices', Object.keys(rules), value);
  const entries = Object.entries(given).map(([name, list]) => {
    const what = `ruleChoices.${name}`;
    const choices = readList(list, what, mostChoices, (choice, place) =>
      readLike(rules[name], choice, place),
    );
    if (!choices.includes(rules[name] as string)) {
      fail('invalid-options', `${what} must list the default, ${show(rules[name])}`);
    }
    return [name, choices] as const;
  });
  return Object.fromEntries(entries);
}

export function readPastRules(
  value: unknown,
  { rules, ruleChoices, version }: Pick<Plan, 'rules' | 'ruleChoices' | 'version'>,
): Plan['pastRules'] {
  const entries = Object.entries(readSettings('pastRules', undefined, value)).map(
    ([last, given]) => {
      if (!/^[1-9]\d*$/.test(last) || Number(last) >= version)
        reject('invalid-options', 'each key of pastRules', `a version before ${version}`, last);
      const past = readRules(given, `pastRules.${last}`);
      for (const name of Object.keys(rules).filter((each) => Object.keys(past).includes(each))) {
        const what = `pastRules.${last}.${name}`;
        readLike(rules[name], past[name], what);
        if (Array.isArray(ruleChoices[name]))
          readOption(oneOf(ruleChoices[name]), past[name], what);
      }
      return [last, past] as const;
    },
  );
  return Object.fromEntries(entries);
}

function readLike(usual: unknown, value: unknown, what: string): boolean | number | string {
  return typeof value === typeof usual
    ? readRule(value, what)
    : reject('invalid-options', what, `a ${typeof usual}, as its default is`, value);
}
