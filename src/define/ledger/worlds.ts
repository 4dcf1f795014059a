import type { AnyCard } from '../../cards/card';
import { shuffled } from '../../cards/deck';
import type { Random } from '../../cards/random';
import { bitsOf, cardsOf, type CardSet, type Pack } from '../definition/pack';
import { type Bin, binsOf, type Cluster, clustersOf, fillAnyhow } from './deduce';
import type { Memory } from './memory';
import { createSharer } from './share-out';

/** The cards of each pile that a viewer does not see, and `null` for the others. */
export type World = (AnyCard[] | null)[];

/** One world that a memory allows, always the same. */
export function anyWorld(pack: Pack, memory: Memory): World {
  const bins = binsOf(memory);
  const shares = (fillAnyhow(bins) as CardSet[]).map((held) => cardsOf(pack, held));
  return layOut(memory, bins, shares);
}

/** Draws worlds that a memory allows, evenly, without ever failing. */
export function worldsOf(pack: Pack, memory: Memory): (random: Random) => World {
  const all = binsOf(memory);
  const held = fillAnyhow(all) as CardSet[];
  const clusters = clustersOf(all, held);
  const dealers = clusters.map((cluster) =>
    dealerFor(pack, cluster, (bin) => held[all.indexOf(bin)] as CardSet),
  );
  const bins = clusters.flatMap((cluster) => cluster.bins);
  return (random) => {
    const shares: AnyCard[][] = [];
    for (const deal of dealers)
      for (const share of deal(random)) shares.push(shuffled(share, random));
    return layOut(memory, bins, shares);
  };
}

function dealerFor(
  pack: Pack,
  { bins, cards: set }: Cluster,
  heldBy: (bin: Bin) => CardSet,
): (random: Random) => AnyCard[][] {
  const cards = cardsOf(pack, set);
  if (bins.length === 1) return () => [cards];
  const bits = bitsOf(set);
  const options = bits.map((): number[] => []);
  const solution = bits.map(() => 0);
  bins.forEach((bin, at) => {
    for (const bit of bitsOf(bin.cards & set)) options[bits.indexOf(bit)]?.push(at);
    for (const bit of bitsOf(heldBy(bin))) solution[bits.indexOf(bit)] = at;
  });
  const share = createSharer({ sizes: bins.map(({ size }) => size), options, solution });
  return (random) => share(random).map((numbers) => numbers.map((at) => cards[at] as AnyCard));
}

/** Uses up each bin's share on its stretches. */
function layOut(memory: Memory, bins: readonly Bin[], shares: readonly AnyCard[][]): World {
  return memory.map((stretches) => {
    if (!stretches) return null;
    const pile: AnyCard[] = [];
    for (const { size, cards } of stretches) {
      const share = shares[bins.findIndex((bin) => bin.cards === cards)] as AnyCard[];
      for (let count = 0; count < size; count++) pile.push(share.pop() as AnyCard);
    }
    return pile;
  });
}
