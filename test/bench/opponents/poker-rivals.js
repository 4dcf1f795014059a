// Three hold'em players who never adapt, as fixed yardsticks.
import { highRankOf } from '../../../dist/define.js';

const moveOf = ({ legalMoves }, ...types) =>
  types.map((type) => legalMoves.find((move) => move.type === type)).find(Boolean);

export const caller = (view) => moveOf(view, 'check', 'call');

/** Makes the least raise whenever it may. */
export const raiser = (view) => moveOf(view, 'raise', 'check', 'call');

/** A pair of tens or better, or an ace with a king or a queen. */
function isPremium(hand) {
  const [low, high] = hand.map(highRankOf).sort((a, b) => a - b);
  return low === high ? low >= 10 : high === 14 && low >= 12;
}

/** Raises to the end with a premium hand, and puts in no chip with any other. */
export const premiumOnly = (view) =>
  isPremium(view.hand) ? raiser(view) : moveOf(view, 'check', 'fold');
