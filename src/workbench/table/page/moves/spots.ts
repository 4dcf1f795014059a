import type { ScenePile } from 'standard-deck-rules/ui';
import { keyOf } from '../felt/places';
import type { AnyCard, Place } from '../felt/types';

/** What a person can press: a pile or a card in it, a seat, or a card that is offered in the bar. */
export interface Spot {
  readonly pile?: string | undefined;
  /** The card's key in the scene. */
  readonly key?: string | undefined;
  readonly seat?: string | undefined;
}

/** A face-up card where it lies. One that cannot be pressed on the table has no pile. */
export interface Lying {
  readonly card: AnyCard;
  readonly key: string;
  readonly pile?: string | undefined;
}

// A mark is a string for something that a move points at: a pile, a seat or a rank.

export const pileMark = keyOf;
export const seatMark = (player: string): string => `seat:${player}`;
export const rankMark = (rank: unknown): string => `rank:${String(rank)}`;
export const rankMarkOf = (card: AnyCard): string => rankMark(card.slice(0, -1));

export const stock = pileMark({ pile: 'stack', player: null });
export const handOf = (player: string): string => pileMark({ pile: 'hand', player });

export const showsOnlyTop = ({ role }: ScenePile): boolean => role === 'heap' || role === 'won';

/** The face-up cards of a pile that are not buried. */
export function cardsInReach(pile: ScenePile): Lying[] {
  return (showsOnlyTop(pile) ? pile.cards.slice(-1) : pile.cards).flatMap(({ card, key }) =>
    card ? { card: card as AnyCard, key, pile: pileMark(pile.place) } : [],
  );
}

/** Whether two piles belong to one row. */
export const areSiblings = (one: Place, other: Place): boolean =>
  one.pile === other.pile && one.player === other.player;
