import { type Random, randomIndex } from '../cards/random';
import type { Expertise } from '../core/perception';
import { Sheet } from '../core/sheet';
import type { GameTypes, ViewFor } from '../core/types';
import { createNetwork, unpack } from './network';

/** Picks one of these moves, which must be legal in the view. */
export type Chooser<T extends GameTypes> = (
  view: ViewFor<T>,
  moves: readonly T['action'][],
  random: Random,
) => T['action'];

/** More than any position or move fills of a sheet. */
const sheetSize = 512;
/** How many equal parts a draw divides the odds into. */
const fineness = 0x40000000;

/** A player that draws its move by the softmax of a network's scores. */
export function createChooser<T extends GameTypes>({
  perception,
  weights,
  sharpness,
}: Expertise<T>): Chooser<T> {
  const network = createNetwork(perception, unpack(weights));
  const sheet = new Sheet(new Float32Array(sheetSize));

  return (view, offered, random) => {
    const moves = perception.shortlist(view, offered);
    if (moves.length === 1) return moves[0] as T['action'];
    sheet.length = sheet.next = 0;
    const describeMove = perception.describe(view, sheet);
    network.consider(sheet);
    const scores = moves.map((move) => {
      sheet.length = sheet.next = 0;
      describeMove(move);
      return sharpness * network.score(sheet);
    });
    return moves[drawByScore(scores, random)] as T['action'];
  };
}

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
