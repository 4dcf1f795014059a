// The rules of thumb of commit b105342, as fixed yardsticks. Never improve them.
import { highRankOf } from '../../../dist/define.js';
import { deadwood } from '../../../dist/games/gin-rummy.js';
import { rankOf, suitOf } from '../../../dist/index.js';

/** As then, a tie goes to the move that is listed first. */
const firstBest = (rate) => (view) => {
  const ratings = view.legalMoves.map((move) => rate(view, move));
  return view.legalMoves[ratings.indexOf(Math.max(...ratings))];
};
const bestOf = (trick, beats) => trick.reduce((best, card) => (beats(card, best) ? card : best));

const cost = (card) => (card === 'QS' ? 13 : suitOf(card) === 'hearts' ? 1 : 0);
const danger = (card) => highRankOf(card) + cost(card) + (/[AK]S/.test(card) ? 10 : 0);
const beatsInSuit = (card, best) =>
  suitOf(card) === suitOf(best) && highRankOf(card) > highRankOf(best);

export const heartsRival = firstBest(({ piles: { trick } }, { type, card, cards }) => {
  if (type === 'give') return cards.reduce((sum, each) => sum + danger(each), 0);
  if (trick.length === 3 && ![...trick, card].some(cost)) return danger(card);
  const loses = trick.length > 0 && !beatsInSuit(card, bestOf(trick, beatsInSuit));
  return loses ? danger(card) : -danger(card);
});

const isSpade = (card) => suitOf(card) === 'spades';
const height = (card) => highRankOf(card) + (isSpade(card) ? 13 : 0);
const beats = (card, best) =>
  (isSpade(card) || suitOf(card) === suitOf(best)) && height(card) > height(best);
const isLikelyTrick = (card) => height(card) >= (isSpade(card) ? 24 : 13);
const partners = { north: 'south', east: 'west', south: 'north', west: 'east' };

export const spadesRival = firstBest(({ data, piles: { trick }, hand }, move) => {
  if (move.type === 'bid') {
    const least = hand.filter(isSpade).length > 3 ? 2 : 0;
    return -Math.abs(move.tricks - Math.max(least, hand.filter(isLikelyTrick).length));
  }
  const price = height(move.card);
  const isNil = data.bids[move.player] === 0;
  if (trick.length === 0) return !isNil && highRankOf(move.card) === 14 ? 30 - price : -price;
  const best = bestOf(trick, beats);
  if (!beats(move.card, best)) return isNil ? price : -price;
  const leavesToPartner = best === trick.at(-2) && data.bids[partners[move.player]] !== 0;
  return (isNil || leavesToPartner ? -30 : 30) - price;
});

function isNear(card, other) {
  const gap = Math.abs(rankOf(card) - rankOf(other));
  return gap === 0 ? card !== other : gap <= 2 && suitOf(card) === suitOf(other);
}

export const ginRival = firstBest(({ piles, hand, stack }, { type, card }) => {
  if (type === 'take') return deadwood([...hand, piles.discards.at(-1)]) <= deadwood(hand) ? 1 : -1;
  if (!card) return 0;
  const left = deadwood(hand.filter((each) => each !== card));
  if (type === 'knock') return 100 - left;
  return -left - (hand.filter((each) => isNear(each, card)).length * stack.length) / 12;
});
