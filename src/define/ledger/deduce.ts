import { bitsOf, type CardSet, firstOf } from '../definition/pack';
import { type Memory, stretchesOf, withCards } from './memory';

// What follows from a memory by counting, such as that a pile full of certain cards holds no other.

/** All the positions, in whichever piles, that may hold just these cards. */
export interface Bin {
  size: number;
  readonly cards: CardSet;
}

/** Bins that share out some cards among themselves, whatever the other bins hold. */
export interface Cluster {
  readonly bins: readonly Bin[];
  readonly cards: CardSet;
}

export function binsOf(memory: Memory): Bin[] {
  const bins: Bin[] = [];
  for (const { size, cards } of stretchesOf(memory)) {
    const bin = bins.find((each) => each.cards === cards);
    if (bin) bin.size += size;
    else bins.push({ size, cards });
  }
  return bins;
}

/** One way to fill the bins, always the same, or `undefined` if there is none. */
export function fillAnyhow(bins: readonly Bin[]): CardSet[] | undefined {
  const held = bins.map(() => 0n);
  let free = -1n;

  /** Gets a bin one more card: a free one, or one whose holder can get another. */
  function obtain(bin: number, asked: Set<number> | undefined): boolean {
    const { cards } = bins[bin] as Bin;
    let card = firstOf(cards & free);
    if (card) free ^= card;
    else {
      const tried = (asked ?? new Set()).add(bin);
      const giver = held.findIndex((has, at) => !tried.has(at) && has & cards && obtain(at, tried));
      if (giver < 0) return false;
      card = firstOf((held[giver] as CardSet) & cards);
      held[giver] = (held[giver] as CardSet) ^ card;
    }
    held[bin] = (held[bin] as CardSet) | card;
    return true;
  }

  for (const [bin, { size, cards }] of bins.entries()) {
    if (size > 1 && bitsOf(cards & free).length === size)
      [held[bin], free] = [cards & free, free & ~cards];
    else for (let count = 0; count < size; count++) if (!obtain(bin, undefined)) return undefined;
  }
  return held;
}

/**
 * Splits bins, filled as `held`, into clusters. Any other filling passes cards round circles of bins,
 * so a card can reach just those bins that its own can both give to and get from (Régin's rule).
 */
export function clustersOf(bins: readonly Bin[], held: readonly CardSet[]): Cluster[] {
  const gives = (one: number, other: number): boolean =>
    ((held[one] as CardSet) & (bins[other] as Bin).cards) !== 0n;
  const left = new Set(bins.keys());
  const reach = (start: number, leads: typeof gives, among: ReadonlySet<number>): Set<number> => {
    const reached = new Set([start]);
    for (const one of reached) for (const other of among) if (leads(one, other)) reached.add(other);
    return reached;
  };
  const clusters: Cluster[] = [];
  for (const start of left) {
    const isClosed = held[start] === bins[start]?.cards;
    const takers = isClosed ? new Set<number>() : reach(start, gives, left);
    const members = [...reach(start, (one, other) => gives(other, one), takers)];
    for (const member of members) left.delete(member);
    clusters.push({
      bins: members.map((member) => bins[member] as Bin),
      cards: members.reduce((all, member) => all | (held[member] as CardSet), 0n),
    });
  }
  return clusters;
}

/** The same memory, in which a stretch names only the cards that can truly be in it. */
export function tightened(memory: Memory): Memory {
  const bins = binsOf(memory);
  if (bins.length <= 1) return memory;
  const tight = new Map<CardSet, CardSet>();
  for (const cluster of clustersOf(bins, fillAnyhow(bins) as CardSet[])) {
    for (const { cards } of cluster.bins) {
      if (cards & ~cluster.cards) tight.set(cards, cards & cluster.cards);
    }
  }
  return tight.size === 0 ? memory : withCards(memory, (cards) => tight.get(cards) ?? cards);
}
