import { type Card, cardRank, isFaceCard } from '../../cards/card';
import type { Random } from '../../cards/random';
import { bestRated } from '../../core/best-rated';
import type { Strategy } from '../../core/strategy';
import { layoutsFor } from './layouts';
import { moveAt } from './moves';
import { marginOf, worthOf } from './scoring';
import { type EscapeTable, obstacleOf, opponentOf, players, rounds, runnerOf } from './table';
import type { EscapeAction, EscapePlayer, EscapeTypes } from './types';

// The plan: pass as cheaply as you can, above all once wounded, and spend freely at the end.

/** What wasting a card costs: more than any move can gain. */
const waste = 1000;

export const escapeStrategy: Strategy<EscapeTypes, EscapeTable> = {
  rateMoves,
  favouriteMove,
  worthSearching: (_, rated) => rated.filter(({ rating }) => rating > -waste / 2),

  makePlausible(world, viewer, random) {
    for (const player of players) {
      const runner = runnerOf(world, player);
      if (player === viewer || !runner.commitment) continue;
      const { own, against } = favouriteMove(world, player, random);
      runner.commitment = { own, against };
    }
  },
};

function favouriteMove(table: EscapeTable, player: EscapePlayer, random: Random): EscapeAction {
  return moveAt(table, player, bestRated(rateMoves(table, player), random));
}

function rateMoves(table: EscapeTable, me: EscapePlayer): number[] {
  const { hand } = runnerOf(table, me);
  const mine = obstacleOf(table, me);
  const theirs = obstacleOf(table, opponentOf(me));
  const values = hand.map((card) => worthOf(card, mine));
  const sabotages = hand.map((card) => worthOf(card, theirs));
  const costs = hand.map((card) => worthKeeping(table, card));
  return layoutsFor(hand).map(({ own, against }) => {
    const margin = marginOf(sumAt(own, values), mine);
    const wastesCard =
      own.some((place) => margin <= 0 || values[place] === 0) ||
      against.some((place) => sabotages[place] === 0);
    // Only a refill gives a reason to throw a card away.
    const wasted = wastesCard && !table.rules.refillHands ? waste : 0;
    const cost = sumAt(own, costs) + sumAt(against, costs);
    return rateMargin(table, margin, sumAt(against, sabotages)) - cost - wasted;
  });
}

function sumAt(places: readonly number[], amounts: readonly number[]): number {
  let sum = 0;
  for (const place of places) sum += amounts[place] as number;
  return sum;
}

function worthKeeping(table: EscapeTable, card: Card): number {
  // After the last round a card is only gear, for a tie.
  if (table.round === rounds) return cardRank(card) / 20;
  const strength = isFaceCard(card) ? 3 : cardRank(card);
  // A refill replaces a card with one of about rank 5, so weak cards are worth shedding.
  return table.rules.refillHands ? (strength - 4.5) / 2 : 1 + strength / 2;
}

function rateMargin(table: EscapeTable, margin: number, sabotage: number): number {
  // If I fail, I need the opponent to pass, or we are both wounded.
  if (margin <= 0) return -sabotage;
  const passing = table.wounded ? 30 : 10;
  const speed = table.round === rounds || table.rules.refillHands ? 1 : 0.2;
  return passing + speed * (Math.min(margin, 8) + sabotage);
}
