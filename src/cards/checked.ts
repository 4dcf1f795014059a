import type { ErrorCode } from '../input/rules-error';
import { reject, type Subject } from '../input/untrusted';
import {
  type AnyCard,
  byCode,
  type Card,
  cardColor,
  cardRank,
  cardsByCode,
  cardSuit,
  codeOf,
  type Color,
  isCard,
  isFaceCard,
  isJoker,
  type Suit,
} from './card';

/** Turns a caller's value into a card, or refuses it with `code`, naming it as `what`. */
export interface CardReader {
  (value: unknown, code: ErrorCode, what: Subject): Card;
  (value: unknown, code: ErrorCode, what: Subject, takesJokers: boolean): AnyCard;
}

/** The {@link CardReader} for exact spellings. */
export function readCard(value: unknown, code?: ErrorCode, what?: Subject): Card;
export function readCard(
  value: unknown,
  code: ErrorCode,
  what: Subject,
  takesJokers: boolean,
): AnyCard;
export function readCard(
  value: unknown,
  code: ErrorCode = 'invalid-card',
  what: Subject = 'card',
  takesJokers = false,
): AnyCard {
  return isCard(value) || (takesJokers && isJoker(value))
    ? value
    : reject(code, what, 'card', value);
}

function readCode(card: unknown): number {
  const code = typeof card === 'string' ? codeOf(card) : 0;
  return cardsByCode[code] === card ? code : reject('invalid-card', 'card', 'card', card);
}

const ranks = /* @__PURE__ */ byCode(cardRank, 0);
const suits = /* @__PURE__ */ byCode<Suit>(cardSuit, 'spades');

/**
 * A card's rank, from 1 for an ace to 13 for a king.
 *
 * @throws {@link RulesError} `invalid-card` for anything but a card.
 * @category Cards
 */
export function rankOf(card: Card): number {
  return ranks[readCode(card)] as number;
}

/**
 * A card's suit.
 *
 * @throws {@link RulesError} `invalid-card` for anything but a card.
 * @category Cards
 */
export function suitOf(card: Card): Suit {
  return suits[readCode(card)] as Suit;
}

/**
 * A card's colour.
 *
 * @throws {@link RulesError} `invalid-card` for anything but a card.
 * @category Cards
 */
export function colorOf(card: Card): Color {
  return cardColor(readCard(card));
}

/**
 * Whether a card is a jack, queen or king. An ace is not a face card.
 *
 * @throws {@link RulesError} `invalid-card` for anything but a card.
 * @category Cards
 */
export function isFace(card: Card): boolean {
  return isFaceCard(readCard(card));
}
