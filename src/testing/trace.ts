import type { AnyCard } from '../cards/card';
import { cardsNamedBy } from '../define/actions';
import type { Plan } from '../define/definition/plan';
import { type Entry, noticesOf } from '../define/ledger/entries';
import { type Journal, memoryAt } from '../define/ledger/journal';
import type { Step, Taken } from './step';
import { type Lists, type Piece, piecesOf, type Scene, sceneOf, type Swap } from './swaps';

/** The cards of a step, followed from its start to its end for one viewer. */
export interface Trace {
  /** A `gather` starts a new leg, with new pieces, since its order owes nothing to where they lay. */
  readonly legs: readonly [Leg, ...Leg[]];
  /** The order in which each shuffle of the step leaves its pile. */
  readonly shuffles: Lists<Piece>;
  readonly moved: ReadonlySet<Piece>;
}

export interface Leg {
  readonly before: Scene;
  readonly after: Scene;
  /** Whether the leg's events show either card, or say with `lacks` that they lie as they do. */
  shows(swap: Swap): boolean;
}

/** Gives `undefined` if the ledger has lost track, as when a pile is changed by hand. */
export function traceOf(plan: Plan, step: Step, taken: Taken, viewer: string): Trace | undefined {
  let start = taken.position.ledger.audit();
  const journals = [start];
  while (start.last) journals.push((start = start.last.earlier));
  if (start.opening.piles.join('/') !== step.piles.join('/')) return undefined;
  const shuffles: Piece[][] = [];
  const moved = new Set<Piece>();

  /** Uses up the journals as far as the next `gather`. */
  function nextLeg(first: Lists<Piece>, named: readonly AnyCard[]): Leg {
    let journal = journals.pop() as Journal;
    const before = sceneOf(plan, first, memoryAt(plan, journal, viewer), viewer);
    const piles = first.map((pile) => [...pile]);
    const shown = new Set<AnyCard | null>(named);
    const claims: { held: readonly Piece[]; lacking: readonly AnyCard[] }[] = [];
    for (let entry = nextEntry(); entry && !isGathering(entry); entry = nextEntry()) {
      journal = journals.pop() as Journal;
      for (const notice of noticesOf(plan, entry, viewer)) {
        if ('card' in notice) shown.add(notice.card);
      }
      const pieces = follow(piles, entry);
      if (entry.type === 'cards-lacking') claims.push({ held: pieces, lacking: entry.cards });
      if (entry.type === 'shuffled') shuffles.push(pieces);
      if (entry.type === 'card-moved') for (const piece of pieces) moved.add(piece);
    }
    const bars = (one: Piece, other: Piece): boolean =>
      shown.has(one.card) ||
      claims.some(({ held, lacking }) => held.includes(one) && lacking.includes(other.card));
    return {
      before,
      after: sceneOf(plan, piles, memoryAt(plan, journal, viewer), viewer),
      shows: ([one, other]) => bars(one, other) || bars(other, one),
    };
  }
  const nextEntry = (): Entry | undefined => journals[journals.length - 1]?.last?.entry;

  const own = step.actions.filter(({ player }) => player === viewer);
  const named = own.flatMap((action) => cardsNamedBy(plan, action));
  const legs: [Leg, ...Leg[]] = [nextLeg(piecesOf(step.piles), named)];
  for (let entry = nextEntry(); entry?.type === 'shuffled'; entry = nextEntry()) {
    const { order } = entry;
    const gathered = piecesOf(plan.spots.map((_, pile) => (pile === 0 ? order : [])));
    shuffles.push(gathered[0] as Piece[]);
    legs.push(nextLeg(gathered, []));
  }
  return { legs, shuffles, moved };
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
