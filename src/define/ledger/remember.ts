import type { AnyCard } from '../../cards/card';
import { bitsOf, cardsOf, type CardSet, firstOf, type Pack } from '../definition/pack';
import { tightened } from './deduce';
import type { MoveNotice, Notice, RevealNotice } from './entries';
import {
  cardsIn,
  type Memory,
  type Stretch,
  sizeOf,
  spareCopy,
  withCards,
  withPile,
} from './memory';

/** The stretches of an unseen pile from `start` up to, but not including, `end`. */
interface Span {
  readonly pile: number;
  readonly start: number;
  readonly end: number;
}

/** What a viewer knows once they have been told one more thing. */
export function remember(pack: Pack, memory: Memory, notice: Notice): Memory {
  if (notice.type === 'card-moved') return afterMove(pack, memory, notice);
  if (notice.type === 'actions-chosen') {
    return memory.map(
      (stretches) => stretches && stretches.map((stretch) => ({ ...stretch, old: undefined })),
    );
  }
  if (notice.type === 'cards-gathered') {
    const whole = { size: pack.cards.length, cards: pack.all, old: undefined };
    return memory.map((stretches, at) => stretches && (at === 0 ? [whole] : []));
  }
  const { pile } = notice;
  if (!memory[pile]) return memory;
  if (notice.type === 'shuffled') return blend(memory, wholePile(memory, pile));
  if (notice.type === 'card-revealed') return afterReveal(pack, memory, notice);
  const lacking = copiesOfAll(pack, notice.cards);
  return withCards(memory, (cards, at) => (at === pile ? cards & ~lacking : cards));
}

function afterMove(pack: Pack, memory: Memory, notice: MoveNotice): Memory {
  const { card, from, to, mixedWith } = notice;
  if (!memory[from] && !memory[to]) return memory;
  // The commonest notice, of a card played from a hand, is worth a short cut.
  if (card && !memory[to] && memory[from]?.length === 1 && !pack.hasEquals)
    return withoutCard(memory, from, pack.all ^ pack.copiesOf(card));
  const { rest, cards } = memory[from]
    ? takeOut(pack, memory, notice)
    : { rest: memory, cards: spareCopy(pack, memory, card as AnyCard) };
  const stretches = rest[to];
  if (!stretches) return rest;
  const top = stretches[stretches.length - 1];
  const landed =
    top?.cards === cards && top.old === 0n
      ? [...stretches.slice(0, -1), { size: top.size + 1, cards, old: 0n }]
      : [...stretches, { size: 1, cards, old: 0n }];
  const after = withPile(rest, to, landed);
  if (!mixedWith) return after;
  const size = sizeOf(landed);
  return blend(...isolate(after, to, Math.max(0, size - mixedWith - 1), size));
}

/** Once a card has come into sight from a pile of one stretch, only the `others` are left anywhere. */
function withoutCard(memory: Memory, from: number, others: CardSet): Memory {
  const after = memory.slice();
  for (let pile = 0; pile < memory.length; pile++) {
    const stretches = memory[pile];
    if (!stretches?.length) continue;
    const left: Stretch[] = [];
    for (const { size: before, cards, old } of stretches) {
      const size = pile === from ? before - 1 : before;
      if (size > 0) left.push({ size, cards: cards & others, old });
    }
    after[pile] = left;
  }
  return after;
}

/** The memory without a card that leaves an unseen pile, and what that card may be. */
function takeOut(pack: Pack, before: Memory, notice: MoveNotice): { rest: Memory; cards: CardSet } {
  const { card, from: pile, position } = notice;
  const copies = card ? pack.copiesOf(card) : pack.all;
  const span =
    position === undefined
      ? spanThatMayHold(before, pile, copies, notice.isChosen)
      : spanAt(before, pile, position);
  const { sure, copy } = card ? confine(before, span, copies) : { sure: before, copy: 0n };
  const memory = blend(sure, span);
  const stretches = (memory[pile] as readonly Stretch[]).slice();
  const { size, cards, old } = stretches[span.start] as Stretch;
  if (size === 1) stretches.splice(span.start, 1);
  else stretches[span.start] = { size: size - 1, cards: cards & ~copy, old };
  const taken = notice.isChosen && old ? cards & copiesOfAll(pack, cardsOf(pack, old)) : cards;
  return { rest: withPile(memory, pile, stretches), cards: card ? copy : taken };
}

function copiesOfAll(pack: Pack, cards: readonly AnyCard[]): CardSet {
  return cards.reduce((all, card) => all | pack.copiesOf(card), 0n);
}

function afterReveal(pack: Pack, before: Memory, notice: RevealNotice): Memory {
  const { card, pile, position, copy = 1 } = notice;
  if (!card) return before;
  const copies = pack.copiesOf(card);
  if (position !== undefined) {
    return confine(...isolate(before, pile, position, position + 1), copies).sure;
  }
  // Equal cards cannot be told apart, so this one may be a copy that is known to be there.
  const memory = firstOf(copies) === copies ? before : tightened(before);
  const unsure =
    copies & cardsIn(memory.flatMap((stretches, at) => (at === pile ? [] : (stretches ?? []))));
  const span = wholePile(memory, pile);
  const certain = copies & ~unsure & cardsIn(stretchesIn(memory, span));
  return bitsOf(certain).length >= copy ? memory : confine(memory, span, unsure).sure;
}

function wholePile(memory: Memory, pile: number): Span {
  return { pile, start: 0, end: memory[pile]?.length ?? 0 };
}

function isWithin(span: Span, pile: number, index: number): boolean {
  return pile === span.pile && index >= span.start && index < span.end;
}

function stretchesIn(memory: Memory, { pile, start, end }: Span): readonly Stretch[] {
  return (memory[pile] as readonly Stretch[]).slice(start, end);
}

/** From the lowest stretch that may hold one of these cards to the highest. */
function spanThatMayHold(memory: Memory, pile: number, cards: CardSet, isOld = false): Span {
  const stretches = memory[pile] as readonly Stretch[];
  if (stretches.length === 1) return { pile, start: 0, end: 1 };
  const may = stretches.map(
    (stretch) => (stretch.cards & cards) !== 0n && !(isOld && stretch.old === 0n),
  );
  return { pile, start: may.indexOf(true), end: may.lastIndexOf(true) + 1 };
}

/** The stretch that a position is in. */
function spanAt(memory: Memory, pile: number, position: number): Span {
  let top = 0;
  const start = (memory[pile] as readonly Stretch[]).findIndex(
    ({ size }) => (top += size) > position,
  );
  return { pile, start, end: start + 1 };
}

/** Cuts a pile's stretches so that the positions from `low` up to `high` have a span to themselves. */
function isolate(memory: Memory, pile: number, low: number, high: number): [Memory, Span] {
  const part = (from: number, to: number): Stretch[] => {
    const stretches: Stretch[] = [];
    let bottom = 0;
    for (const { size: whole, cards, old } of memory[pile] as readonly Stretch[]) {
      const size = Math.min(to, bottom + whole) - Math.max(from, bottom);
      if (size > 0) stretches.push({ size, cards, old });
      bottom += whole;
    }
    return stretches;
  };
  const [below, within] = [part(0, low), part(low, high)];
  const span = { pile, start: below.length, end: below.length + within.length };
  return [withPile(memory, pile, [...below, ...within, ...part(high, Infinity)]), span];
}

/** Forgets the order within a span, which becomes one stretch. */
function blend(before: Memory, span: Span): Memory {
  const { pile, start, end } = span;
  if (end - start <= 1) return before;
  const [first, ...others] = stretchesIn(before, span);
  // What could be worked out from the order must be, before it is lost.
  const memory = others.every(({ cards }) => cards === first?.cards) ? before : tightened(before);
  const stretches = [...(memory[pile] as readonly Stretch[])];
  const parts = stretches.slice(start, end);
  const old = parts.reduce((all, part) => all | (part.old ?? part.cards), 0n);
  stretches.splice(start, end - start, { size: sizeOf(parts), cards: cardsIn(parts), old });
  return withPile(memory, pile, stretches);
}

/** Learns that one of some equal cards lies in a span, and gives the bit that now stands for it. */
function confine(before: Memory, span: Span, copies: CardSet): { sure: Memory; copy: CardSet } {
  if (firstOf(copies) === copies) {
    const others = ~copies;
    const narrow = (cards: CardSet, pile: number, index: number): CardSet =>
      isWithin(span, pile, index) ? cards : cards & others;
    return { sure: withCards(before, narrow), copy: copies };
  }
  const memory = tightened(before);
  const candidates = copies & cardsIn(stretchesIn(memory, span));
  const copy = leastAtLarge(memory, span.pile, candidates);
  // If it was truly another copy, the two swap names, and that one may be wherever this one might.
  const others = candidates ^ copy;
  const confined = withCards(memory, (cards, pile, index) => {
    if (isWithin(span, pile, index)) return cards & others ? cards | copy : cards;
    return cards & copy ? (cards ^ copy) | others : cards;
  });
  return { sure: confined, copy };
}

/** Of some equal cards, the one with the fewest places to be outside a pile. */
function leastAtLarge(memory: Memory, pile: number, copies: CardSet): CardSet {
  const outside = memory.flatMap((stretches, at) => (at === pile ? [] : (stretches ?? [])));
  const each = bitsOf(copies).map((bit) => 1n << BigInt(bit));
  const places = each.map((copy) => sizeOf(outside.filter(({ cards }) => cards & copy)));
  return each[places.indexOf(Math.min(...places))] as CardSet;
}
