import type { AnyCard } from '../cards/card';
import { shuffled } from '../cards/deck';
import type { Random } from '../cards/random';
import { pausesAt, type Steps } from '../core/steps';
import type { GameTypes, GameAction, Setup } from '../core/types';
import { isSameJson } from '../input/json';
import { isRulesError } from '../input/rules-error';
import type { AnyAction, Plan } from './definition/plan';
import type { Entry } from './ledger/entries';
import type { Journal } from './ledger/journal';
import { apply, dealAnyway } from './play';
import type { DefinedPosition } from './position';
import { isListed, playersToAct } from './turns';

// Follows each piece of card through a game's journal. A piece is known by its place in the deck,
// which tells equal cards apart.

/** The pieces in each pile, from the bottom up. */
export type Pieces = readonly (readonly number[])[];

export interface Tracker {
  /** Decides which of some equal cards a shuffle has put where, since nothing records that. */
  readonly random?: Random;
  /** Called before each action. */
  onAction?(action: AnyAction, index: number, piles: Pieces, position: DefinedPosition): void;
  /** Called after each action's entries. */
  afterAction?(action: AnyAction, position: DefinedPosition): void;
  /**
   * An entry's `pieces` are those that it moves or shows, or else those of its pile, in the order in
   * which it leaves them. For a shuffle, `piles` still has the order before it.
   */
  onEntry?(entry: Entry, pieces: readonly number[], piles: Pieces): void;
}

export interface Trace {
  readonly position: DefinedPosition;
  readonly piles: Pieces;
}

/** The entries after `earlier`, in order. There is no telling, if a pile was changed by hand. */
export function entriesSince(journal: Journal, earlier?: Journal): Entry[] | undefined {
  const entries: Entry[] = [];
  let at = journal;
  for (; at !== earlier && at.last; at = at.last.earlier) entries.push(at.last.entry);
  return earlier && at !== earlier ? undefined : entries.reverse();
}

/** Whether the plan allows an action. It is far quicker than a refusal, which must be explained. */
export function isLegal(plan: Plan, position: DefinedPosition, action: AnyAction): boolean {
  const isActive = !position.outcome && playersToAct(plan, position).includes(action.player);
  return isActive && isListed(plan, position, action);
}

/** Plays a game, unless the plan refuses it or the journal does not hold all of it. */
export function* trace(
  plan: Plan,
  setup: Setup<GameTypes>,
  actions: readonly GameAction[],
  tracker: Tracker = {},
): Steps<Trace | undefined> {
  const { deck } = setup;
  const piles = plan.allPiles.map((_, pile) => (pile === 0 ? [...deck.keys()].reverse() : []));
  const follow = (entries: readonly Entry[] | undefined): boolean => {
    for (const entry of entries ?? []) followEntry(deck, piles, entry, tracker);
    return entries !== undefined;
  };
  try {
    const position = dealAnyway(plan, setup);
    let journal = position.ledger.audit();
    if (!isSameJson(journal.opening.piles[0], [...deck].reverse())) return undefined;
    follow(entriesSince(journal));
    for (const [index, action] of (actions as readonly AnyAction[]).entries()) {
      if (pausesAt(index)) yield;
      if (!isLegal(plan, position, action)) return undefined;
      tracker.onAction?.(action, index, piles, position);
      apply(plan, position, action);
      const earlier = journal;
      journal = position.ledger.audit();
      if (!follow(entriesSince(journal, earlier))) return undefined;
      tracker.afterAction?.(action, position);
    }
    return { position, piles };
  } catch (error) {
    if (isRulesError(error)) return undefined;
    throw error;
  }
}

function followEntry(
  deck: readonly AnyCard[],
  piles: number[][],
  entry: Entry,
  tracker: Tracker,
): void {
  const at = (pile: number): number[] => piles[pile] as number[];
  if (entry.type === 'card-moved') {
    const pieces = entry.cards.map(({ pile, position }) => {
      const piece = at(pile).splice(position, 1)[0] as number;
      at(entry.to).push(piece);
      return piece;
    });
    tracker.onEntry?.(entry, pieces, piles);
  } else if (entry.type === 'shuffled') {
    if (entry.isGathering) piles[entry.pile] = piles.flatMap((pile) => pile.splice(0));
    const copies = new Map<AnyCard | undefined, number[]>();
    for (const piece of at(entry.pile)) {
      const equals = copies.get(deck[piece]);
      if (equals) equals.push(piece);
      else copies.set(deck[piece], [piece]);
    }
    const { random } = tracker;
    if (random) for (const [card, equals] of copies) copies.set(card, shuffled(equals, random));
    const pieces = entry.order.map((card) => copies.get(card)?.pop() as number);
    tracker.onEntry?.(entry, pieces, piles);
    piles[entry.pile] = [...pieces];
  } else if (entry.type === 'card-revealed') {
    const pieces = entry.cards.map(({ pile, position }) => at(pile)[position] as number);
    tracker.onEntry?.(entry, pieces, piles);
  } else if (entry.type === 'cards-lacking') tracker.onEntry?.(entry, at(entry.pile), piles);
}

/** Those of an entry's pieces that it shows to any of these viewers. */
export function piecesShown(
  { allPiles }: Plan,
  entry: Entry,
  pieces: readonly number[],
  viewers: readonly string[],
): readonly number[] {
  if (entry.type !== 'card-moved' && entry.type !== 'card-revealed') return [];
  const includesAny = (names: readonly string[] | undefined): boolean =>
    viewers.some((viewer) => names?.includes(viewer));
  const { to, cards } = entry;
  const showsAll = to === null || includesAny(typeof to === 'number' ? allPiles[to]?.seenBy : to);
  return showsAll
    ? pieces
    : pieces.filter((_, at) => includesAny(allPiles[cards[at]?.pile as number]?.seenBy));
}

/** The pieces in the piles that a viewer sees. */
export function piecesInSight({ allPiles }: Plan, piles: Pieces, viewer: string): number[] {
  return piles.flatMap((pieces, pile) => (allPiles[pile]?.seenBy.includes(viewer) ? pieces : []));
}
