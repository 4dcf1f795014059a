import type { Random } from '../../cards/random';
import type { Expertise } from './perception';
import { Sheet } from '../sheet';
import type { GameTypes, ViewFor } from '../../core/types';
import { drawByScore } from '../draw-by-score';
import { createNetwork, unpack } from '../network';

/** Picks one of these moves, which must be legal in the view. */
export type Chooser<T extends GameTypes> = (
  view: ViewFor<T>,
  moves: readonly T['action'][],
  random: Random,
) => T['action'];

/** More than any position or move fills of a sheet. */
const sheetSize = 512;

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
