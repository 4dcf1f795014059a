/** A longer list is summarised, to leave room for the rest of a message. */
const longestList = 240;
const longestSample = 32;

/** What a value must be, given its choices: all of them if they fit, and otherwise their pattern. */
export function nameChoices(choices: readonly unknown[]): string {
  const { length } = choices;
  const all = length > 2 ? `one of ${choices.join(', ')}` : choices.join(' or ') || 'absent';
  if (all.length <= longestList) return all;
  const samples = choices
    .slice(0, 5)
    .map(String)
    .map((name) => (name.length > longestSample ? `${name.slice(0, longestSample)}…` : name))
    .join(', ');
  if (!choices.every(Number.isFinite)) return `one of ${length} values, such as ${samples}`;

  const numbers = [...(choices as number[])].sort((a, b) => a - b);
  const [least, second] = numbers as [number, number];
  const step = second - least;
  const range = `from ${least} to ${numbers[length - 1] as number}`;
  return numbers.every((number, place) => number === least + place * step)
    ? `a number ${range}, in steps of ${step}`
    : `one of ${length} numbers ${range}, such as ${samples}`;
}
