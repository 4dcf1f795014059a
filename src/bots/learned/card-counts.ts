import { type AnyCard, cardRank, deckIndex, isJoker } from '../../cards/card';

// Cards as numbers. A suit is its place in `suits`, and a joker has suit 4 and rank 0.

export function suitNumber(card: AnyCard): number {
  return isJoker(card) ? 4 : (deckIndex(card) / 13) | 0;
}

export function rankNumber(card: AnyCard): number {
  return isJoker(card) ? 0 : cardRank(card);
}

/** A rank with aces high. */
export function heightOf(rank: number): number {
  return rank === 1 ? 14 : rank;
}

/** 2 for the same suit, 1 for the other of its colour, and otherwise 0. */
export function kinship(suit: number, other: number): number {
  return suit === other ? 2 : suit + other === 3 ? 1 : 0;
}

/** How many bits are set, up to `most`. */
export function countBits(bits: number, most: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0 && count < most; rest &= rest - 1) count++;
  return count;
}

/** Some cards, counted. */
export class CardCounts {
  /** For each suit, a bit for each height that is here. */
  private readonly heights = [0, 0, 0, 0, 0];
  private readonly suits = [0, 0, 0, 0, 0];
  private readonly ranks = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];

  constructor(cards: readonly AnyCard[]) {
    for (const card of cards) {
      const suit = suitNumber(card);
      const rank = rankNumber(card);
      this.heights[suit] = this.heightsIn(suit) | (1 << heightOf(rank));
      this.suits[suit] = this.ofSuit(suit) + 1;
      this.ranks[rank] = this.ofRank(rank) + 1;
    }
  }

  heightsIn(suit: number): number {
    return this.heights[suit] as number;
  }

  ofSuit(suit: number): number {
    return this.suits[suit] as number;
  }

  ofRank(rank: number): number {
    return this.ranks[rank] ?? 0;
  }

  /** How many cards of a suit are higher than this rank, up to `most`. */
  above(suit: number, rank: number, most: number): number {
    return countBits(this.heightsIn(suit) >> (heightOf(rank) + 1), most);
  }

  below(suit: number, rank: number, most: number): number {
    return countBits(this.heightsIn(suit) & ((1 << heightOf(rank)) - 1), most);
  }

  /** A bit for each of the two ranks below and the two above that the suit has, with aces low. */
  neighbours(suit: number, rank: number): number {
    const heights = this.heightsIn(suit);
    const ranks = (heights & 0x3fff) | ((heights >> 14) << 1);
    return ((ranks << 2) >> rank) & 0b11011;
  }
}
