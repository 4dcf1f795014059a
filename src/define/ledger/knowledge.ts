import type { AnyCard } from '../../cards/card';
import { inDeckOrder } from '../../cards/deck';
import { deepFreeze } from '../../core/freeze';
import { cardsOf, type Pack } from '../definition/pack';
import { type AnyPlace, placeOf, type Plan, type Spot } from '../definition/plan';
import { tightened } from './deduce';
import { cardsIn, type Memory, type Run } from './memory';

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
  { pack, spots }: Plan,
  memory: Memory,
  pile: number,
  cards: readonly (AnyCard | null)[],
): Knowledge {
  const place = placeOf(spots[pile] as Spot);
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
  const runs = tight[pile] as readonly Run[];
  const cards = runs.flatMap((run) => {
    const [only, ...others] = new Set(cardsOf(pack, run.cards));
    return Array<AnyCard | null>(run.size).fill(others.length === 0 ? (only as AnyCard) : null);
  });
  const here = cardsIn(runs);
  const elsewhere = cardsIn(tight.flatMap((others, at) => (at === pile ? [] : (others ?? []))));
  const confined = cardsOf(pack, here & ~elsewhere);
  const possible = [...new Set(cardsOf(pack, here))];
  // Which copy lies in a known position may be open, so those are counted too.
  const certain = possible.flatMap((card) => {
    const counts = [confined, cards].map((list) => list.filter((each) => each === card).length);
    return Array<AnyCard>(Math.max(...counts)).fill(card);
  });
  return { isSeen: false, cards, certain, possible };
}
