import { type Card, cardRank, cardSuit, isAce, isFaceCard, suits } from '../../../cards/card';
import { travellerOf } from '../../../games/crisis-in-4d/effects';
import { lastDay, startingDimension } from '../../../games/crisis-in-4d/table';
import type { CrisisPlayer, CrisisSeat, CrisisView } from '../../../games/crisis-in-4d/types';

// Seats are counted from the viewer's, 0, in turn order. Suits go by their place in `suits`.

/** Where a suit's ace is, as far as the viewer knows. */
export const [unseen, held, buried, played] = [0, 1, 2, 3];

/** What a card does. The face card of seat `n` is `ownFace + n`, and a `dead` card cannot be played. */
export const [jump, lastJump, ace, ownFace, dead] = [0, 1, 2, 3, 6];

/** How many answers `hintOf` has. */
export const hintCount = 8;

/** A view, sorted by seat and by suit. */
export interface Survey {
  readonly names: readonly CrisisPlayer[];
  readonly seats: readonly CrisisSeat[];
  /** By seat: the suit that they stand in, or -1 if they are out. */
  readonly places: readonly number[];
  /** By suit: who stands there, with a bit for each seat. */
  readonly crowds: readonly number[];
  /** By suit: where its ace is. */
  readonly aces: readonly number[];
  /** By seat: the open suits, as bits, in which the viewer has not seen their face card. */
  readonly unseenFaces: readonly number[];
}

export function suitOf(card: Card): number {
  return suits.indexOf(cardSuit(card));
}

export function countBits(bits: number): number {
  return (bits & 1) + ((bits >> 1) & 1) + ((bits >> 2) & 1) + ((bits >> 3) & 1);
}

export function surveyOf(view: CrisisView<CrisisPlayer>): Survey {
  const { order } = view.rules;
  const first = order.indexOf(view.viewer);
  const names = [0, 1, 2].map((seat) => order[(first + seat) % 3] as CrisisPlayer);
  const seats = names.map((name) => view.players[name]);
  const places = seats.map((seat) => (seat.knockedOutBy ? -1 : suits.indexOf(seat.dimension)));
  const crowds = [0, 1, 2, 3].map(
    (suit) =>
      (places[0] === suit ? 1 : 0) + (places[1] === suit ? 2 : 0) + (places[2] === suit ? 4 : 0),
  );

  const aces = [unseen, unseen, unseen, unseen];
  let open = 15;
  for (const suit of view.collapsed) {
    aces[suits.indexOf(suit)] = played;
    open &= ~(1 << suits.indexOf(suit));
  }
  const unseenFaces = [open, open, open];
  const see = (cards: readonly Card[], whereAce: number): void => {
    for (let index = 0; index < cards.length; index++) {
      const card = cards[index] as Card;
      if (isAce(card)) aces[suitOf(card)] = whereAce;
      if (!isFaceCard(card)) continue;
      const seat = names.indexOf(travellerOf(card, view.viewer));
      unseenFaces[seat] = (unseenFaces[seat] as number) & ~(1 << suitOf(card));
    }
  };
  see(view.hand, held);
  see(view.faceDown, buried);
  for (const { faceUp } of seats) see(faceUp, played);
  return { names, seats, places, crowds, aces, unseenFaces };
}

/** What a card would do in the hand of the first of `names`. */
export function roleOf({ names, places, aces }: Survey, card: Card): number {
  if (aces[suitOf(card)] === played) return dead;
  if (isAce(card)) return ace;
  if (!isFaceCard(card)) return cardRank(card) === lastDay ? lastJump : jump;
  const seat = names.indexOf(travellerOf(card, names[0] as CrisisPlayer));
  return places[seat] === -1 ? dead : ownFace + seat;
}

/**
 * By suit: what a seat's face-up cards say about their holding its ace. Players shelter where they
 * hold the ace, send others there, and step out before they play it. -1 where there is no doubt.
 */
export function hintsOf({ names, seats, places, crowds, aces }: Survey, seat: number): number[] {
  const name = names[seat] as CrisisPlayer;
  const { faceUp } = seats[seat] as CrisisSeat;
  let [jumpedTo, left, traps, newestTrap] = [-1, -1, 0, -1];
  for (let index = 0; index < faceUp.length; index++) {
    const card = faceUp[index] as Card;
    if (travellerOf(card, name) === name) {
      left = jumpedTo < 0 ? suits.indexOf(startingDimension) : jumpedTo;
      jumpedTo = suitOf(card);
      newestTrap = -1;
    } else {
      newestTrap = suitOf(card);
      traps |= 1 << newestTrap;
    }
  }
  return aces.map((where, suit) => {
    // The viewer's own hints are what the rivals go by, so they count even where the ace is known.
    if (places[seat] === -1 || where === played || (seat > 0 && where !== unseen)) return -1;
    if (places[seat] === suit) return jumpedTo !== suit ? 0 : crowds[suit] === 1 << seat ? 1 : 2;
    if (suit === newestTrap) return 3;
    if (traps & (1 << suit)) return 4;
    return suit === jumpedTo ? 5 : suit === left ? 6 : 7;
  });
}
