import { type Random, randomIndex } from '../cards/random';

/**
 * The place of the highest rating. A tie is settled by one draw, since to take the first would favour
 * whichever seat or card is listed first. With no tie, nothing is drawn.
 */
export function bestRated(ratings: readonly number[], random: Random): number {
  let [place, ties] = [0, 0];
  for (let at = 1; at < ratings.length; at++) {
    if (ratings[at] === ratings[place]) ties++;
    else if ((ratings[at] as number) > (ratings[place] as number)) {
      place = at;
      ties = 0;
    }
  }
  for (let skips = ties && randomIndex(ties + 1, random); skips > 0; skips--)
    place = ratings.indexOf(ratings[place] as number, place + 1);
  return place;
}
