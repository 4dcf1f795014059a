import { type AnyCard, type Card, isFaceCard } from '../../cards/card';
import type { Random } from '../../cards/random';
import { fail } from '../../input/rules-error';
import { shuffleWithObstacles } from './setup';
import { type EscapeTable, obstacleCount } from './table';

export function obstaclePiles(table: object): [string, readonly Card[]][] {
  const runners = Object.entries((table as EscapeTable).players);
  return runners.map(([player, { obstacles }]) => [`obstacles.${player}`, obstacles]);
}

/** The cards for the free places of a deck, in order, with no face card for an obstacle. */
export function fillAroundObstacles(
  rest: readonly AnyCard[],
  takenPlaces: readonly number[],
  random: Random,
): Card[] {
  const cards = rest as readonly Card[];
  const open = obstacleCount - takenPlaces.filter((place) => place < obstacleCount).length;
  const plain = cards.filter((card) => !isFaceCard(card)).length;
  if (plain < open) {
    fail('invalid-options', `that leaves ${plain} aces and number cards for ${open} obstacles`);
  }
  return shuffleWithObstacles(cards, open, random);
}
