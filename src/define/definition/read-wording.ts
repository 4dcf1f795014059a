import { recoded } from '../../input/rules-error';
import { listOf, readOption, text } from '../../input/schema';
import type { Fields } from '../../input/untrusted';
import type { Plan } from './plan';
import { mostNames } from './read-names';

export const readGoal = (given: unknown): Plan['goal'] =>
  given === undefined
    ? () => null
    : readWording(given, 'goal', (value, what) => readOption(text(), value, what));

export const readShortRules = (given: unknown = []): Plan['shortRules'] =>
  readWording(given, 'shortRules', (value, what) => {
    const lines = Array.isArray(value) ? value.filter((line) => line !== false) : value;
    return readOption(listOf(text(), mostNames), lines, what);
  });

/** Fixed words are checked now, and a function's result each time that it is asked for. */
function readWording<Words>(
  given: unknown,
  name: string,
  read: (value: unknown, what: string) => Words,
): (rules: Fields) => Words {
  if (typeof given !== 'function') {
    const words = read(given, name);
    return () => words;
  }
  return (rules) => {
    const words = (given as (rules: Fields) => unknown)(rules);
    return recoded('invalid-definition', 'the result of ', () => read(words, name));
  };
}
