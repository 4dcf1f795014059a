import type { AnyCard } from '../../cards/card';
import { shuffled } from '../../cards/deck';
import type { Random } from '../../cards/random';
import { createSharer } from '../../define/ledger/share-out';

/** Gives some pieces' cards in a new order, with every lawful one as likely. */
export type Mixer = (random: Random) => AnyCard[];

/**
 * A mixer for the cards that some pieces hold now. Its first use may cost a table of chances, which
 * later ones share.
 *
 * @param mayBe - Whether the piece at an index of `held` may be a card.
 */
export function createMixer(
  held: readonly AnyCard[],
  mayBe: (index: number, card: AnyCard) => boolean,
): Mixer {
  // The pieces that allow the same cards make one bin.
  const byAllowed = new Map<string, { indexes: number[]; allows: boolean[] }>();
  const binOfEach = held.map((_, index) => {
    const allows = held.map((card) => mayBe(index, card));
    const key = allows.join();
    const bin = byAllowed.get(key) ?? { indexes: [], allows };
    byAllowed.set(key, bin);
    bin.indexes.push(index);
    return bin;
  });
  const bins = [...byAllowed.values()];
  const shareOut = createSharer({
    sizes: bins.map(({ indexes }) => indexes.length),
    options: held.map((_, card) => [...bins.keys()].filter((bin) => bins[bin]?.allows[card])),
    solution: binOfEach.map((bin) => bins.indexOf(bin)),
  });
  return (random) => {
    const mixed = [...held];
    const shares = shareOut(random);
    bins.forEach(({ indexes }, bin) => {
      const share = shuffled(shares[bin] as number[], random);
      indexes.forEach((index, at) => (mixed[index] = held[share[at] as number] as AnyCard));
    });
    return mixed;
  };
}
