import type { Random } from '../../cards/random';
import { Sheet } from '../sheet';
import type { AnyAction, Plan } from '../../define/definition/plan';
import { drawByScore } from '../draw-by-score';
import { createNetwork, type Sizes } from '../network';
import {
  createDescriber,
  favouriteIn,
  notRuledOut,
  type RatedMoves,
  type Vocabulary,
  worthWeighing,
} from './features';
import { mostNotes } from './notes';
import type { Sight } from './scene';
import { sampleChances } from './shortlist';

export function sizesOf({ positionKeys, moveKeys }: Vocabulary): Sizes {
  return { positionSize: positionKeys.length, moveSize: moveKeys.length };
}

export type Player = (sight: Sight, options: RatedMoves, random: Random) => AnyAction;

/** A player that draws its move by the softmax of a network's scores, times `sharpness`. */
export function createPlayer(
  plan: Plan,
  vocabulary: Vocabulary,
  weights: Float32Array,
  sharpness: number,
): Player {
  const network = createNetwork(sizesOf(vocabulary), weights);
  const sheet = new Sheet(new Float32Array(2 * mostNotes));
  const describer = createDescriber(plan, vocabulary, sheet);

  return (sight, offered, random) => {
    const options = worthWeighing(offered);
    const { moves } = options;
    sheet.length = 0;
    const describeMove = describer.describe(sight, options);
    network.consider(sheet);
    const scores = moves.map((_, move) => {
      sheet.length = 0;
      describeMove(move);
      return sharpness * network.score(sheet);
    });
    // Training samples the moves before it drops those that are ruled out.
    const { ratings } = offered;
    const shares = sampleChances(offered.moves, ratings ? favouriteIn(ratings) : -1);
    return moves[drawByScore(scores, random, shares && notRuledOut(shares, ratings))] as AnyAction;
  };
}
