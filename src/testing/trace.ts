import type { AnyCard } from '../cards/card';
import type { Plan } from '../define/definition/plan';
import { type Entry, noticesOf } from '../define/ledger/entries';
import { type Journal, memoryAt } from '../define/ledger/journal';
import type { Step, Taken } from './step';
import { type Lists, type Piece, piecesOf, type Scene, sceneOf, type Swap } from './swaps';

/** The cards of a step, followed from its start to its end for one viewer. */
export interface Trace {
  /** One leg starts with the step, and one with each shuffle, which hides even cards that were known. */
  readonly legs: readonly [Leg, ...Leg[]];
  /** The order in which each shuffle of the step leaves its pile. */
  readonly shuffles: Lists<Piece>;
  readonly moved: ReadonlySet<Piece>;
}

/** A leg ends with the step or at a `gather`, whose order owes nothing to where the cards lay. */
export interface Leg {
  readonly before: Scene;
  readonly after: Scene;
  /** The first of the step's shuffles that a swap in this leg carries through. */
  readonly firstShuffle: number;
  /** Whether it starts with every card in the stack. */
  readonly isDealt: boolean;
  /** A quick test of `allows`, for one swap. */
  readonly mayAllow: (swap: Swap) => boolean;
  /** Whether the memory allows swaps before and after, and no event between shows or denies them. */
  allows(swaps: readonly Swap[]): boolean;
}

/** A leg that has not ended, with what the viewer has been told in it. */
interface OpenLeg extends Pick<Leg, 'before' | 'firstShuffle' | 'isDealt'> {
  readonly shown: Set<AnyCard | null>;
  readonly claims: { readonly held: readonly Piece[]; readonly lacking: readonly AnyCard[] }[];
}

/** Gives `undefined` if the ledger has lost track, as when a pile is changed by hand. */
export function traceOf(plan: Plan, step: Step, taken: Taken, viewer: string): Trace | undefined {
  let journal = taken.position.ledger.audit();
  const later: Journal[] = [];
  for (; journal.last; journal = journal.last.earlier) later.push(journal);
  if (journal.opening.piles.join('/') !== step.piles.join('/')) return undefined;
  const shuffles: Piece[][] = [];
  const moved = new Set<Piece>();
  const legs: Leg[] = [];
  const open: OpenLeg[] = [];
  let piles = piecesOf(step.piles);

  function sceneNow(): Scene {
    const pieces = piles.map((pile) => [...pile]);
    return sceneOf(plan, pieces, memoryAt(plan, journal, viewer), viewer);
  }
  function openLeg(before: Scene, isDealt: boolean): void {
    open.push({ before, isDealt, firstShuffle: shuffles.length, shown: new Set(), claims: [] });
  }
  function closeLegs(): void {
    const after = sceneNow();
    legs.push(...open.splice(0).map((leg) => closed(leg, after)));
  }

  openLeg(sceneNow(), !step.state);
  for (const next of later.reverse()) {
    const { entry } = next.last as NonNullable<Journal['last']>;
    if (isGathering(entry)) {
      closeLegs();
      piles = piecesOf(plan.allPiles.map((_, pile) => (pile === 0 ? plan.pack.cards : [])));
    }
    journal = next;
    const pieces = follow(piles, entry);
    const notices = noticesOf(plan, entry, viewer);
    for (const { shown, claims } of open) {
      for (const notice of notices) if ('card' in notice) shown.add(notice.card);
      if (entry.type === 'cards-lacking') claims.push({ held: pieces, lacking: entry.cards });
    }
    if (entry.type === 'card-moved') for (const piece of pieces) moved.add(piece);
    if (entry.type === 'shuffled') {
      openLeg({ ...sceneNow(), unseen: pieces }, isGathering(entry));
      shuffles.push(pieces);
    }
  }
  closeLegs();
  return { legs: legs as [Leg, ...Leg[]], shuffles, moved };
}

function closed({ shown, claims, ...leg }: OpenLeg, after: Scene): Leg {
  const { before } = leg;
  const bars = (one: Piece, other: Piece): boolean =>
    shown.has(one.card) ||
    claims.some(({ held, lacking }) => held.includes(one) && lacking.includes(other.card));
  const mayAllow = (swap: Swap): boolean =>
    before.mayAllow(swap) && after.mayAllow(swap) && !bars(...swap) && !bars(swap[1], swap[0]);
  return {
    ...leg,
    after,
    mayAllow,
    allows: (swaps) => swaps.every(mayAllow) && before.allows(swaps) && after.allows(swaps),
  };
}

function isGathering(entry: Entry): boolean {
  return entry.type === 'shuffled' && entry.isGathering === true;
}

/** Gives the pieces that an entry moves, or else those of its pile as it leaves them. */
function follow(piles: Piece[][], entry: Entry): Piece[] {
  const lift = (pile: number, position: number): Piece[] => piles[pile]?.splice(position, 1) ?? [];
  if (entry.type === 'card-moved') {
    return entry.cards.flatMap(({ pile, position }) => {
      const lifted = lift(pile, position);
      piles[entry.to]?.push(...lifted);
      return lifted;
    });
  }
  if (entry.type === 'shuffled') {
    const { pile, order } = entry;
    const find = (card: AnyCard): number =>
      piles[pile]?.findIndex((each) => each.card === card) ?? 0;
    piles[pile] = order.flatMap((card) => lift(pile, find(card)));
  }
  return 'pile' in entry ? [...(piles[entry.pile] ?? [])] : [];
}
