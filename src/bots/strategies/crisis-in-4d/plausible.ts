import { aceOf, type Card, cardSuit, isFaceCard, type Suit } from '../../../cards/card';
import { type Random, randomIndex } from '../../../cards/random';
import { travellerOf } from '../../../games/crisis-in-4d/effects';
import { type CrisisTable, scientistOf, survivors } from '../../../games/crisis-in-4d/table';
import type { CrisisPlayer } from '../../../games/crisis-in-4d/types';
import { worthKeeping } from './heuristic';

// A hand's newest card is left alone throughout: its owner has not yet had a turn with it.

export function makePlausible(world: CrisisTable, viewer: CrisisPlayer, random: Random): void {
  for (const rival of survivors(world)) {
    if (rival === viewer) continue;
    keepBestCards(world, rival);
    if (world.stack.length === 0) continue;
    const trap = trapSetBy(world, rival);
    if (trap) suspectAce(world, rival, trap, random);
    else doubtAce(world, rival, viewer, random);
  }
}

/** A rival drew their cards at random, but chose which of them to discard. */
function keepBestCards(world: CrisisTable, rival: CrisisPlayer): void {
  const scientist = scientistOf(world, rival);
  const worth = (card: Card): number => worthKeeping(world, rival, card);
  const newest = scientist.hand.splice(-1);
  const seen = [...scientist.hand, ...scientist.faceDown].sort((a, b) => worth(b) - worth(a));
  scientist.hand = [...seen.splice(0, scientist.hand.length), ...newest];
  scientist.faceDown = seen;
}

/** The dimension that a rival's last card sent someone else to, if they are still there. */
function trapSetBy(world: CrisisTable, rival: CrisisPlayer): Suit | null {
  const last = scientistOf(world, rival).faceUp.at(-1);
  if (!last || !isFaceCard(last) || travellerOf(last, rival) === rival) return null;
  const { dimension, day } = scientistOf(world, travellerOf(last, rival));
  return day === 1 && dimension === cardSuit(last) ? dimension : null;
}

/** Whoever sets a trap usually holds its ace. */
function suspectAce(world: CrisisTable, rival: CrisisPlayer, trap: Suit, random: Random): void {
  const { hand } = scientistOf(world, rival);
  const inStack = world.stack.indexOf(aceOf(trap));
  if (inStack >= 0 && hand.length > 1 && randomIndex(10, random) < 7) {
    swap(hand, hand.length - 2, world.stack, inStack);
  }
}

/** A rival who stood clear of the viewer's dimension, and let it be, did not have its ace. */
function doubtAce(
  world: CrisisTable,
  rival: CrisisPlayer,
  viewer: CrisisPlayer,
  random: Random,
): void {
  const { hand, dimension } = scientistOf(world, rival);
  const target = scientistOf(world, viewer);
  // On day 1 the viewer may have been sent there since the rival's turn.
  if (world.responder !== null || target.day === 1 || target.dimension === dimension) return;
  const inHand = hand.slice(0, -1).indexOf(aceOf(target.dimension));
  if (inHand >= 0) swap(hand, inHand, world.stack, randomIndex(world.stack.length, random));
}

function swap(one: Card[], at: number, other: Card[], otherAt: number): void {
  [one[at], other[otherAt]] = [other[otherAt] as Card, one[at] as Card];
}
