import type { ErrorCode } from '../input/rules-error';
import type { Subject } from '../input/untrusted';
import {
  type AnyCard,
  type Card,
  cardSuit,
  fullDeck,
  isJoker,
  type Joker,
  type Suit,
  suits,
} from './card';
import { readCard } from './checked';

const symbols = '♠♥♦♣';
const outlines = '♤♡♢♧';

/**
 * A card as people read it: `'10H'` becomes `'10♥'`, and `'RJ'` becomes `'red joker'`.
 *
 * @throws {@link RulesError} `invalid-card` for anything but a card.
 * @category Cards
 */
export function formatCard(card: Card | Joker): string {
  if (isJoker(card)) return card === 'RJ' ? 'red joker' : 'black joker';
  const suit = cardSuit(readCard(card));
  return card.slice(0, -1) + symbols.charAt(suits.indexOf(suit));
}

// Nothing below runs as the module loads, so a bundle that only formats cards drops all of it.

const longestSpelling = 200;

// prettier-ignore
const rankSpellings = [
  'a|ace', '2|two|deuce', '3|three', '4|four', '5|five', '6|six', '7|seven', '8|eight', '9|nine',
  '10|0|t|ten', 'j|jack|knave', 'q|queen', 'k|king',
];

/** Every spelling, in lower case, with a space for each gap. */
let spellings: ReadonlyMap<string, Card> | undefined;

function spellingsOf(card: Card, index: number): (readonly [string, Card])[] {
  const [row, column] = [Math.floor(index / 13), index % 13];
  const suit = cardSuit(card);
  const letter = suit.charAt(0);
  // Unicode has a knight between the jack and the queen.
  const all = [String.fromCodePoint(0x1f0a1 + 16 * row + column + (column > 10 ? 1 : 0))];
  for (const rank of (rankSpellings[column] as string).split('|')) {
    for (const mark of [
      letter,
      symbols.charAt(row),
      outlines.charAt(row),
      suit,
      suit.slice(0, -1),
    ]) {
      all.push(`${rank} ${mark}`, `${mark} ${rank}`, `${rank} of ${mark}`);
      // "Kings" is not the king of spades.
      if (mark !== letter || rank.length < 3)
        all.push(rank + mark, mark + rank, `${rank}of${mark}`);
    }
  }
  return all.map((spelling) => [spelling, card]);
}

/** The card that some text names, if it names one. */
export function findCard(text: string): Card | undefined {
  if (text.length > longestSpelling) return undefined;
  spellings ??= new Map(fullDeck.flatMap(spellingsOf));
  const plain = text
    // A phone adds these selectors to show a suit as text or as an emoji.
    .replace(/\uFE0E|\uFE0F/g, '')
    .trim()
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/[\s_-]+/g, ' ');
  return spellings.get(plain);
}

/** The suit that some text names, in any way that a card's suit can be written. */
export function findSuit(text: string): Suit | undefined {
  const card = findCard(`king of ${text}`);
  return card && cardSuit(card);
}

/** The joker that some text names: by its code, in words, or as Unicode's red or black one. */
export function findJoker(text: string): Joker | undefined {
  const plain = text
    .slice(0, longestSpelling)
    .toLowerCase()
    .replace(/[\s_-]|\uFE0E|\uFE0F/g, '');
  if (['rj', 'redjoker', '\u{1F0BF}'].includes(plain)) return 'RJ';
  return ['bj', 'blackjoker', '\u{1F0CF}'].includes(plain) ? 'BJ' : undefined;
}

/** The `CardReader` for cards as people and other libraries write them. */
export function readTypedCard(value: unknown, code: ErrorCode, what: Subject): Card;
export function readTypedCard(
  value: unknown,
  code: ErrorCode,
  what: Subject,
  takesJokers: boolean,
): AnyCard;
export function readTypedCard(
  value: unknown,
  code: ErrorCode,
  what: Subject,
  takesJokers = false,
): AnyCard {
  const found = typeof value === 'string' && (findCard(value) ?? (takesJokers && findJoker(value)));
  return found || readCard(value, code, what);
}

/**
 * Reads a card as people and other libraries write it: in either case, rank or suit first, in
 * letters, symbols, emoji or English words, with `T` or `0` for ten, or as one of Unicode's playing
 * cards. Text of more than 200 characters is refused unread.
 *
 * @example
 * ```ts
 * import { parseCard } from 'standard-deck-rules';
 *
 * console.log(['10h', 'HT', '0H', '♥10', 'ten of hearts', '🂺'].map(parseCard)); // '10H' each time
 * ```
 * @throws {@link RulesError} `invalid-card` if the text names none of the 52 cards.
 * @category Cards
 */
export function parseCard(text: unknown): Card {
  return readTypedCard(text, 'invalid-card', 'card');
}
