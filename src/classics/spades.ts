// Spades: north and south play east and west. Each player bids a number of tricks, and north leads.
// Follow suit if you can. Spades are trumps, aces are high, and a spade may not be led until one
// has been played, unless the hand holds nothing else.
//
// A side that makes its joint bid scores 10 a trick bid, and one that fails loses as much. A bid of
// 0 is nil: it wins 100 for taking no trick, and otherwise loses 100. Overtricks and a nil bidder's
// tricks are bags, which score 1 each, though ten cost 100. There is no blind nil.
//
// A game is one deal. With `oneRound: false` it goes to 500, bags are carried over, and the first
// bid and lead move left. So that it always ends, it is also lost at -200, and stops at 100 deals.
import { type Card, formatCard, suitOf } from 'standard-deck-rules';
import {
  byPlayer,
  defineGame,
  highRankOf,
  movesFor,
  nextPlayer,
  type Pile,
  type ReadonlyTable,
  type Table,
} from 'standard-deck-rules/define';

const players = ['north', 'east', 'south', 'west'] as const;
type Player = (typeof players)[number];
const bids = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];
const data: { turn: Player; bids: { [P in Player]?: number }; spadesBroken: boolean } = {
  turn: 'north',
  bids: {},
  spadesBroken: false,
};
const layout = {
  id: 'spades',
  players,
  rules: { oneRound: true },
  piles: { trick: 'everyone' },
  playerPiles: { won: 'everyone' },
  actions: { bid: { tricks: bids }, play: { card: 'card' } },
  announcements: { 'trick-won': { by: players } },
  endings: ['higher-score', 'tie'],
  data,
} as const;

const isSpade = (card: Card) => suitOf(card) === 'spades';
const height = (card: Card) => highRankOf(card) + (isSpade(card) ? 13 : 0);
const beats = (card: Card, best: Card) =>
  (isSpade(card) || suitOf(card) === suitOf(best)) && height(card) > height(best);
const isProper = (
  { spadesBroken }: { spadesBroken: boolean },
  led: Card | undefined,
  card: Card,
) => (led ? suitOf(card) === suitOf(led) : spadesBroken || !isSpade(card));
const isLikelyTrick = (card: Card) => height(card) >= (isSpade(card) ? 24 : 13);
const bestOf = (trick: Pile) => trick.reduce((best, card) => (beats(card, best) ? card : best));

const partnerOf = (player: Player) => nextPlayer(players, player, 2);
/** All else scores in tens, so a total's units are the bags that it carries. */
const bagsIn = (total: number) => total - 10 * Math.floor(total / 10);

function scoreOfSide(table: ReadonlyTable<typeof layout>, member: Player) {
  let [contract, taken, bags, nils] = [0, 0, 0, 0];
  for (const player of [member, partnerOf(member)]) {
    const bid = table.data.bids[player] ?? 0;
    const tricks = table.players[player].won.length / 4;
    contract += bid;
    if (bid > 0) taken += tricks;
    else [bags, nils] = [bags + tricks, nils + (tricks === 0 ? 100 : -100)];
  }
  bags += Math.max(0, taken - contract);
  const penalty = 100 * Math.floor((bagsIn(table.totals[member]) + bags) / 10);
  return (taken >= contract ? 10 : -10) * contract + nils + bags - penalty;
}

function deal(table: Table<typeof layout>) {
  for (const player of players) table.draw(table.players[player].hand, 13);
  const turn = nextPlayer(players, 'north', table.roundsPlayed);
  Object.assign(table.data, { turn, bids: {}, spadesBroken: false });
}

function score(table: Table<typeof layout>) {
  const { oneRound } = table.rules;
  const round = byPlayer(players, (player) => scoreOfSide(table, player));
  if (!oneRound) table.endRound(round);
  const scores = oneRound ? round : table.totals;
  const [low, high] = [Math.min(scores.north, scores.east), Math.max(scores.north, scores.east)];
  if (oneRound || high >= 500 || low <= -200 || table.roundsPlayed === 100) {
    const winners = players.filter((player) => scores[player] > low);
    table.end({ reason: low === high ? 'tie' : 'higher-score', winners, scores });
  } else {
    table.gather();
    deal(table);
  }
}

export const spades = defineGame({
  ...layout,
  name: 'Spades',
  teams: [
    ['north', 'south'],
    ['east', 'west'],
  ],
  aim: 'score',
  goal: 'With your partner, take the tricks that you bid, and outscore the other side.',
  shortRules: ({ oneRound }) => [
    'Each player bids a number of tricks. Follow suit if you can. Spades are trumps, aces are high, and a spade may not be led until one has been played, unless you hold nothing else.',
    'A side wins 10 for each trick of its joint bid, or loses as much if it falls short. A bid of 0 wins 100 for taking no trick, and otherwise loses 100.',
    'Other tricks are bags. Each scores 1, but ten of them cost 100.',
    oneRound
      ? 'The game is one deal.'
      : 'The game is won at 500 or lost at -200, and stops at 100 deals.',
  ],
  labels: { piles: { won: 'tricks' }, rules: { oneRound: 'One deal only' } },
  deal,
  activePlayers: ({ data }) => [data.turn],
  moves({ data, piles, players }, player) {
    if (data.bids[player] === undefined) return movesFor('bid', { tricks: bids });
    const { hand } = players[player];
    const [led] = piles.trick;
    const proper = hand.filter((card) => isProper(data, led, card));
    return movesFor('play', { card: proper.length > 0 ? proper : hand });
  },
  apply(table, action) {
    const { data, piles } = table;
    data.turn = nextPlayer(players, action.player);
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
    data.turn = nextPlayer(players, data.turn, piles.trick.indexOf(bestOf(piles.trick)));
    table.announce({ type: 'trick-won', by: data.turn });
    table.move(piles.trick, table.players[data.turn].won);
    if (hand.length === 0) score(table);
  },
  explainRefusal({ data, piles, players }, action) {
    const { player } = action;
    if (action.type === 'bid') return;
    if (data.bids[player] === undefined) return 'bid before you play a card';
    if (!players[player].hand.includes(action.card)) {
      return `you do not hold ${formatCard(action.card)}`;
    }
    const [led] = piles.trick;
    return led ? `follow ${suitOf(led)}` : 'a spade may not be led until one has been played';
  },
  // Bid a trick for each ace, king and face spade, and nil only with few spades. Lead an ace, win
  // cheaply, or else play low. On a nil, shed the highest card that loses. Take no trick from your
  // partner, unless it is their nil that needs saving.
  rateMove({ data, piles: { trick }, players }, action) {
    const { hand } = players[action.player];
    if (action.type === 'bid') {
      const least = hand.filter(isSpade).length > 3 ? 2 : 0;
      return -Math.abs(action.tricks - Math.max(least, hand.filter(isLikelyTrick).length));
    }
    const cost = height(action.card);
    const isNil = data.bids[action.player] === 0;
    if (trick.length === 0) return !isNil && highRankOf(action.card) === 14 ? 30 - cost : -cost;
    if (!beats(action.card, bestOf(trick))) return isNil ? cost : -cost;
    const isPartners = bestOf(trick) === trick[trick.length - 2];
    return (isNil || (isPartners && data.bids[partnerOf(action.player)] !== 0) ? -30 : 30) - cost;
  },
  handOrder: (_, card) => 13 * 'DCHS'.indexOf(card.slice(-1)) + highRankOf(card),
  facts: ({ data }) => ({ 'Spades are broken': data.spadesBroken }),
  playerFacts({ data, players, rules, totals }, player) {
    const [bid, tricks] = [data.bids[player], players[player].won.length / 4];
    return {
      Tricks: bid !== undefined && `${tricks} of ${bid === 0 ? 'nil' : bid}`,
      Bags: !rules.oneRound && bagsIn(totals[player]),
    };
  },
  version: 2,
  pastRules: { 1: { oneRound: true } }, // Version 1 had no house rule, and was always one deal.
});
