import type { AnyCard } from '../cards/card';
import { shuffled } from '../cards/deck';
import type { Random } from '../cards/random';
import { asHeld, isCardList } from '../define/actions';
import { type AnyAction, arrange, type Plan, type PileSpec } from '../define/definition/plan';
import type { CardSet } from '../define/definition/pack';
import { memoryAt } from '../define/ledger/journal';
import type { Memory } from '../define/ledger/memory';
import { fits, writeMemory } from '../define/ledger/memory-text';
import { open } from '../define/open';
import type { Stored } from '../define/position';
import { pilesIn } from '../define/view';

// Two cards of a defined game change places, to show what rests on where they lie.

export type Lists<Item = AnyCard> = readonly (readonly Item[])[];

/** One card of the pack. Equal cards are different pieces. */
export interface Piece {
  readonly card: AnyCard;
}

export type Swap = readonly [Piece, Piece];

/** Where the pieces lie, and what one viewer remembers of that. */
export interface Scene {
  readonly pieces: Lists<Piece>;
  /** The pieces that the viewer does not see. */
  readonly unseen: readonly Piece[];
  /** A quick test of `allows`, which it may pass wrongly where cards repeat. */
  mayAllow(swap: Swap): boolean;
  /** Whether the memory allows all these swaps at once. */
  allows(swaps: readonly Swap[]): boolean;
}

export function piecesOf(piles: Lists): Piece[][] {
  return piles.map((pile) => pile.map((card) => ({ card })));
}

export function sceneOf(plan: Plan, pieces: Lists<Piece>, memory: Memory, viewer: string): Scene {
  const mayBe = new Map<Piece, CardSet>();
  memory.forEach((runs, pile) => {
    const sets = runs?.flatMap(({ size, cards }) => Array<CardSet>(size).fill(cards));
    if (sets) pieces[pile]?.forEach((piece, position) => mayBe.set(piece, sets[position] ?? 0n));
  });
  const mayTake = (one: Piece, other: Piece): boolean =>
    ((mayBe.get(one) ?? 0n) & plan.pack.copiesOf(other.card)) !== 0n;
  const mayAllow = ([one, other]: Swap): boolean =>
    one.card !== other.card && mayTake(one, other) && mayTake(other, one);
  return {
    pieces,
    unseen: [...mayBe.keys()],
    mayAllow,
    allows: (swaps) =>
      swaps.every(mayAllow) && fits(plan, writeMemory(memory), viewer, pilesAfter(pieces, swaps)),
  };
}

export function sceneIn(plan: Plan, state: Stored, viewer: string): Scene {
  const { ledger } = open(plan, state);
  return sceneOf(plan, piecesOf(ledger.piles), memoryAt(plan, ledger.audit(), viewer), viewer);
}

export function pileOf(pieces: Lists<Piece>, piece: Piece): number {
  return pieces.findIndex((pile) => pile.includes(piece));
}

/** The swaps that a scene seems to allow a card, in random order, but those between piles first. */
export function swapsOf(scene: Scene, card: AnyCard, random: Random): Swap[] {
  const { pieces, unseen } = scene;
  const all = unseen
    .filter((piece) => piece.card === card)
    .flatMap((one) => unseen.map((other): Swap => [one, other]))
    .filter((swap) => scene.mayAllow(swap));
  const isNear = ([one, other]: Swap): number =>
    Number(pileOf(pieces, one) === pileOf(pieces, other));
  return shuffled(all, random).sort((a, b) => isNear(a) - isNear(b));
}

/** Swaps that a scene seems to allow and that pass a test. They share no piece, and leave few out. */
export function pairUp(scene: Scene, passes: (swap: Swap) => boolean, random: Random): Swap[] {
  const left = shuffled(scene.unseen, random);
  const swaps: Swap[] = [];
  while (left.length > 1) {
    const one = left.pop() as Piece;
    const at = left.findIndex((other) => scene.mayAllow([one, other]) && passes([one, other]));
    if (at >= 0) swaps.push([one, left.splice(at, 1)[0] as Piece]);
  }
  return swaps;
}

function partnersIn(swaps: readonly Swap[]): Map<Piece, Piece> {
  const partners = new Map<Piece, Piece>();
  for (const [one, other] of swaps) partners.set(one, other).set(other, one);
  return partners;
}

/** The cards of each pile, after swaps that share no piece. */
export function pilesAfter(pieces: Lists<Piece>, swaps: readonly Swap[]): AnyCard[][] {
  const partners = partnersIn(swaps);
  return pieces.map((pile) => pile.map((piece) => (partners.get(piece) ?? piece).card));
}

/**
 * An action that names, for each swapped piece that it meant, its partner. Its other fields stay. Of
 * equal cards it means one that its player sees: one that `moved`, or else the topmost.
 */
export function actionAfter(
  plan: Plan,
  action: AnyAction,
  pieces: Lists<Piece>,
  swaps: readonly Swap[],
  moved?: ReadonlySet<Piece>,
): AnyAction {
  const merit = (piece: Piece, { player, seenBy }: PileSpec): number =>
    (seenBy.includes(action.player) ? 4 : 0) +
    (moved?.has(piece) ? 2 : 0) +
    (player === action.player ? 1 : 0);
  const partners = partnersIn(swaps);
  const fields: Record<string, unknown> = { ...action };
  const meant = new Set<Piece>();

  function partnerOf(card: AnyCard): AnyCard {
    let best: { piece: Piece; merit: number } | undefined;
    for (const [pile, spec] of plan.allPiles.entries()) {
      for (const piece of pieces[pile] ?? []) {
        if (piece.card !== card) continue;
        // Two fields may name one card.
        const own = meant.has(piece) ? -1 : merit(piece, spec);
        if (!best || own >= best.merit) best = { piece, merit: own };
      }
    }
    if (best) meant.add(best.piece);
    return (best && partners.get(best.piece)?.card) ?? card;
  }

  for (const [name, kind] of plan.actions.get(action.type) ?? []) {
    if (kind === 'card') fields[name] = partnerOf(action[name] as AnyCard);
    if (isCardList(kind)) fields[name] = asHeld(kind, (action[name] as AnyCard[]).map(partnerOf));
  }
  return fields as AnyAction;
}

/** A state after swaps in its piles and waiting actions. Only the viewer's memory is kept. */
export function stateAfter(
  plan: Plan,
  state: Stored,
  { pieces }: Scene,
  swaps: readonly Swap[],
  viewer: string,
): Stored {
  const piles = pilesAfter(pieces, swaps);
  return {
    ...state,
    ...arrange(plan, (_, pile) => piles[pile] as AnyCard[]),
    waiting: state.waiting.map((action) => actionAfter(plan, action, pieces, swaps)),
    memory: plan.viewers.map((each, seat) => (each === viewer && state.memory?.[seat]) || null),
  };
}

/** Whether a memory, as a view has it, allows the cards of a state. */
export function allowsState(plan: Plan, memory: string, viewer: string, state: Stored): boolean {
  return fits(plan, memory, viewer, pilesIn(plan, state));
}
