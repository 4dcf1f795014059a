import { type Random, randomIndex } from '../cards/random';

/** How many equal parts a draw divides the odds into. */
const fineness = 0x40000000;

/** The number of a score, drawn by their softmax. `shares` scale the odds. */
export function drawByScore(
  scores: readonly number[],
  random: Random,
  shares?: readonly number[],
): number {
  const best = Math.max(...scores);
  const odds = scores.map((score, at) => decay(best - score) * (shares?.[at] ?? 1));
  const total = odds.reduce((sum, each) => sum + each);
  let rest = (total * randomIndex(fineness, random)) / fineness;
  const drawn = odds.findIndex((each) => (rest -= each) < 0);
  return drawn < 0 ? scores.indexOf(best) : drawn;
}

/**
 * Nearly `Math.exp(-gap)`, which engines round differently. It is 0 for a move under a
 * thousandth as likely as the best, so that no stream, however unlucky, draws a blunder.
 */
function decay(gap: number): number {
  let power = gap > 7 ? 0 : 1 - gap / 256;
  for (let squarings = 0; squarings < 8; squarings++) power *= power;
  return power;
}
