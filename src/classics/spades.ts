/**
 * Spades, to 500: north and south play east and west. Each player bids a number of tricks, or nil,
 * and north leads first. Bags are carried over, and the first bid and lead move left with each deal.
 * There is no blind nil. So that it always ends, the game is also lost at -200, and stops at 100 deals.
 *
 * @module standard-deck-rules/games/spades
 */
import { type Card, formatCard, suitOf } from 'standard-deck-rules';
import {
  defineGame,
  highRankOf,
  movesFor,
  nextPlayer,
  partnerOf,
  playableCards,
  playToTrick,
  type Table,
  trickWinner,
  wouldWin,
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
  rules: { oneRound: false, target: 500, bagPenalty: true },
  ruleChoices: { target: [200, 250, 300, 500, 750, 1000] },
  // Up to version 2, a game was one deal unless it said otherwise, and a tie was not played off.
  pastRules: { 2: { oneRound: true, tiesStand: true } },
  piles: { trick: 'everyone' },
  playerPiles: { won: 'everyone' },
  actions: { bid: { tricks: bids }, play: { card: 'card' } },
  announcements: {
    'trick-won': { by: players },
    'nil-settled': { by: players, isMade: 'boolean' },
    // `side` is north or east, with their partner. `tricks` leaves out those of a failed nil.
    'bid-settled': { side: players, bid: 'number', tricks: 'number', bags: 'number' },
    'bags-paid': { side: players, points: 'number' },
  },
  endings: ['higher-score', 'tie'],
  data,
} as const;

const bidMoves = movesFor('bid', { tricks: bids });
const ranking = { trumps: 'spades' } as const;
const isSpade = (card: Card): boolean => suitOf(card) === 'spades';
const isPlain = (card: Card): boolean => !isSpade(card);
const height = (card: Card): number => highRankOf(card) + (isSpade(card) ? 13 : 0);
const isLikelyTrick = (card: Card): boolean => height(card) >= (isSpade(card) ? 24 : 13);
const capital = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
const nameBid = (tricks: number): string => (tricks === 0 ? 'nil' : `${tricks}`);

/** All else scores in tens, so a total's units are the bags that it carries. */
const bagsIn = (total: number): number => total - 10 * Math.floor(total / 10);

/** Announces how a side has done, and gives its score. */
function settle(table: Table<typeof layout>, side: Player): number {
  let [contract, taken, bags, nils] = [0, 0, 0, 0];
  for (const player of [side, partnerOf(players, side)]) {
    const bid = table.data.bids[player] ?? 0;
    const tricks = table.players[player].won.length / 4;
    contract += bid;
    if (bid > 0) taken += tricks;
    else {
      [bags, nils] = [bags + tricks, nils + (tricks === 0 ? 100 : -100)];
      table.announce({ type: 'nil-settled', by: player, isMade: tricks === 0 });
    }
  }
  bags += Math.max(0, taken - contract);
  table.announce({ type: 'bid-settled', side, bid: contract, tricks: taken, bags });
  const carried = bagsIn(table.totals[side]) + bags;
  const penalty = table.rules.bagPenalty ? 100 * Math.floor(carried / 10) : 0;
  if (penalty > 0) table.announce({ type: 'bags-paid', side, points: penalty });
  return (taken >= contract ? 10 : -10) * contract + nils + bags - penalty;
}

function deal(table: Table<typeof layout>): void {
  for (const player of players) table.draw(table.players[player].hand, 13);
  const turn = nextPlayer(players, 'north', table.roundsPlayed);
  Object.assign(table.data, { turn, bids: {}, spadesBroken: false });
}

function score(table: Table<typeof layout>): void {
  const { oneRound, target, tiesStand } = table.rules;
  const [north, east] = [settle(table, 'north'), settle(table, 'east')];
  const round = { north, east, south: north, west: east };
  if (!oneRound) table.endRound(round);
  const scores = oneRound ? round : table.totals;
  const [low, high] = [Math.min(scores.north, scores.east), Math.max(scores.north, scores.east)];
  const isDecided = (high >= target || low <= -200) && (low < high || tiesStand);
  if (oneRound || isDecided || table.roundsPlayed === 100) {
    const winners = players.filter((player) => scores[player] > low);
    table.end({ reason: low === high ? 'tie' : 'higher-score', winners, scores });
  } else {
    table.gather();
    deal(table);
  }
}

/**
 * Spades, for `north` and `south` against `east` and `west`.
 *
 * | House rule | Default | Meaning |
 * | --- | --- | --- |
 * | `target` | 500 | The score that wins: also 200, 250, 300, 750 or 1000. A tie is played off |
 * | `bagPenalty` | `true` | Every ten bags cost 100 |
 * | `oneRound` | `false` | The game is one deal |
 *
 * @category Classics
 */
export const spades = defineGame({
  ...layout,
  name: 'Spades',
  teams: [
    ['north', 'south'],
    ['east', 'west'],
  ],
  aim: 'score',
  goal: 'With your partner, take the tricks that you bid, and outscore the other side.',
  shortRules: ({ bagPenalty, oneRound, target }) => [
    'Each player bids a number of tricks. Follow suit if you can. Spades are trumps, aces are high, and a spade may not be led until one has been played, unless you hold nothing else.',
    'A side wins 10 for each trick of its joint bid, or loses as much if it falls short. A bid of nil (0) wins 100 for taking no trick, and otherwise loses 100.',
    `Other tricks are bags. Each scores 1${bagPenalty ? ', but ten of them cost 100' : ''}.`,
    oneRound
      ? 'The game is one deal.'
      : `The game is won at ${target} or lost at -200, and stops at 100 deals.`,
  ],
  labels: { piles: { won: 'tricks' }, rules: { oneRound: 'One deal only' } },
  roles: { trick: 'trick', won: 'won' },
  deal,
  activePlayers: ({ data }) => [data.turn],
  moves({ data, piles, players }, player) {
    if (data.bids[player] === undefined) return bidMoves;
    const { hand } = players[player];
    const mustLeadPlain = piles.trick.length === 0 && !data.spadesBroken && hand.some(isPlain);
    const card = mustLeadPlain ? hand.filter(isPlain) : playableCards(hand, piles.trick);
    return movesFor('play', { card });
  },
  apply(table, action) {
    const { data, piles } = table;
    data.turn = nextPlayer(players, action.player);
    if (action.type === 'bid') {
      data.bids[action.player] = action.tricks;
      return;
    }
    const { hand } = table.players[action.player];
    playToTrick(table, action.player, action.card);
    if (!data.spadesBroken && isSpade(action.card)) {
      data.spadesBroken = true;
      // Only a hand of nothing else may lead the first spade.
      if (piles.trick.length === 1) table.lacks(hand, isPlain);
    }
    if (piles.trick.length < 4) return;
    data.turn = trickWinner(players, piles.trick, action.player, ranking);
    table.announce({ type: 'trick-won', by: data.turn });
    table.move(piles.trick, table.players[data.turn].won);
    if (hand.length === 0) score(table);
  },
  explainRefusal({ data, piles, players }, action) {
    const { player } = action;
    if (action.type === 'bid') return { reason: 'bidding-over', message: 'the bidding is over' };
    if (!(player in data.bids))
      return { reason: 'bid-first', message: 'bid before you play a card' };
    if (!players[player].hand.includes(action.card)) {
      return { reason: 'not-held', message: `you do not hold ${formatCard(action.card)}` };
    }
    const [led] = piles.trick;
    return led
      ? { reason: 'follow-suit', message: `follow ${suitOf(led)}` }
      : { reason: 'not-broken', message: 'a spade may not be led until one has been played' };
  },
  // Bid a trick for each ace, king and face spade, and nil only with few spades. Lead an ace, win
  // cheaply, or else play low. On a nil, shed the highest card that loses. Take no trick from your
  // partner, unless it is their nil that needs saving.
  rateMove({ data, piles: { trick }, players: seats }, action) {
    const { hand } = seats[action.player];
    if (action.type === 'bid') {
      const least = hand.filter(isSpade).length > 3 ? 2 : 0;
      return -Math.abs(action.tricks - Math.max(least, hand.filter(isLikelyTrick).length));
    }
    const cost = height(action.card);
    const isNil = data.bids[action.player] === 0;
    if (trick.length === 0) return !isNil && highRankOf(action.card) === 14 ? 30 - cost : -cost;
    if (!wouldWin(action.card, trick, ranking)) return isNil ? cost : -cost;
    const partner = partnerOf(players, action.player);
    const winner = trickWinner(players, trick, nextPlayer(players, action.player, -1), ranking);
    return (isNil || (winner === partner && data.bids[partner] !== 0) ? -30 : 30) - cost;
  },
  describeAction: (_, action) =>
    action.type === 'bid' ? `Bid ${nameBid(action.tricks)}` : undefined,
  describeEvent(event) {
    if (event.type === 'acted' && event.action.type === 'bid' && event.action.tricks === 0)
      return `${capital(event.player)} bids nil`;
    if (event.type === 'nil-settled')
      return `${capital(event.by)} ${event.isMade ? 'makes nil, for' : 'fails at nil, losing'} 100`;
    if (!('side' in event)) return;
    const side = `${capital(event.side)} and ${capital(partnerOf(players, event.side))}`;
    if (event.type === 'bags-paid') return `${side} lose ${event.points} for too many bags`;
    const { bags, bid, tricks } = event;
    const result =
      tricks < bid ? `are set, taking ${tricks} on a bid of ${bid}` : `make a bid of ${bid}`;
    return `${side} ${result}${bags > 0 ? `, with ${bags} bag${bags > 1 ? 's' : ''}` : ''}`;
  },
  handOrder: (_, card) => 13 * 'DCHS'.indexOf(card.slice(-1)) + highRankOf(card),
  facts: ({ data }) => ({ 'Spades are broken': data.spadesBroken }),
  playerFacts({ data, players, rules, totals }, player) {
    const [bid, tricks] = [data.bids[player], players[player].won.length / 4];
    return {
      Tricks: bid !== undefined && `${tricks} of ${nameBid(bid)}`,
      Bags: !rules.oneRound && rules.bagPenalty && bagsIn(totals[player]),
    };
  },
  version: 3,
});
