import {
  type Card,
  cardColor,
  cardRank,
  deckIndex,
  fullDeck,
  isFaceCard,
} from '../../../cards/card';
import { ratingOf, worthOf } from '../../../games/space-station-escape/scoring';
import { players } from '../../../games/space-station-escape/table';
import type { EscapeView } from '../../../games/space-station-escape/types';

// Chances by plain counting, as if every unseen card were as likely as any other.

/** Margins above this are all one to the expert. */
export const widestMargin = 12;

export function unseenCards({ hand, players: seats, results }: EscapeView): Card[] {
  const isSeen = new Array<boolean>(fullDeck.length).fill(false);
  const see = (cards: readonly Card[]): void => {
    for (let index = 0; index < cards.length; index++)
      isSeen[deckIndex(cards[index] as Card)] = true;
  };
  see(hand);
  for (const player of players) {
    see(seats[player].obstacles);
    for (const { players: laid } of results) {
      see(laid[player].own);
      see(laid[player].against);
    }
  }
  const cards: Card[] = [];
  for (let index = 0; index < isSeen.length; index++)
    if (!isSeen[index]) cards.push(fullDeck[index] as Card);
  return cards;
}

function choose(from: number, count: number): number {
  let ways = 1;
  for (let taken = 0; taken < count; taken++) ways = (ways * (from - taken)) / (taken + 1);
  return ways;
}

/**
 * By margin, from 0 to `widestMargin`: the chance that a hand of this size holds cards enough to
 * exceed it at the obstacle. It overlooks that only three can be laid.
 */
export function chancesToExceed(
  unseen: readonly Card[],
  handSize: number,
  obstacle: Card,
): number[] {
  const rating = ratingOf(obstacle);
  const span = rating + widestMargin + 1;
  // At `count * span + value`: in how many ways so many useful cards come to that value.
  const ways = new Array<number>((handSize + 1) * span).fill(0);
  ways[0] = 1;
  let useless = 0;
  for (const card of unseen) {
    const worth = worthOf(card, obstacle);
    if (worth === 0) useless++;
    for (let row = handSize * span; worth > 0 && row > 0; row -= span) {
      for (let at = row + worth; at < row + span; at++)
        ways[at] = (ways[at] as number) + (ways[at - span - worth] as number);
    }
  }
  const hands = choose(unseen.length, handSize);
  const fillings: number[] = [];
  for (let count = 0; count <= handSize; count++) fillings.push(choose(useless, handSize - count));
  const chances: number[] = [];
  let left = hands;
  for (let value = 0; value < span; value++) {
    for (let count = 0; count <= handSize; count++)
      left -= (ways[count * span + value] as number) * (fillings[count] as number);
    if (value >= rating) chances.push(left / hands);
  }
  return chances;
}

/** The chance that a hand of this size holds a face card that counts at the obstacle. */
export function chanceOfFace(unseen: readonly Card[], handSize: number, obstacle: Card): number {
  let others = unseen.length;
  for (const card of unseen)
    if (isFaceCard(card) && cardColor(card) === cardColor(obstacle)) others--;
  return 1 - choose(others, handSize) / choose(unseen.length, handSize);
}

/** At `suit * 12 + value`, for a value up to 11: the chance that the next obstacle is of that suit, and below it. */
export function chancesOfObstacle(unseen: readonly Card[]): number[] {
  const counts = new Array<number>(48).fill(0);
  let total = 0;
  for (const card of unseen) {
    if (isFaceCard(card)) continue;
    counts[Math.floor(deckIndex(card) / 13) * 12 + cardRank(card) + 1] = 1;
    total++;
  }
  for (let at = 0; at < counts.length; at++)
    if (at % 12 > 0) counts[at] = (counts[at] as number) + (counts[at - 1] as number);
  return counts.map((count) => count / Math.max(total, 1));
}
