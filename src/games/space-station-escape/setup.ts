import { type Card, fullDeck, isFaceCard } from '../../cards/card';
import { shuffled } from '../../cards/deck';
import type { Random } from '../../cards/random';
import { formatCard } from '../../cards/spelling';
import { stateVersion } from '../../core/rulebook';
import { fail } from '../../errors/rules-error';
import { byPlayer, type EscapeTable, fullHand, players, rounds } from './table';
import type { EscapePlayer, EscapeRules } from './types';

export const defaultRules: EscapeRules = { refillHands: false };

/**
 * Shuffles `cards` so that the first `obstacles` of them are not face cards. It takes two
 * shuffles: picking obstacles out of one would leave the skipped face cards on top, in the hands.
 */
export function shuffleWithObstacles(
  cards: readonly Card[],
  obstacles: number,
  random: Random,
): Card[] {
  const plain = shuffled(
    cards.filter((card) => !isFaceCard(card)),
    random,
  );
  const rest = plain.splice(obstacles).concat(cards.filter(isFaceCard));
  return plain.concat(shuffled(rest, random));
}

export function shuffle(random: Random): Card[] {
  return shuffleWithObstacles(fullDeck, rounds * players.length, random);
}

function shareOf(player: EscapePlayer, cards: readonly Card[]): Card[] {
  return cards.filter((_, index) => players[index % players.length] === player);
}

export function deal(deck: readonly Card[], rules: EscapeRules): EscapeTable {
  const rest = [...deck];
  const obstacles = rest.splice(0, rounds * players.length);
  const hands = rest.splice(0, fullHand * players.length);
  const face = obstacles.find(isFaceCard);
  if (face) {
    fail(
      'invalid-deck',
      `the first ten cards of the deck are obstacles, and ${formatCard(face)} is a face card; use aces to tens`,
    );
  }
  return {
    game: 'space-station-escape',
    version: stateVersion,
    rules,
    actionCount: 0,
    outcome: null,
    stack: rest.reverse(),
    round: 1,
    wounded: false,
    players: byPlayer((player) => ({
      position: 0,
      obstacles: shareOf(player, obstacles),
      hand: shareOf(player, hands),
      commitment: null,
    })),
    results: [],
  };
}
