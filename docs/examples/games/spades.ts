// Spades, for one deal: north and south play east and west. Each player bids a number of tricks,
// and north leads. Follow suit if you can. Spades are trumps, aces are high, and a spade may not be
// led until one has been played, unless the hand holds nothing else.
//
// A side that makes its joint bid scores 10 a trick bid, and one that fails loses as much. A bid of
// 0 is nil: it wins 100 for taking no trick, and otherwise loses 100. Overtricks and a nil bidder's
// tricks are bags, which score 1 each, though ten cost 100. There is no blind nil.
import { type Card, formatCard, rankOf, suitOf } from 'standard-deck-rules';
import { defineGame, type Pile, type ReadonlyTable } from 'standard-deck-rules/define';

const players = ['north', 'east', 'south', 'west'] as const;
type Player = (typeof players)[number];
const leftOf = { north: 'east', east: 'south', south: 'west', west: 'north' } as const;
const bids = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];
const data: { turn: Player; bids: { [P in Player]?: number }; spadesBroken: boolean } = {
  turn: 'north',
  bids: {},
  spadesBroken: false,
};
const layout = {
  id: 'spades',
  players,
  piles: { trick: 'everyone' },
  playerPiles: { won: 'everyone' },
  actions: { bid: { tricks: bids }, play: { card: 'card' } },
  announcements: { 'trick-won': { by: players } },
  endings: ['higher-score', 'tie'],
  data,
} as const;

const isSpade = (card: Card) => suitOf(card) === 'spades';
const height = (card: Card) => (rankOf(card) === 1 ? 14 : rankOf(card)) + (isSpade(card) ? 13 : 0);
const beats = (card: Card, best: Card) =>
  (isSpade(card) || suitOf(card) === suitOf(best)) && height(card) > height(best);
const isProper = (
  { spadesBroken }: { spadesBroken: boolean },
  led: Card | undefined,
  card: Card,
) => (led ? suitOf(card) === suitOf(led) : spadesBroken || !isSpade(card));
const isLikelyTrick = (card: Card) => height(card) >= (isSpade(card) ? 24 : 13);
const bestOf = (trick: Pile) => trick.reduce((best, card) => (beats(card, best) ? card : best));

function score(table: ReadonlyTable<typeof layout>, ...side: Player[]) {
  let [contract, taken, bags, nils] = [0, 0, 0, 0];
  for (const player of side) {
    const bid = table.data.bids[player] ?? 0;
    const tricks = table.players[player].won.length / 4;
    contract += bid;
    if (bid > 0) taken += tricks;
    else [bags, nils] = [bags + tricks, nils + (tricks === 0 ? 100 : -100)];
  }
  bags += Math.max(0, taken - contract);
  return (taken >= contract ? 10 : -10) * contract + nils + bags - (bags >= 10 ? 100 : 0);
}

export const spades = defineGame({
  ...layout,
  name: 'Spades',
  deal(table) {
    for (const player of players) table.draw(table.players[player].hand, 13);
  },
  activePlayers: ({ data }) => [data.turn],
  moves({ data, piles, players }, player) {
    if (data.bids[player] === undefined) return bids.map((tricks) => ({ type: 'bid', tricks }));
    const { hand } = players[player];
    const [led] = piles.trick;
    const proper = hand.filter((card) => isProper(data, led, card));
    return (proper.length > 0 ? proper : hand).map((card) => ({ type: 'play', card }));
  },
  apply(table, action) {
    const { data, piles } = table;
    data.turn = leftOf[action.player];
    if (action.type === 'bid') {
      data.bids[action.player] = action.tricks;
      return;
    }
    const { hand } = table.players[action.player];
    const [led] = piles.trick;
    table.move(action.card, piles.trick);
    // A card that is allowed only for want of any other tells everyone about the hand.
    if (!isProper(data, led, action.card)) table.lacks(hand, (card) => isProper(data, led, card));
    data.spadesBroken ||= isSpade(action.card);
    if (piles.trick.length < 4) return;
    // The turn has come round to the leader, and goes on to whoever played the best card.
    const place = piles.trick.indexOf(bestOf(piles.trick));
    for (let step = 0; step < place; step++) data.turn = leftOf[data.turn];
    table.announce({ type: 'trick-won', by: data.turn });
    table.move(piles.trick, table.players[data.turn].won);
    if (table.players.north.hand.length > 0) return;
    const [north, east] = [score(table, 'north', 'south'), score(table, 'east', 'west')];
    const scores = { north, east, south: north, west: east };
    const winners = players.filter((player) => scores[player] > Math.min(north, east));
    table.end({ reason: north === east ? 'tie' : 'higher-score', winners, scores });
  },
  explainRefusal({ data, piles, players }, action) {
    const { player } = action;
    if (action.type === 'bid' || data.bids[player] === undefined) return;
    if (!players[player].hand.includes(action.card)) {
      return `${player} does not hold ${formatCard(action.card)}`;
    }
    const [led] = piles.trick;
    return led ? `follow ${suitOf(led)}` : 'a spade may not be led until one has been played';
  },
  // Bid a trick for each ace, king and face spade. Win cheaply, or else play low. Take no trick on
  // a nil, and none from your partner, unless it is their nil that needs saving.
  rateMove({ data, piles, players }, action) {
    if (action.type === 'bid') {
      return -Math.abs(action.tricks - players[action.player].hand.filter(isLikelyTrick).length);
    }
    const { trick } = piles;
    const cost = height(action.card);
    if (trick.length === 0 || !beats(action.card, bestOf(trick))) return -cost;
    const partner = leftOf[leftOf[action.player]];
    const isOurs = bestOf(trick) === trick[trick.length - 2] && data.bids[partner] !== 0;
    return (isOurs || data.bids[action.player] === 0 ? -30 : 30) - cost;
  },
});
