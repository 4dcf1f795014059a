/**
 * Spades, to 500: north and south play east and west. Each player bids a number of tricks, or nil,
 * and north leads first. Bags are carried over, and the first bid and lead move left with each deal.
 * There is no blind nil. So that it always ends, the game is also lost at -200, and stops at 100 deals.
 *
 * @module standard-deck-rules/games/spades
 */
import { type Card, formatCard, type Suit, suitOf } from 'standard-deck-rules';
import {
  defineGame,
  highRankOf,
  movesFor,
  nextPlayer,
  partnerOf,
  type Pile,
  playableCards,
  playToTrick,
  type ReadonlyTable,
  suits,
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
type Seen = ReadonlyTable<typeof layout>;

const bidMoves = movesFor('bid', { tricks: bids });
const ranking = { trumps: 'spades' } as const;
const isSpade = (card: Card): boolean => suitOf(card) === 'spades';
const isPlain = (card: Card): boolean => !isSpade(card);
const height = (card: Card): number => highRankOf(card) + (isSpade(card) ? 13 : 0);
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

// Rules of thumb.

/** The ranks that a hand holds in a suit, lowest first. */
const ranksIn = (hand: Pile, suit: Suit): number[] =>
  hand
    .filter((card) => suitOf(card) === suit)
    .map(highRankOf)
    .sort((a, b) => a - b);

/** Honours that have their guards, long spades, and spare spades that can ruff a short suit. */
function likelyTricks(hand: Pile): number {
  let [tricks, ruffs, spare] = [0, 0, 0];
  for (const suit of suits) {
    const ranks = ranksIn(hand, suit);
    const honours = ranks.filter((rank) => rank > 10 && 14 - rank < ranks.length);
    if (suit === 'spades') {
      // The fourth and fifth spades are half a trick each, and any more a whole one.
      const long = Math.max(0, (ranks.length - 3) / 2, ranks.length - 4);
      const sure = Math.min(ranks.length, honours.length + long);
      [tricks, spare] = [tricks + sure, ranks.length - sure];
    } else {
      // The lower the honour, and the longer its suit, the likelier it is to be ruffed.
      for (const rank of honours) tricks += Math.max(0, 1 - ((14 - rank) * ranks.length) / 10);
      ruffs += Math.max(0, 3 - ranks.length) * 0.5;
    }
  }
  return tricks + Math.min(ruffs, spare);
}

/** About how many tricks a hand cannot help taking: high cards with too few low ones beneath them. */
function nilRisk(hand: Pile): number {
  let risk = 0;
  for (const suit of suits) {
    ranksIn(hand, suit).forEach((rank, guards) => {
      if (suit === 'spades') risk += guards > 2 ? 0.6 : Math.max(0, rank - 7 - guards) / 8;
      else risk += Math.max(0, rank - 5 - 3 * guards) / 20;
    });
  }
  return risk;
}

/** Bid the likely tricks, or nil with little risk: a little more if a strong partner can cover. */
function rateBid(
  { data, players: seats, rules, totals }: Seen,
  player: Player,
  bid: number,
): number {
  const { hand } = seats[player];
  const partnerBid = data.bids[partnerOf(players, player)];
  const likely = Math.min(likelyTricks(hand) - 0.35, 13 - (partnerBid ?? 0));
  if (bid > 0) {
    const error = Math.abs(bid - Math.max(1, likely));
    return error > 2.5 || (bid > 1 && bid + (partnerBid ?? 0) > 13) ? -Infinity : -error;
  }
  const risk = nilRisk(hand);
  if (hand.includes('AS') || risk > 1.5) return -Infinity;
  // Risk no nil when a plain bid wins the game, and dare more when the others are about to.
  const [ours, theirs] = [totals[player], totals[nextPlayer(players, player)]];
  if (partnerBid === 0 || (ours > theirs && ours + 10 * ((partnerBid ?? 0) + 1) >= rules.target))
    return -2;
  const dare = theirs + 60 >= rules.target && ours + 60 < theirs ? 0.2 : 0;
  return risk < 0.45 + dare + ((partnerBid ?? 3) - likely) / 20 ? 1 : -1 - risk;
}

/** A quick count of the tricks still in a hand, card by card. */
const strengthOf = (hand: Pile): number =>
  hand.reduce(
    (sum, card) => sum + Math.max(isSpade(card) ? 0.35 : 0, (highRankOf(card) - 11) / 3.2),
    0,
  );

const tricksOf = (table: Seen, player: Player): number => table.players[player].won.length / 4;
const isOnNil = (table: Seen, player: Player): boolean =>
  table.data.bids[player] === 0 && tricksOf(table, player) === 0;

/** How many more tricks a player's side needs. */
function needOf(table: Seen, player: Player): number {
  const need = (each: Player): number => {
    const bid = table.data.bids[each];
    return bid ? bid - tricksOf(table, each) : 0;
  };
  return need(player) + need(partnerOf(players, player));
}

/** How many cards of its suit the others still hold that would beat this one. */
function higherOut(table: Seen, player: Player, card: Card): number {
  const [suit, rank] = [suitOf(card), highRankOf(card)];
  let out = 14 - rank;
  const count = (pile: Pile): void => {
    for (const each of pile) if (suitOf(each) === suit && highRankOf(each) > rank) out--;
  };
  count(table.players[player].hand);
  count(table.piles.trick);
  for (const each of players) count(table.players[each].won);
  return out;
}

/** See to any nil first. Then take tricks for the contract, or to set the others, and duck the bags. */
function ratePlay(table: Seen, player: Player, card: Card): number {
  const { trick } = table.piles;
  const { hand } = table.players[player];
  const [left, right] = [nextPlayer(players, player), nextPlayer(players, player, -1)];
  const partner = partnerOf(players, player);
  const cost = height(card);
  const wins = wouldWin(card, trick, ranking);
  const [led] = trick;
  const winner = led && trickWinner(players, trick, right, ranking);
  const isLast = trick.length === 3;
  const length = hand.reduce((sum, each) => sum + (suitOf(each) === suitOf(card) ? 1 : 0), 0);
  // To duck, shed a high loser from a short suit. If the trick is yours anyway, spend a high card.
  const duck = wins ? (isLast ? cost - 30 : -cost) : 30 + cost - 2 * length;
  if (isOnNil(table, player)) return duck;
  if (isOnNil(table, partner) && (trick.length < 2 || winner === partner)) {
    // Cover the nil: high before your partner plays, and just enough afterwards.
    if (!wins) return -cost;
    if (!led) return -higherOut(table, player, card);
    return trick.length < 2 && suitOf(card) === suitOf(led) ? cost : 30 - cost;
  }
  const [ours, theirs] = [needOf(table, player), needOf(table, left)];
  const nil = isOnNil(table, left) ? left : isOnNil(table, right) && right;
  // Leave a rival's nil on top of the trick. With tricks to spare, give it low cards to get under.
  const canPress = ours <= 0.5 * hand.length && (!led || (nil === left && !isLast));
  if (nil && (winner === nil || canPress)) return duck;
  const isWanted = ours > 0 || (theirs > 0 && hand.length - theirs <= 3);
  if (!isWanted && table.rules.bagPenalty && !table.rules.oneRound) return duck;

  const isTop = higherOut(table, player, card) === 0;
  // Cash a winner, or else lead low from a short suit, towards a ruff.
  if (!led) return isTop ? (isSpade(card) ? 20 : 30) - length / 4 : -cost - 2 * length;
  const low = -cost - length;
  if (!wins) return low;
  const isRuff = suitOf(card) !== suitOf(led);
  const isSafe = isLast || higherOut(table, player, led) === 0;
  if (winner === partner && isSafe) return low - 20;
  if (isLast || isRuff || isTop) return 60 - cost;
  // Second hand low, and third hand high.
  return trick.length === 2 ? cost : low;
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
  rateMove: (table, action) =>
    action.type === 'bid'
      ? rateBid(table, action.player, action.tricks)
      : ratePlay(table, action.player, action.card),
  // A nil has few high cards. Any other bid is near the tricks taken and in hand, less so later on.
  likelihood(table, player) {
    const { hand } = table.players[player];
    const bid = table.data.bids[player];
    if (bid === undefined || hand.length < 5) return 1;
    const error = strengthOf(hand) + tricksOf(table, player) - bid;
    if (bid === 0)
      return hand.includes('AS') ? 0.001 : 0.15 ** Math.max(0, strengthOf(hand) - hand.length / 9);
    return 0.5 ** ((error ** 2 * hand.length) / 13);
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
