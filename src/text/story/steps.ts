import type { AnyCard } from '../../cards/card';
import { type AnyPlace, isPlace, type Plan, type PileSpec } from '../../define/definition/plan';
import { isAnnouncement } from '../../define/events';
import type { Worded } from './worded';

// A defined game's events, with cards that go or are shown together as one step.

export type Cards = (AnyCard | null)[];

export interface Moving {
  readonly kind: 'moving';
  readonly from: PileSpec;
  readonly to: PileSpec;
  readonly cards: Cards;
}

export interface Showing {
  readonly kind: 'showing';
  readonly places: [PileSpec, ...PileSpec[]];
  readonly to: readonly string[] | null;
  readonly cards: Cards;
}

export interface Saying extends Worded {
  readonly kind: 'saying';
  /** The library's type of event, or `'announcement'`. */
  readonly type: string;
}

export type Step = Moving | Showing | Saying;

export function isStack({ pile, player }: AnyPlace): boolean {
  return pile === 'stack' && player === null;
}

export function isHand({ pile, player }: AnyPlace): boolean {
  return pile === 'hand' && player !== null;
}

export function isOpen({ viewers }: Plan, { seenBy }: PileSpec): boolean {
  return seenBy.length === viewers.length;
}

export function isSameRow(one: PileSpec, other: PileSpec): boolean {
  return one.pile === other.pile && one.player === other.player;
}

/** Whether two cards on the table change places. */
export function isSwap(one: Step | undefined, other: Step | undefined): boolean {
  if (one?.kind !== 'moving' || other?.kind !== 'moving') return false;
  const isSingle = ({ cards, from }: Moving): boolean => cards.length === 1 && !isHand(from);
  return one.from === other.to && one.to === other.from && isSingle(one) && isSingle(other);
}

/** Whether a step is an event of this type, in the library's words. */
export function isPlain(step: Step | undefined, type: string): boolean {
  return step?.kind === 'saying' && step.type === type && !step.isAuthors;
}

/** The moves that follow one another from `start`, while they pass a test. */
export function movesFrom(
  steps: readonly Step[],
  start: number,
  passes: (move: Moving) => boolean = () => true,
): Moving[] {
  const moves: Moving[] = [];
  for (
    let step = steps[start];
    step?.kind === 'moving' && passes(step);
    step = steps[start + moves.length]
  ) {
    moves.push(step);
  }
  return moves;
}

/** It leaves out what only memory needs: what a pile lacks, and a move within one. */
export function stepsOf(plan: Plan, events: readonly Worded[]): Step[] {
  const pileAt = (place: unknown): PileSpec =>
    plan.allPiles.find((spec) => isPlace(spec, place as AnyPlace)) as PileSpec;
  const steps: Step[] = [];
  for (const worded of events) {
    const { event, isAuthors } = worded;
    const type = isAnnouncement(event) ? 'announcement' : event.type;
    const card = event.card as AnyCard | null;
    const before = steps[steps.length - 1];
    const last =
      before?.kind !== 'saying' && before?.cards.length !== plan.pack.cards.length
        ? before
        : undefined;
    if (isAuthors || !['card-moved', 'card-revealed', 'cards-lacking'].includes(type)) {
      steps.push({ kind: 'saying', type, ...worded });
    } else if (type === 'card-moved') {
      const [from, to] = [pileAt(event.from), pileAt(event.to)];
      if (last?.kind === 'moving' && last.from === from && last.to === to) last.cards.push(card);
      else if (from !== to) steps.push({ kind: 'moving', from, to, cards: [card] });
    } else if (type === 'card-revealed') {
      const [place, to] = [pileAt(event.place), event.to as string[] | null];
      if (
        last?.kind === 'showing' &&
        isSameRow(last.places[0], place) &&
        JSON.stringify(last.to) === JSON.stringify(to)
      ) {
        last.cards.push(card);
        if (!last.places.includes(place)) last.places.push(place);
      } else steps.push({ kind: 'showing', places: [place], to, cards: [card] });
    }
  }
  return steps;
}
