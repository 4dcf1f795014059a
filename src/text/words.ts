import type { AnyCard, Joker } from '../cards/card';

// Typed text as words, and the cards and numbers among them.

export interface Word {
  /** As typed, with any quotes. */
  readonly text: string;
  /** What stands between double quotes. */
  readonly exact: string | undefined;
  readonly followsComma: boolean;
  /** Only a comma parts it from the word before, as in `1,000`. */
  readonly isJoined: boolean;
  /** The card that a bare "joker" is taken for. */
  readonly joker?: Joker;
  /** It may be ordinary English, so no card starts here. */
  readonly isOrdinary?: boolean;
}

/** Something read from the words, and the place of the first word after it. */
export type Reading<Value> = readonly [value: Value, end: number];

/** The card that some text names, among those that a game has words for. */
export type CardFinder<Each extends AnyCard> = (text: string) => Each | undefined;

export function wordsIn(text: string): Word[] {
  const pieces = text.match(/"(?:[^"\\]|\\.)*"|[^\s,]+|[\s,]+/g) ?? [];
  const isGap = (piece: string): boolean => /^[\s,]/.test(piece);
  return pieces.flatMap((piece, at) => {
    if (isGap(piece)) return [];
    const before = pieces[at - 1] ?? '';
    const followsComma = isGap(before) && before.includes(',');
    return { text: piece, exact: unquoted(piece), followsComma, isJoined: before === ',' };
  });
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
export function cardAt<Each extends AnyCard>(
  words: readonly Word[],
  at: number,
  find: CardFinder<Each>,
): Reading<Each> | undefined {
  const start = isOneOf(words[at], 'the') ? at + 1 : at;
  if (words[start]?.isOrdinary) return undefined;
  let text = '';
  for (const [count, word] of words.slice(start, start + 3).entries()) {
    if (count > 0 && word.followsComma) break;
    const card = find((count === 0 && word.joker) || (text += ` ${word.text}`));
    if (card) return [card, start + count + 1];
  }
  return undefined;
}

/** Each list of cards that starts here, shortest first. An empty one has to be said: `none`. */
export function listsAt<Each extends AnyCard>(
  words: readonly Word[],
  start: number,
  find: CardFinder<Each>,
): Reading<Each[]>[] {
  if (isOneOf(words[start], 'none', 'nothing')) return [[[], start + 1]];
  const lists: Reading<Each[]>[] = [];
  let cards: Each[] = [];
  for (let next = cardAt(words, start, find); next;) {
    const [card, end] = next;
    cards = [...cards, card];
    lists.push([cards, end]);
    next = cardAt(words, isOneOf(words[end], 'and') ? end + 1 : end, find);
  }
  return lists;
}

/** With no needless zero in front, so that the tail of `1,000` is no number of its own. */
const plainNumber = /^[+-]?(?:(?:0|[1-9]\d*)(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?$/i;
const groupedNumber = /^[+-]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;

/** Each number that starts here: `1,200` is one, and may also be 1 and then another. */
export function numbersAt(words: readonly Word[], start: number): Reading<number>[] {
  const numbers: Reading<number>[] = [];
  let text = words[start]?.text.replace(/^[−–]/, '-') ?? '';
  for (let end = start + 1; (end > start + 1 ? groupedNumber : plainNumber).test(text); end++) {
    const value = Number(text.replace(/,/g, ''));
    if (Number.isFinite(value)) numbers.push([value || 0, end]);
    const next = words[end];
    if (!next?.isJoined) break;
    text += `,${next.text}`;
  }
  return numbers;
}
