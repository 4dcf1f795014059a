import { type AnyCard, isAnyCard } from '../../cards/card';
import { fail } from '../../input/rules-error';
import { show } from '../../input/untrusted';
import { countOf } from '../definition/pack';
import { misuse, type Plan } from '../definition/plan';
import { Choices } from './choices';
import type { Entry, Shown, Taken } from './entries';
import { type Journal, openJournal, type StoredMemories, withEntry } from './journal';

type Lists = readonly (readonly AnyCard[])[];

/**
 * Where each card of a defined game is, and what each viewer knows of it: the only code that moves a
 * card. A pile is its number among the plan's `allPiles`. Each change gives its entry, unless `forget`
 * has been called.
 */
export class Ledger {
  /** The pile in which a card is looked for first. */
  likely = 0;
  private choices: Choices | undefined;
  /** Whether a call met cards that had been moved by hand, even if they were then put back. */
  private isSpoiled = false;

  private constructor(
    private readonly plan: Plan,
    /** The lists that the author's table shows. */
    readonly piles: readonly AnyCard[][],
    private journal: Journal | undefined,
    /** The piles as the entries, once there are any, leave them. Plain JavaScript can change the others. */
    private booked: readonly AnyCard[][] | undefined,
  ) {}

  /** `piles` must not change afterwards. Whoever has no stored memory starts with a blank one. */
  static open(plan: Plan, piles: Lists, memories: StoredMemories = []): Ledger {
    return new Ledger(plan, copyOf(piles), openJournal(piles, memories), undefined);
  }

  copy(): Ledger {
    return new Ledger(
      this.plan,
      copyOf(this.piles),
      this.journal,
      this.booked && copyOf(this.booked),
    );
  }

  /** The number of one of these very lists, or -1. */
  numberOf(pile: unknown): number {
    const { piles } = this;
    for (let at = 0; at < piles.length; at++) if (piles[at] === pile) return at;
    return -1;
  }

  /** Stops keeping a journal, for speed, and leaves every memory blank. */
  forget(): void {
    this.journal = undefined;
  }

  /** The journal. It starts afresh if a pile was changed by hand, so that no memory is ever wrong. */
  audit(): Journal {
    const { journal } = this;
    const isBooked = (_: unknown, pile: number): boolean => this.isBooked(pile);
    if (journal && !this.isSpoiled && this.piles.every(isBooked)) return journal;
    const all = ([] as AnyCard[]).concat(...this.piles).sort();
    if (!isSame(all, [...this.plan.pack.cards].sort())) changedByHand();
    this.booked = undefined;
    this.isSpoiled = false;
    return (this.journal = openJournal(copyOf(this.piles), []));
  }

  /** Until `endChoices`, these cards are what each player's simultaneous action named. */
  beginChoices(named: ReadonlyMap<string, AnyCard[]>): void {
    this.choices = new Choices(this.plan.allPiles, this.piles, named);
    this.enter({ type: 'actions-chosen' });
  }

  endChoices(): void {
    this.choices = undefined;
  }

  /** Moves a card or a list by name, in order, each from `from` or else from wherever it lies. */
  move(cards: unknown, to: number, from?: number): Entry | undefined {
    const taken: Taken[] | undefined = this.journal && [];
    if (!Array.isArray(cards)) this.moveOne(cards as AnyCard, to, from, taken);
    else for (const card of cards) this.moveOne(card as AnyCard, to, from, taken);
    return this.finishMove(taken, to, false);
  }

  /** Moves up to `count` cards, one at a time, from one end of a pile. */
  deal(from: number, end: 'top' | 'bottom', count: number, to: number): Entry | undefined {
    const source = this.piles[from] as AnyCard[];
    const taken: Taken[] | undefined = this.journal && [];
    for (let left = Math.min(count, source.length); left > 0; left--) {
      const position = end === 'top' ? source.length - 1 : 0;
      taken?.push({ card: source[position] as AnyCard, pile: from, position, isChosen: false });
      this.transfer(from, position, to);
    }
    return this.finishMove(taken, to, true);
  }

  /** Puts a pile's cards into this order. */
  shuffle(pile: number, order: readonly AnyCard[]): Entry | undefined {
    this.compare(pile);
    (this.piles[pile] as AnyCard[]).splice(0, order.length, ...order);
    this.choices?.noteShuffled(pile);
    return this.enter({ type: 'shuffled', pile, order });
  }

  /** Takes every card into the stack, in this order. */
  gather(order: readonly AnyCard[]): Entry | undefined {
    gatherInto(this.piles, order);
    for (const pile of this.piles.keys()) this.choices?.noteShuffled(pile);
    return this.enter({ type: 'shuffled', pile: 0, order, isGathering: true });
  }

  /** Shows cards by name. Of equal ones, the topmost are meant. */
  reveal(cards: readonly unknown[], to: string[] | null, from?: number): Entry | undefined {
    const shown: Shown[] = [];
    for (const card of cards as readonly AnyCard[]) {
      const pile = this.find(card, 'reveal', from);
      this.compare(pile);
      const equals = shown.filter((each) => each.card === card && each.pile === pile);
      const below = this.piles[pile]?.slice(0, equals[equals.length - 1]?.position);
      const position = below?.lastIndexOf(card) ?? -1;
      if (position >= 0) shown.push({ card, pile, position, copy: equals.length + 1 });
      else if (countOf(this.plan.pack, card) > 1)
        misuse('table.reveal lists a card more often than its pile has it');
    }
    return this.enter({ type: 'card-revealed', cards: shown, to });
  }

  /** Tells everyone that a pile has no card that passes a test. */
  lacks(pile: number, isLacking: (card: AnyCard) => unknown): Entry | undefined {
    const held = (this.piles[pile] as AnyCard[]).some((card) => isLacking(card));
    // The card is not named, since this message may reach any player.
    if (held)
      misuse(`table.lacks is false: "${this.plan.allPiles[pile]?.pile ?? ''}" holds such a card`);
    if (!this.journal) return undefined;
    this.compare(pile);
    const cards = this.plan.pack.kinds.filter((card) => isLacking(card));
    return cards.length > 0 ? this.enter({ type: 'cards-lacking', pile, cards }) : undefined;
  }

  private moveOne(card: AnyCard, to: number, from?: number, taken?: Taken[]): void {
    let pile = from ?? this.likely;
    let position = topmost(this.piles[pile] as AnyCard[], card);
    if (position < 0) {
      pile = this.find(card, 'move', from);
      position = topmost(this.piles[pile] as AnyCard[], card);
    }
    const chosen = this.choices?.claim(card, pile);
    taken?.push({ card, pile, position: chosen ?? position, isChosen: chosen !== undefined });
    this.transfer(pile, chosen ?? position, to);
  }

  private find(card: AnyCard, call: string, from: number | undefined): number {
    const { piles } = this;
    if (from !== undefined)
      return topmost(piles[from] as AnyCard[], card) >= 0 ? from : notIn('that pile', call, card);
    // The stack is the longest pile and the least likely, so it comes last.
    for (let pile = piles.length - 1; pile >= 0; pile--) {
      if (topmost(piles[pile] as AnyCard[], card) >= 0) return (this.likely = pile);
    }
    return notIn('this game', call, card);
  }

  private transfer(from: number, position: number, to: number): void {
    shift(this.piles, from, position, to);
    this.choices?.noteTaken(from, position);
  }

  private finishMove(
    cards: Taken[] | undefined,
    to: number,
    isByPosition: boolean,
  ): Entry | undefined {
    if (cards?.length === 0) return undefined;
    this.choices?.noteGrown(to);
    return cards && this.enter({ type: 'card-moved', cards, to, isByPosition });
  }

  private compare(pile: number): void {
    this.isSpoiled ||= !this.isBooked(pile);
  }

  private isBooked(pile: number): boolean {
    const booked = (this.booked ?? this.journal?.opening.piles)?.[pile];
    return booked !== undefined && isSame(this.piles[pile] as AnyCard[], booked);
  }

  private enter(entry: Entry): Entry | undefined {
    if (!this.journal) return undefined;
    this.journal = withEntry(this.journal, entry);
    const booked = (this.booked ??= copyOf(this.journal.opening.piles));
    if (entry.type === 'card-moved') {
      for (const { card, pile, position } of entry.cards) {
        this.isSpoiled ||= booked[pile]?.[position] !== card;
        shift(booked, pile, position, entry.to);
      }
    } else if (entry.type === 'shuffled' && entry.isGathering) {
      gatherInto(booked, entry.order);
    } else if (entry.type === 'shuffled') {
      const pile = booked[entry.pile] as AnyCard[];
      pile.splice(0, pile.length, ...entry.order);
    }
    return entry;
  }
}

export function changedByHand(): never {
  const cure = 'cards move only by table.move, table.draw and table.shuffle';
  return misuse(`a pile was changed by hand; ${cure}`, 'changed-by-hand');
}

function notIn(where: string, call: string, card: unknown): never {
  const message = `table.${call} needs a card of ${where}; found ${show(card)}`;
  return fail('invalid-definition', message, isAnyCard(card) ? { card } : undefined);
}

function gatherInto(piles: readonly AnyCard[][], order: readonly AnyCard[]): void {
  for (const pile of piles) pile.length = 0;
  piles[0]?.push(...order);
}

// The next two are several times as fast as `lastIndexOf` and `splice` on a list as short as a hand.

function topmost(pile: readonly AnyCard[], card: AnyCard): number {
  let position = pile.length - 1;
  while (position >= 0 && pile[position] !== card) position--;
  return position;
}

function shift(piles: readonly AnyCard[][], from: number, position: number, to: number): void {
  const source = piles[from] as AnyCard[];
  const card = source[position] as AnyCard;
  for (let at = position + 1; at < source.length; at++) source[at - 1] = source[at] as AnyCard;
  source.pop();
  (piles[to] as AnyCard[]).push(card);
}

const noCards = /* @__PURE__ */ (['AS'] as AnyCard[]).slice(1);

function copyOf(piles: Lists): AnyCard[][] {
  // An empty literal would start as a list of numbers, and the rules would meet two kinds of list.
  return piles.map((pile) => (pile.length > 0 ? [...pile] : noCards.slice()));
}

function isSame(one: readonly AnyCard[], other: readonly AnyCard[]): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}
