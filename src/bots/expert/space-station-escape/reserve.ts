import { aceOf, type Card, cardColor, cardRank, isFaceCard, suits } from '../../../cards/card';
import { gearOf, worthOf } from '../../../games/space-station-escape/scoring';

/** What the cards of one colour could do in later rounds. */
export interface Wing {
  /** The chance that they pass the next obstacle, if it is of their colour. */
  readonly chance: number;
  /** The same, once the best of them is spent. */
  readonly secondChance: number;
  /** Their total worth. */
  readonly strength: number;
  readonly numbers: number;
  readonly faces: number;
}

/** What is left in a hand. */
export interface Reserve {
  readonly gear: number;
  /** The stronger colour, then the weaker. */
  readonly wings: readonly [Wing, Wing];
}

const samples = /* @__PURE__ */ suits.map(aceOf);

/** `obstacles` is what `chancesOfObstacle` gives. */
export function reserveOf(cards: readonly Card[], obstacles: readonly number[]): Reserve {
  const black = wingOf(cards, obstacles, 0, 3);
  const red = wingOf(cards, obstacles, 1, 2);
  return {
    gear: gearOf(cards),
    wings: black.strength < red.strength ? [red, black] : [black, red],
  };
}

function wingOf(
  cards: readonly Card[],
  obstacles: readonly number[],
  oneSuit: number,
  otherSuit: number,
): Wing {
  const one = samples[oneSuit] as Card;
  const other = samples[otherSuit] as Card;
  let atOne = 0;
  let atOther = 0;
  let best = 0;
  let numbers = 0;
  let faces = 0;
  for (const card of cards) {
    if (cardColor(card) !== cardColor(one)) continue;
    atOne += worthOf(card, one);
    atOther += worthOf(card, other);
    best = Math.max(best, isFaceCard(card) ? worthOf(card, one) : cardRank(card));
    if (isFaceCard(card)) faces++;
    else numbers++;
  }
  const chanceAt = (suit: number, value: number): number =>
    obstacles[suit * 12 + Math.max(0, Math.min(value, 11))] as number;
  return {
    chance: 2 * (chanceAt(oneSuit, atOne) + chanceAt(otherSuit, atOther)),
    secondChance: 2 * (chanceAt(oneSuit, atOne - best) + chanceAt(otherSuit, atOther - best)),
    strength: Math.max(atOne, atOther),
    numbers,
    faces,
  };
}
