import type { AnyCard } from '../cards/card';
import { cardsOtherThan } from '../cards/deck';
import type { Plan } from '../define/definition/plan';
import type { Knowledge } from '../define/ledger/knowledge';
import { wholeGroups } from '../define/words';
import { countOf, type Line, listLine, nameCards } from './page';

/** Nobody reads a longer list of cards, and a shoe would fill the page. */
const mostListed = 26;

/** What a viewer knows of one of `piles`, beyond what follows from the cards in sight. */
export function rememberedLines(plan: Plan, piles: readonly Knowledge[], pile: Knowledge): Line[] {
  const unseen = piles.filter(({ isSeen, cards }) => !isSeen && cards.length > 0);
  if (!unseen.includes(pile)) return [];
  // The order of a hand means nothing to a reader.
  const placed = pile.place.pile === 'hand' ? [] : pile.cards.filter((card) => card !== null);
  const isOnlyUnseen = unseen.length === 1;
  if (isOnlyUnseen && pile.cards.length === 1) return [];
  const held = isOnlyUnseen ? [] : without(pile.certain, placed);
  const lacked = pile.certain.length < pile.cards.length ? lackedBy(plan, unseen, pile) : [];
  return [
    ...(placed.length > 0 ? [listLine('    top last', nearTheTop(pile.cards))] : []),
    ...heldLines(pile, held),
    ...(lacked.length > 0 ? [listLine('    has no', lacked)] : []),
  ];
}

/** A long list is only counted. The stack's goes unsaid: it is whatever has not come out. */
function heldLines({ place }: Knowledge, held: readonly AnyCard[]): Line[] {
  if (held.length <= mostListed) return held.length > 0 ? [`    holds: ${nameCards(held)}`] : [];
  const isStack = place.pile === 'stack' && place.player === null;
  return isStack ? [] : [`    holds: ${countOf(held.length, 'known card')}`];
}

/** The order of a pile, or of its top if too much of it is known. */
function nearTheTop(cards: readonly (AnyCard | null)[]): string[] {
  const known = cards.flatMap((card, at) => (card ? [at] : []));
  if (known.length <= mostListed) return stretchesOf(cards);
  const below = known[known.length - mostListed / 2] as number;
  return [`${below} more`, ...stretchesOf(cards.slice(below))];
}

/** Takes away one copy for each of `taken`. */
function without(cards: readonly AnyCard[], taken: readonly AnyCard[]): AnyCard[] {
  const rest = [...cards];
  for (const card of taken) rest.splice(rest.indexOf(card), 1);
  return rest;
}

/** Known cards, and counts of the unknown ones between them. */
function stretchesOf(cards: readonly (AnyCard | null)[]): string[] {
  const stretches: (AnyCard | null)[][] = [];
  for (const card of cards) {
    const last = stretches[stretches.length - 1];
    if (last && (last[0] === null) === (card === null)) last.push(card);
    else stretches.push([card]);
  }
  return stretches.map((stretch) =>
    stretch[0] ? nameCards(stretch as AnyCard[]) : `${stretch.length} unknown`,
  );
}

/**
 * The suits and ranks that a pile lacks, though some of their cards are still at large. Single cards
 * are left out: after a reshuffle there are dozens.
 */
function lackedBy(plan: Plan, unseen: readonly Knowledge[], pile: Knowledge): string[] {
  const absent = cardsOtherThan(pile.possible, plan.pack.kinds);
  const atLarge = unseen.flatMap(({ certain, possible }) => cardsOtherThan(certain, possible));
  const telling = absent.filter((card) => atLarge.includes(card));
  return wholeGroups(plan, absent, telling).names;
}
