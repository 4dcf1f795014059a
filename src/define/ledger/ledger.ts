import { type AnyCard, isAnyCard } from '../../cards/card';
import { fail } from '../../input/rules-error';
import { show } from '../../input/untrusted';
import { countOf } from '../definition/pack';
import { misuse, type Plan } from '../definition/plan';
import { type Audit, firstAudit, hasSameCards, nextAudit } from './audit';
import { Choices } from './choices';
import type { Entry, Shown, Taken } from './entries';
import { type Journal, openJournal, type StoredMemories, withEntry } from './journal';
import { copyOf, type Lists, shift, topmost } from './lists';

/**
 * Where each card of a defined game is, and what each viewer knows of it: the only code that moves a
 * card. A pile is its number among the plan's `allPiles`. Each change gives its entry, unless `forget`
 * has been called.
 */
export class Ledger {
  /** The pile in which a card is looked for first. */
  likely = 0;
  private choices: Choices | undefined;

  private constructor(
    private readonly plan: Plan,
    /** The lists that the author's table shows. */
    readonly piles: readonly AnyCard[][],
    private journal: Journal | undefined,
    /** The latest audit. Most simulated games never have one. */
    private audited: Audit | undefined,
  ) {}

  /** `piles` must not change afterwards. Whoever has no stored memory starts with a blank one. */
  static open(plan: Plan, piles: Lists, memories: StoredMemories = []): Ledger {
    return new Ledger(plan, copyOf(piles), openJournal(piles, memories), undefined);
  }

  copy(): Ledger {
    return new Ledger(this.plan, copyOf(this.piles), this.journal, this.audited);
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
    const { journal, piles, plan } = this;
    if (journal) {
      this.audited = nextAudit(
        this.audited ?? firstAudit(copyOf(journal.opening.piles)),
        journal,
        piles,
      );
      if (this.audited) return journal;
    }
    this.journal = undefined;
    if (!hasSameCards(([] as AnyCard[]).concat(...piles), plan.pack.cards)) changedByHand();
    this.audited = firstAudit(copyOf(piles), []);
    return (this.journal = openJournal(this.audited.piles, []));
  }

  // The next three must follow an audit.

  /** A frozen copy of a pile, which views may share. */
  frozen(pile: number): readonly AnyCard[] {
    const { frozen, piles } = this.audited as Audit;
    return (frozen[pile] ??= Object.freeze((piles[pile] as AnyCard[]).slice()));
  }

  /** Whether no card has entered, left or moved within a pile since it was opened or restarted. */
  isUntouched(pile: number): boolean {
    const { opened, piles } = this.audited as Audit;
    return piles[pile] === opened[pile];
  }

  /** Drops the entries so far, once the memories that they leave have been stored. */
  restart(stored: StoredMemories): void {
    const { piles } = this.audited as Audit;
    this.journal = openJournal(piles, stored, this.journal?.memories);
    this.audited = firstAudit(piles);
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
    (this.piles[pile] as AnyCard[]).splice(0, order.length, ...order);
    this.choices?.noteShuffled(pile);
    return this.enter({ type: 'shuffled', pile, order });
  }

  /** Takes every card into the stack, in this order. */
  gather(order: readonly AnyCard[]): Entry | undefined {
    for (const pile of this.piles) pile.length = 0;
    this.piles[0]?.push(...order);
    for (const pile of this.piles.keys()) this.choices?.noteShuffled(pile);
    return this.enter({ type: 'shuffled', pile: 0, order, isGathering: true });
  }

  /** Shows cards by name. Of equal ones, the topmost are meant. */
  reveal(cards: readonly unknown[], to: string[] | null, from?: number): Entry | undefined {
    const shown: Shown[] = [];
    for (const card of cards as readonly AnyCard[]) {
      const pile = this.find(card, 'reveal', from);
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
    shift(this.piles[from] as AnyCard[], position, this.piles[to] as AnyCard[]);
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

  private enter(entry: Entry): Entry | undefined {
    if (!this.journal) return undefined;
    this.journal = withEntry(this.journal, entry);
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
