import type { AnyCard } from '../cards/card';
import { findCard } from '../cards/spelling';

// Typed text as words, and the cards among them.

export interface Word {
  /** As typed, with any quotes. */
  readonly text: string;
  /** What stands between double quotes. */
  readonly exact: string | undefined;
  readonly followsComma: boolean;
  /** It may be ordinary English, so no card starts here. */
  readonly isOrdinary?: boolean;
}

/** Something read from the words, and the place of the first word after it. */
export type Reading<Value> = readonly [value: Value, end: number];

export function wordsIn(text: string): Word[] {
  const pieces = text.match(/"(?:[^"\\]|\\.)*"|[^\s,]+|,/g) ?? [];
  return pieces.flatMap((piece, at) =>
    piece === ','
      ? []
      : { text: piece, exact: unquoted(piece), followsComma: pieces[at - 1] === ',' },
  );
}

function unquoted(piece: string): string | undefined {
  try {
    return piece.startsWith('"') ? (JSON.parse(piece) as string) : undefined;
  } catch {
    return undefined;
  }
}

export function isOneOf(word: Word | undefined, ...choices: readonly string[]): boolean {
  return word !== undefined && choices.includes(word.text.toLowerCase());
}

/**
 * A card takes up to three words, with no comma inside, and may follow "the". No spelling is the start
 * of another.
 */
export function cardAt(words: readonly Word[], at: number): Reading<AnyCard> | undefined {
  const start = isOneOf(words[at], 'the') ? at + 1 : at;
  if (words[start]?.isOrdinary) return undefined;
  let text = '';
  for (const [count, word] of words.slice(start, start + 3).entries()) {
    if (count > 0 && word.followsComma) break;
    const card = findCard((text += ` ${word.text}`));
    if (card) return [card, start + count + 1];
  }
  return undefined;
}

/** Each list of cards that starts here, shortest first. An empty one has to be said: `none`. */
export function listsAt(words: readonly Word[], start: number): Reading<AnyCard[]>[] {
  if (isOneOf(words[start], 'none', 'nothing')) return [[[], start + 1]];
  const lists: Reading<AnyCard[]>[] = [];
  let cards: AnyCard[] = [];
  for (let next = cardAt(words, start); next;) {
    const [card, end] = next;
    cards = [...cards, card];
    lists.push([cards, end]);
    next = cardAt(words, isOneOf(words[end], 'and') ? end + 1 : end);
  }
  return lists;
}
