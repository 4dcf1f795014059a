/**
 * A card: its rank, then the letter of its suit, such as `'AS'`, `'7D'`, `'10H'` or `'QC'`.
 *
 * @category Cards
 */
export type Card =
  // TypeScript shows a union by its name, but would spell out all 52 for a lone template.
  | `${'A' | 'J' | 'Q' | 'K'}${'S' | 'H' | 'D' | 'C'}`
  | `${2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10}${'S' | 'H' | 'D' | 'C'}`;

/**
 * The red or the black joker. Only a defined game whose `cards` list one has any.
 *
 * @category Cards
 */
export type Joker = 'RJ' | 'BJ';

/** A card of any game. */
export type AnyCard = Card | Joker;

/**
 * A card's suit.
 *
 * @category Cards
 */
export type Suit = 'spades' | 'hearts' | 'diamonds' | 'clubs';

/**
 * A card's colour: hearts and diamonds are red, spades and clubs black.
 *
 * @category Cards
 */
export type Color = 'red' | 'black';

export const suits: readonly Suit[] = ['spades', 'hearts', 'diamonds', 'clubs'];
const colors: readonly Color[] = ['black', 'red', 'red', 'black'];

/**
 * The 52 cards, frozen: spades, hearts, diamonds and clubs, each from ace to king.
 *
 * @category Cards
 */
// prettier-ignore
export const fullDeck: readonly Card[] = /* @__PURE__ */ Object.freeze([
  'AS', '2S', '3S', '4S', '5S', '6S', '7S', '8S', '9S', '10S', 'JS', 'QS', 'KS',
  'AH', '2H', '3H', '4H', '5H', '6H', '7H', '8H', '9H', '10H', 'JH', 'QH', 'KH',
  'AD', '2D', '3D', '4D', '5D', '6D', '7D', '8D', '9D', '10D', 'JD', 'QD', 'KD',
  'AC', '2C', '3C', '4C', '5C', '6C', '7C', '8C', '9C', '10C', 'JC', 'QC', 'KC',
]);

/** A number below 256 that no two cards share, from the first and last characters of a text. */
export function codeOf(text: string): number {
  return (text.charCodeAt(0) + 39 * text.charCodeAt(text.length - 1)) & 255;
}

/** A list that has `describe(card)` at each card's code, and `absent` at every other. */
export function byCode<Value>(describe: (card: Card) => Value, absent: Value): readonly Value[] {
  const values = Array.from({ length: 256 }, () => absent);
  for (const card of fullDeck) values[codeOf(card)] = describe(card);
  return values;
}

// Rules ask about every card that they read, and this is several times as fast as a set.
export const cardsByCode = byCode<string>((card) => card, 'AS');

/**
 * Whether a value is a card, spelt exactly as in {@link fullDeck}. Never throws.
 *
 * @category Cards
 */
export function isCard(value: unknown): value is Card {
  return typeof value === 'string' && cardsByCode[codeOf(value)] === value;
}

/**
 * Whether a value is a joker. A joker has no rank, suit or colour, so ask this first. Never throws.
 *
 * @category Cards
 */
export function isJoker(value: unknown): value is Joker {
  return value === 'RJ' || value === 'BJ';
}

export function isAnyCard(value: unknown): value is AnyCard {
  return isCard(value) || isJoker(value);
}

// The functions below trust their argument, for speed. `checked.ts` has their public forms.

/** Ranks by a card's first character, and places in `suits` by its last: no letter is both. */
const meanings = new Uint8Array(128);
fullDeck.forEach((card, index) => {
  meanings[card.charCodeAt(0)] = (index % 13) + 1;
  meanings[card.charCodeAt(card.length - 1)] = Math.floor(index / 13);
});

function suitIndex(card: Card): number {
  return meanings[card.charCodeAt(card.length - 1)] as number;
}

export function cardRank(card: Card): number {
  return meanings[card.charCodeAt(0)] as number;
}

export function cardSuit(card: Card): Suit {
  return suits[suitIndex(card)] as Suit;
}

export function cardColor(card: Card): Color {
  return colors[suitIndex(card)] as Color;
}

export function isFaceCard(card: Card): boolean {
  return cardRank(card) > 10;
}

export function isAce(card: Card): boolean {
  return cardRank(card) === 1;
}

export function aceOf(suit: Suit): Card {
  return fullDeck[suits.indexOf(suit) * 13] as Card;
}

/** The card's index in `fullDeck`. */
export function deckIndex(card: Card): number {
  return suitIndex(card) * 13 + cardRank(card) - 1;
}

/** As `deckIndex`, with the red joker and then the black one last. */
export function packIndex(card: AnyCard): number {
  return isJoker(card) ? (card === 'RJ' ? 52 : 53) : deckIndex(card);
}
