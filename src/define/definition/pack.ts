import { type AnyCard, isJoker } from '../../cards/card';

/** Some of a pack's cards, a bit for each. Equal cards have a bit each, and any may stand for another. */
export type CardSet = bigint;

/** The cards in play, in `fullDeck`'s order, with their bits. */
export interface Pack {
  readonly cards: readonly AnyCard[];
  /** Each card once. */
  readonly kinds: readonly AnyCard[];
  /** Whether any card is there twice. */
  readonly hasEquals: boolean;
  readonly hasJokers: boolean;
  readonly all: CardSet;
  /** Every copy of a card: none, if it is not in the pack. */
  copiesOf(card: AnyCard): CardSet;
}

export function createPack(cards: readonly AnyCard[]): Pack {
  const copies = new Map<AnyCard, CardSet>();
  cards.forEach((card, bit) => copies.set(card, (copies.get(card) ?? 0n) | (1n << BigInt(bit))));
  return {
    cards,
    kinds: [...copies.keys()],
    hasEquals: copies.size < cards.length,
    hasJokers: cards.some(isJoker),
    all: (1n << BigInt(cards.length)) - 1n,
    copiesOf: (card) => copies.get(card) ?? 0n,
  };
}

/** The first of a set's cards, as a set. */
export function firstOf(set: CardSet): CardSet {
  return set & -set;
}

/** The places in the pack of a set's cards, in order. */
export function bitsOf(set: CardSet): number[] {
  const bits: number[] = [];
  // A word at a time, since each operation on a bigint allocates.
  for (let rest = set, base = 0; rest; rest >>= 30n, base += 30) {
    for (let word = Number(rest & 0x3fffffffn); word; word &= word - 1) {
      bits.push(base + 31 - Math.clz32(word & -word));
    }
  }
  return bits;
}

export function cardsOf({ cards }: Pack, set: CardSet): AnyCard[] {
  return bitsOf(set).map((bit) => cards[bit] as AnyCard);
}

/** How many of a card the pack has. */
export function countOf(pack: Pack, card: AnyCard): number {
  return bitsOf(pack.copiesOf(card)).length;
}
