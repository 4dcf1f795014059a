import type { AnyCard } from '../../cards/card';
import { cardsLeftBy, inDeckOrder } from '../../cards/deck';
import { deepFreeze } from '../../core/freeze';
import { cardsOf, firstOf, type Pack } from '../definition/pack';
import { type AnyPlace, placeOf, type Plan, type PileSpec } from '../definition/plan';
import { tightened } from './deduce';
import { cardsIn, type Memory, type Stretch } from './memory';

/** A `KnownPile`, without the types that an author sees. */
export interface Knowledge {
  readonly place: AnyPlace;
  readonly isSeen: boolean;
  readonly cards: readonly (AnyCard | null)[];
  readonly certain: readonly AnyCard[];
  readonly possible: readonly AnyCard[];
}

/** Rules of thumb ask about the same piles for each move, so the answers are kept. */
const answers = /* @__PURE__ */ new WeakMap<Memory, { tight: Memory; piles: Knowledge[] }>();

/** What a viewer knows of one pile. `cards` is read only if they see it. */
export function knowledgeOf(
  { pack, allPiles }: Plan,
  memory: Memory,
  pile: number,
  cards: readonly (AnyCard | null)[],
): Knowledge {
  const place = placeOf(allPiles[pile] as PileSpec);
  if (!memory[pile]) {
    const certain = inDeckOrder([...cards] as AnyCard[]);
    const possible = [...new Set(certain)];
    return deepFreeze({ place, isSeen: true, cards: [...cards], certain, possible });
  }
  const known = answers.get(memory) ?? { tight: tightened(memory), piles: [] };
  answers.set(memory, known);
  return (known.piles[pile] ??= deepFreeze({ place, ...deduce(pack, known.tight, pile) }));
}

function deduce(pack: Pack, tight: Memory, pile: number): Omit<Knowledge, 'place'> {
  const stretches = tight[pile] as readonly Stretch[];
  const cards: (AnyCard | null)[] = [];
  for (const stretch of stretches) {
    const first = cardsOf(pack, firstOf(stretch.cards))[0] as AnyCard;
    const only = stretch.cards & ~pack.copiesOf(first) ? null : first;
    for (let count = 0; count < stretch.size; count++) cards.push(only);
  }
  const here = cardsIn(stretches);
  const elsewhere = tight.reduce(
    (all, others, at) => (others && at !== pile ? all | cardsIn(others) : all),
    0n,
  );
  const confined = cardsOf(pack, here & ~elsewhere);
  // Which copy lies in a known position may be open, so those are counted too.
  const placed = cards.filter((card) => card !== null);
  const certain = inDeckOrder([...confined, ...cardsLeftBy(confined, placed)]);
  const possible = [...new Set(cardsOf(pack, here))];
  return { isSeen: false, cards, certain, possible };
}
