import type { AnyCard } from '../cards/card';
import { cardsNamedBy } from '../define/actions';
import type { Plan } from '../define/definition/plan';
import { type Entry, noticesOf } from '../define/ledger/entries';
import { type Journal, memoryAt } from '../define/ledger/journal';
import type { Step, Taken } from './step';
import { type Piece, piecesOf, type Scene, sceneOf, type Swap } from './swaps';

/** The cards of a step, followed from its start to its end for one viewer. */
export interface Trace {
  readonly before: Scene;
  readonly after: Scene;
  /** Whether the step's events show either card, or say with `lacks` that they lie as they do. */
  shows(swap: Swap): boolean;
}

/** Gives `undefined` if the ledger has lost track, as when a pile is changed by hand. */
export function traceOf(plan: Plan, step: Step, taken: Taken, viewer: string): Trace | undefined {
  const end = taken.position.ledger.audit();
  const entries: Entry[] = [];
  let start: Journal = end;
  for (; start.last; start = start.last.earlier) entries.unshift(start.last.entry);
  if (start.opening.piles.join('/') !== step.piles.join('/')) return undefined;

  const first = piecesOf(step.piles);
  const piles = first.map((pile) => [...pile]);
  const own = step.actions.filter(({ player }) => player === viewer);
  const shown = new Set<AnyCard | null>(own.flatMap((action) => cardsNamedBy(plan, action)));
  const claims: { held: readonly Piece[]; lacking: readonly AnyCard[] }[] = [];
  for (const entry of entries) {
    for (const notice of noticesOf(plan, entry, viewer)) {
      if ('card' in notice) shown.add(notice.card);
    }
    if (entry.type === 'cards-lacking') {
      claims.push({ held: [...(piles[entry.pile] ?? [])], lacking: entry.cards });
    }
    follow(piles, entry);
  }
  const bars = (one: Piece, other: Piece): boolean =>
    shown.has(one.card) ||
    claims.some(({ held, lacking }) => held.includes(one) && lacking.includes(other.card));
  return {
    before: sceneOf(plan, first, memoryAt(plan, start, viewer), viewer),
    after: sceneOf(plan, piles, memoryAt(plan, end, viewer), viewer),
    shows: ([one, other]) => bars(one, other) || bars(other, one),
  };
}

function follow(piles: Piece[][], entry: Entry): void {
  const lift = (pile: number, position: number): Piece[] => piles[pile]?.splice(position, 1) ?? [];
  if (entry.type === 'card-moved') {
    for (const { pile, position } of entry.cards) piles[entry.to]?.push(...lift(pile, position));
  } else if (entry.type === 'shuffled') {
    const { pile, order } = entry;
    const find = (card: AnyCard): number =>
      piles[pile]?.findIndex((each) => each.card === card) ?? 0;
    piles[pile] = order.flatMap((card) => lift(pile, find(card)));
  }
}
