import { type Card, cardSuit, isAce, isFaceCard, type Suit } from '../../../cards/card';
import { shuffled } from '../../../cards/deck';
import type { Random } from '../../../cards/random';
import type { Viewer } from '../../../core/types';
import { isOfCollapsedSuit, travellerOf } from '../effects';
import {
  type CrisisTable,
  isAlive,
  occupants,
  players,
  scientistOf,
  startingDimension,
} from '../table';
import type { CrisisPlayer, CrisisTypes } from '../types';
import { isOwnFace } from './heuristic';

/** Deals the cards that the viewer cannot see again, each to where it is likely to be. */
export function makePlausible(
  world: CrisisTable,
  viewer: Viewer<CrisisTypes>,
  random: Random,
): void {
  const rivals = players.filter((player) => player !== viewer);
  const unseen = world.stack;
  for (const rival of rivals) {
    const { hand, faceDown } = scientistOf(world, rival);
    // The newest card in a hand stays as sampled: its owner has not yet had a turn with it.
    unseen.push(...hand.slice(0, -1), ...faceDown);
  }
  for (const rival of rivals) {
    const { hand } = scientistOf(world, rival);
    fill(unseen, hand, hand.length - 1, (card) => oddsOfHolding(world, rival, card), random);
  }
  for (const rival of rivals) {
    const { faceDown } = scientistOf(world, rival);
    fill(unseen, faceDown, faceDown.length, (card) => oddsOfFaceDown(world, rival, card), random);
  }
  world.stack = shuffled(unseen, random);
}

/** Fills the first `count` places of `pile` with cards taken out of `unseen`, by their odds. */
function fill(
  unseen: Card[],
  pile: Card[],
  count: number,
  oddsOf: (card: Card) => number,
  random: Random,
): void {
  if (count <= 0) return;
  const odds = unseen.map(oddsOf);
  for (let place = 0; place < count; place++) {
    let rest = random() * odds.reduce((sum, each) => sum + each);
    let chosen = odds.length - 1;
    while (chosen > 0 && (rest -= odds[chosen] as number) >= 0) chosen--;
    odds.splice(chosen, 1);
    pile[place] = unseen.splice(chosen, 1)[0] as Card;
  }
}

// Rivals draw at random, but choose what to keep, and their moves hint at their aces.
// The odds are against a number card's, rounded from counts in games between heuristic bots.
// They use only what is public, and none is zero, since a person may do anything.

function oddsOfHolding(world: CrisisTable, rival: CrisisPlayer, card: Card): number {
  if (isOfCollapsedSuit(world, card)) return 0.3;
  const { faceUp, faceDown } = scientistOf(world, rival);
  // The more cards a rival has laid down, the more their hand is one that they chose.
  const worthKeeping = 1 + 0.6 * (faceUp.length + faceDown.length);
  if (isAce(card)) return Math.sqrt(worthKeeping) * hintOfAce(world, rival, cardSuit(card));
  if (!isFaceCard(card)) return 1;
  return isAlive(world, travellerOf(card, rival)) ? worthKeeping : 0.5;
}

function hintOfAce(world: CrisisTable, rival: CrisisPlayer, suit: Suit): number {
  const { dimension, faceUp } = scientistOf(world, rival);
  if (faceUp.length === 0) return 1;
  const internals = occupants(world, suit).length;
  // Alone in a dimension is the safest place for whoever holds its ace.
  if (dimension === suit) return internals === 1 ? 7.5 : 0.6;

  const isJump = (card: Card): boolean => travellerOf(card, rival) === rival;
  const hasSetTrap = faceUp.some((card) => cardSuit(card) === suit && !isJump(card));
  if (hasSetTrap) return 6;

  // Whoever means to collapse a dimension steps out of it first.
  const [, jumpBeforeLast] = faceUp.filter(isJump).reverse();
  const hasJustLeft = suit === (jumpBeforeLast ? cardSuit(jumpBeforeLast) : startingDimension);
  if (hasJustLeft) return internals > 0 ? 4.5 : 1.7;

  // With someone there to catch, the ace would have been played by now.
  return internals > 0 ? 0.2 : 0.75;
}

function oddsOfFaceDown(world: CrisisTable, rival: CrisisPlayer, card: Card): number {
  if (isOfCollapsedSuit(world, card)) return 1.3;
  if (isOwnFace(card, rival)) return 0.02;
  // A knocked-out rival's pile has their last hand in it.
  if (!isAlive(world, rival)) return 1;
  return isAce(card) ? 0.02 : isFaceCard(card) ? 0.3 : 1;
}
