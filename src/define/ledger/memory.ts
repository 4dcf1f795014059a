import type { AnyCard } from '../../cards/card';
import { type CardSet, firstOf, type Pack } from '../definition/pack';
import type { Plan } from '../definition/plan';

/** Neighbouring cards of a pile, each of which is one of `cards`. */
export interface Stretch {
  readonly size: number;
  readonly cards: CardSet;
  /**
   * What those may be that were here when simultaneous actions were last chosen: none, if all have
   * arrived since, and by default any of `cards`. A copy stands for all its equals.
   */
  readonly old: CardSet | undefined;
}

/**
 * What one viewer knows: for each pile, its stretches from the bottom up, or `null` if they see it. It
 * allows every way to put the unseen cards into the stretches that name them, each card once. So a card
 * that only one pile's stretches name is certain there, and a stretch of one that names one is a known position.
 */
export type Memory = readonly (readonly Stretch[] | null)[];

/** The memory of someone who has just come to the table. */
export function blankMemory(
  { pack, allPiles }: Plan,
  piles: readonly (readonly AnyCard[])[],
  viewer: string,
): Memory {
  const inSight = allPiles.map(({ seenBy }) => seenBy.includes(viewer));
  let cards = pack.all;
  piles.forEach((pile, at) => {
    if (inSight[at]) for (const card of pile) cards ^= firstOf(cards & pack.copiesOf(card));
  });
  return piles.map(({ length: size }, at) => {
    if (inSight[at]) return null;
    return size === 0 ? [] : [{ size, cards, old: undefined }];
  });
}

export function stretchesOf(memory: Memory): Stretch[] {
  const all: Stretch[] = [];
  for (const stretches of memory) if (stretches) all.push(...stretches);
  return all;
}

export function cardsIn(stretches: readonly Stretch[]): CardSet {
  return stretches.reduce((all, { cards }) => all | cards, 0n);
}

export function sizeOf(stretches: readonly Pick<Stretch, 'size'>[]): number {
  return stretches.reduce((sum, { size }) => sum + size, 0);
}

/** The memory with other cards in each stretch. What does not change is shared. */
export function withCards(
  memory: Memory,
  change: (cards: CardSet, pile: number, index: number) => CardSet,
): Memory {
  return memory.map((stretches, pile) => {
    if (!stretches) return null;
    let changed: Stretch[] | undefined;
    for (let index = 0; index < stretches.length; index++) {
      const { size, cards: before, old } = stretches[index] as Stretch;
      const cards = change(before, pile, index);
      if (cards !== before) (changed ??= stretches.slice())[index] = { size, cards, old };
    }
    return changed ?? stretches;
  });
}

export function withPile(memory: Memory, pile: number, stretches: readonly Stretch[]): Memory {
  const changed = memory.slice();
  changed[pile] = stretches;
  return changed;
}

/** The bit for a card that goes out of sight: a copy that is not out of sight already. */
export function spareCopy(pack: Pack, memory: Memory, card: AnyCard): CardSet {
  const copies = pack.copiesOf(card);
  return firstOf(copies) === copies ? copies : firstOf(copies & ~cardsIn(stretchesOf(memory)));
}
