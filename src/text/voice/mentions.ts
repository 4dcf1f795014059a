import { capitalised, inWords } from '../../core/words';

// Finds the seats in a sentence that the library did not make from marks, such as an author's.

/** In lower case these are seldom a seat, even where one has the name. */
const commonWord =
  /^(spades?|hearts?|diamonds?|clubs?|red|black|ace|jack|queen|king|player|one|two|three|four|first|second|third|fourth|left|right|.)$/;
/** These are a seat only alone, or as the subject or the owner of something. */
const doubtful = /^(A|I|\d+)$/;

const escaped = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

export interface Seat {
  readonly player: string;
  readonly label: string;
  readonly mark: string;
}

/** Puts each seat's mark in place of its label or its id, where that stands as whole words. */
export function mentionMarker(seats: readonly Seat[]): (sentence: string) => string {
  const marks = new Map<string, string>();
  // A label outranks another seat's id.
  for (const { player, label, mark } of seats) {
    const isPlain = !commonWord.test(player) || label === `the ${player}`;
    const forms = [capitalised(player), `the ${player}`, `The ${player}`];
    for (const form of isPlain ? [...forms, player] : forms) marks.set(form, mark);
  }
  for (const { label, mark } of seats) marks.set(capitalised(label), mark).set(label, mark);
  const patterns = [...marks.keys()]
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((form) =>
      doubtful.test(form)
        ? `^${form}(?=$|['’]s| [a-z]+s\\b)|(?<=\\b(?:by|to) )${form}$`
        : escaped(form),
    );
  const mention = new RegExp(
    `(?<![\\p{L}\\p{N}-])(?:${patterns.join('|')})(?![\\p{L}\\p{N}♠♥♦♣-]| of (?:spades|hearts|diamonds|clubs|trumps))`,
    'gu',
  );
  // Partners are often written as "North-South".
  const joined = (word: string): string =>
    word.split('-').every((part) => marks.has(part)) && !marks.has(word)
      ? inWords(word.split('-').map((part) => marks.get(part) as string))
      : word;
  return (sentence) =>
    sentence
      .replace(mention, (form) => marks.get(form) as string)
      .replace(/(?<![\p{L}-])\p{L}+(?:-\p{L}+)+/gu, joined);
}
