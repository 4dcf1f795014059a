import { printable } from './printable';

const longestMessage = 499;
const keptAtEnd = 150;

/**
 * Any words as one printable line of under 500 characters. Too long a line loses its middle, since
 * a message starts with its subject and ends with what was found, or what to do.
 */
export function asMessage(words: string): string {
  const line = printable(words.replace(/[\t\n\r]+/g, ' '));
  if (line.length <= longestMessage) return line;
  const cut = `${line.slice(0, longestMessage - keptAtEnd - 1)}…${line.slice(-keptAtEnd)}`;
  // Either cut may have halved a character.
  return cut.replace(/\p{Cs}/gu, '');
}
