import type { AnyCard } from '../cards/card';
import type { Random } from '../cards/random';
import type { Rulebook } from '../core/rulebook';
import { forBuiltIn } from './built-in';
import { fillAroundObstacles, obstaclePiles } from './space-station-escape/special-deal';

/** What `stackDeck` must know of a built-in game that deals more than hands and a stack. */
export interface SpecialDeal {
  /** Its other piles after the deal, by the names that a caller sets them under. */
  piles(table: object): [name: string, cards: readonly AnyCard[]][];
  /** The rest of the cards, in a fair order for the places of the deck that are not taken. */
  fill(rest: readonly AnyCard[], takenPlaces: readonly number[], random: Random): AnyCard[];
}

export function specialDealOf(
  book: Pick<Rulebook, 'builtIn'> | undefined,
): SpecialDeal | undefined {
  return forBuiltIn<SpecialDeal | undefined>(book, {
    'crisis-in-4d': undefined,
    'space-station-escape': { piles: obstaclePiles, fill: fillAroundObstacles },
  });
}
