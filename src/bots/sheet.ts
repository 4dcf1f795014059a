import { type Card, deckIndex, fullDeck } from '../cards/card';

/**
 * Sparse features, as pairs of a feature's number and its amount. Each method takes the next few
 * numbers, so a description must make the same calls in the same order, whatever it describes.
 */
export class Sheet {
  /** How much of `entries` is filled. */
  length = 0;
  /** The first number that no feature has yet. */
  next = 0;

  constructor(readonly entries: Float32Array) {}

  /** Takes `count` numbers, and gives the first of them, for `mark`. */
  reserve(count: number): number {
    this.next += count;
    return this.next - count;
  }

  /** Adds to a reserved feature. */
  mark(feature: number, amount = 1): void {
    this.entries[this.length++] = feature;
    this.entries[this.length++] = amount;
  }

  amount(amount: number): void {
    if (amount !== 0) this.mark(this.next, amount);
    this.next++;
  }

  flag(isSet: boolean): void {
    this.amount(isSet ? 1 : 0);
  }

  /** One of `count` cases. The last stands for all above it, and a negative one for none. */
  oneOf(which: number, count: number): void {
    if (which >= 0) this.mark(this.next + Math.min(which, count - 1));
    this.next += count;
  }

  /** 52 numbers in `fullDeck`'s order, with 1 for each of these cards. */
  cards(cards: readonly Card[]): void {
    const first = this.reserve(fullDeck.length);
    for (let index = 0; index < cards.length; index++) {
      this.mark(first + deckIndex(cards[index] as Card));
    }
  }
}

/** A sheet whose `entries` start as zeros, and get each feature's amount at that feature's number. */
export class DenseSheet extends Sheet {
  override mark(feature: number, amount = 1): void {
    this.entries[feature] = amount;
  }
}
