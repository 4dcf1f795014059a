// No-limit Texas hold'em, from 100 chips each, until one player has them all. The two after the
// button post blinds of 1 and 2; with two left, the button posts the small one. The big blind moves on
// by one live seat each hand, and whoever had it posts the small one: nobody does, if they are out. A
// raise is by at least the big blind and the last full raise, and an all-in for less does not reopen the betting.
// At a showdown the best five of two cards and the board win, from each player, no more than their
// holder staked. Odd chips go round from the button's left. So that it ends, the blinds double.
import { suitOf } from 'standard-deck-rules';
import {
  anyOf,
  byPlayer,
  defineGame,
  highRankOf,
  movesFor,
  nextPlayer,
  winnersOf,
} from 'standard-deck-rules/define';
import type { Pile, ReadonlyTable, Table } from 'standard-deck-rules/define';

/** The highest few of a set of ranks. A set has a bit for each, so the better one is the greater. */
function highest(ranks: number, count: number): number {
  if (ranks === 0 || count === 0) return 0;
  const top = 1 << (31 - Math.clz32(ranks));
  return top | highest(ranks ^ top, count - 1);
}

/** The top rank of the best straight, or 0. An ace also counts as 1. */
function straightIn(ranks: number) {
  const all = ranks | ((ranks >> 14) << 1);
  return highest(all & (all << 1) & (all << 2) & (all << 3) & (all << 4), 1);
}

const valueOf = (kind: number, made: number, rest = 0) => kind * 2 ** 30 + made * 2 ** 15 + rest;
const kindOf = (cards: Pile) => Math.floor(handValue(cards) / 2 ** 30);

/** The worth of the best five of up to seven cards: a higher number is a better hand. */
export function handValue(cards: Pile): number {
  let [ranks, pairs, threes, fours] = [0, 0, 0, 0];
  const bySuit = { spades: 0, hearts: 0, diamonds: 0, clubs: 0 };
  for (const card of cards) {
    const rank = 1 << highRankOf(card);
    fours |= threes & rank;
    threes |= pairs & rank;
    pairs |= ranks & rank;
    ranks |= rank;
    bySuit[suitOf(card)] |= rank;
  }
  const flush = Object.values(bySuit).find((suit) => highest(suit, 4) !== suit) ?? 0;
  const [three, twoPairs] = [highest(threes, 1), highest(pairs, 2)];
  if (straightIn(flush)) return valueOf(8, straightIn(flush));
  if (fours) return valueOf(7, fours, highest(ranks ^ fours, 1));
  if (three && pairs !== three) return valueOf(6, three, highest(pairs ^ three, 1));
  if (flush) return valueOf(5, highest(flush, 5));
  if (straightIn(ranks)) return valueOf(4, straightIn(ranks));
  if (three) return valueOf(3, three, highest(ranks ^ three, 2));
  if (twoPairs !== highest(pairs, 1)) return valueOf(2, twoPairs, highest(ranks ^ twoPairs, 1));
  return pairs ? valueOf(1, pairs, highest(ranks ^ pairs, 3)) : valueOf(0, highest(ranks, 5));
}

/** A rough chance of winning: by high cards at first, and then by what the hand adds to the board. */
function strengthOf(hand: Pile, board: Pile) {
  const [one = 0, other = 0] = hand.map(highRankOf);
  if (board.length === 0) return one === other ? 0.5 + one / 30 : (one + other) / 38;
  const gain = kindOf([...hand, ...board]) - kindOf(board);
  return gain === 1 ? 0.4 + (one + other) / 80 : gain > 1 ? 0.9 : 0.2;
}

const names = ['ann', 'ben', 'cat', 'dan', 'eve', 'fay'] as const;
type Player = (typeof names)[number];
const layout = {
  rules: { handsPerLevel: 10, oneRound: false },
  ruleChoices: { handsPerLevel: [5, 10, 20] },
  pastRules: { 1: { blindsFollowButton: true } }, // So a knockout could skip a blind, or repeat one.
  piles: { board: 'everyone', muck: 'nobody' },
  actions: { fold: {}, check: {}, call: {}, raise: { to: 'number' } },
  endings: ['all-chips', 'round-over'],
} as const;

export function holdem(count: 2 | 3 | 4 | 5 | 6) {
  const players = names.slice(0, count);
  const start = {
    button: anyOf(...names),
    turn: anyOf(...names),
    chips: byPlayer(players, () => 100),
    staked: byPlayer(players, () => 0), // in this hand
    bets: byPlayer(players, () => 0), // in this round of betting, as are the rest
    toMatch: 0,
    leastRaise: 0,
    acted: Array<Player>(),
    ...({} as { big?: Player }), // who has the big blind
  };
  const whole = { ...layout, id: `holdem-${count}`, players, data: start };
  type Seen = ReadonlyTable<typeof whole>;
  type Live = Table<typeof whole>;

  const sumOf = (amount: (player: Player) => number) =>
    players.reduce((sum, each) => sum + amount(each), 0);
  const isIn = (table: Seen, player: Player) => table.players[player].hand.length > 0;
  const allIn = ({ data }: Seen, player: Player) => data.bets[player] + data.chips[player];
  const potOf = ({ data }: Seen) => sumOf((player) => data.staked[player]);
  const isPaidOut = ({ data }: Seen) => sumOf((player) => data.chips[player]) === 100 * count;
  const bigBlind = ({ roundsPlayed, rules }: Seen, handsAgo = 0) =>
    2 << ((roundsPlayed - handsAgo) / rules.handsPerLevel);

  function betTo(table: Live, player: Player, bet: number) {
    const paid = Math.min(bet, allIn(table, player)) - table.data.bets[player];
    table.data.chips[player] -= paid;
    table.data.bets[player] += paid;
    table.data.staked[player] += paid;
  }

  /** Whether anyone else who is in the hand has put in more than this, or could. */
  const canBeTopped = (table: Seen, player: Player, bet: number) =>
    players.some((other) => other !== player && isIn(table, other) && allIn(table, other) > bet);

  function mustAct(table: Seen, player: Player) {
    const { acted, bets, chips, toMatch } = table.data;
    const isDone = chips[player] === 0 || (bets[player] === toMatch && acted.includes(player));
    return !isDone && isIn(table, player) && canBeTopped(table, player, bets[player]);
  }

  function raisesOf(table: Seen, player: Player) {
    const { acted, bets, leastRaise, toMatch } = table.data;
    const most = allIn(table, player);
    const isOpen = !acted.includes(player) || toMatch - bets[player] >= leastRaise;
    const raises: number[] = [];
    if (!isOpen || most <= toMatch || !canBeTopped(table, player, toMatch)) return raises;
    for (let to = Math.min(toMatch + leastRaise, most); to <= most; to++) raises.push(to);
    return raises;
  }

  function openBetting(table: Live, toMatch: number) {
    const bets = byPlayer(players, () => 0);
    Object.assign(table.data, { bets, toMatch, leastRaise: bigBlind(table), acted: [] });
  }

  /** Places the button for a hand, and gives the seats of the small and the big blind. */
  function moveBlinds({ data, roundsPlayed, rules }: Live, seated: Player[]): [Player, Player] {
    const next = (seat: Player, order = players) =>
      nextPlayer(order, seat, (player) => seated.includes(player));
    const last = data.big;
    if (last) {
      data.big = next(last);
      data.button = seated.length === 2 ? next(data.big) : next(last, [...players].reverse());
      return [seated.length === 2 ? data.button : last, data.big];
    }
    if (roundsPlayed > 0) data.button = next(data.button);
    const small = seated.length === 2 ? data.button : next(data.button);
    if (!rules.blindsFollowButton) data.big = next(small);
    return [small, next(small)];
  }

  function deal(table: Live) {
    const { data } = table;
    const seated = players.filter((player) => data.chips[player] > 0);
    for (const player of seated) table.draw(table.players[player].hand, 2);
    const [small, big] = moveBlinds(table, seated);
    openBetting(table, bigBlind(table));
    betTo(table, small, data.toMatch / 2);
    betTo(table, big, data.toMatch);
    goOn(table, big);
  }

  /** Gives the turn to the next who must act, or else deals on, or else ends the hand. */
  function goOn(table: Live, last: Player): void {
    const { board, muck } = table.piles;
    const fromButton = players.map((_, seat) => nextPlayer(players, table.data.button, seat + 1));
    const left = fromButton.filter((player) => isIn(table, player));
    if (players.some((player) => mustAct(table, player))) {
      table.data.turn = nextPlayer(players, last, (player) => mustAct(table, player));
    } else if (left.length > 1 && board.length < 5) {
      table.draw(muck);
      table.draw(board, board.length === 0 ? 3 : 1);
      openBetting(table, 0);
      goOn(table, table.data.button);
    } else {
      if (left.length > 1) for (const player of left) table.reveal(table.players[player].hand);
      endHand(table, shareOut(table, left));
    }
  }

  /** What each wins. Each size of stake among those left closes a pot, for all who staked as much. */
  function shareOut({ data: { staked }, piles, players: seats }: Seen, left: Player[]) {
    const best = (player: Player) => handValue([...seats[player].hand, ...piles.board]);
    const won = byPlayer(players, () => 0);
    for (const stake of new Set(left.map((player) => staked[player]).sort((a, b) => a - b))) {
      const pot = sumOf((player) => Math.min(staked[player], stake) - won[player]);
      const claimants = left.filter((player) => staked[player] >= stake);
      winnersOf(byPlayer(claimants, best)).forEach((winner, place, winners) => {
        won[winner] += Math.ceil((pot - place) / winners.length);
      });
    }
    return won;
  }

  function endHand(table: Live, won: Record<Player, number>) {
    const { data } = table;
    // The hand's end is shown as it stands at `endRound`: with the whole pot, and the chips paid out.
    data.chips = byPlayer(players, (player) => data.chips[player] + won[player]);
    openBetting(table, 0);
    table.endRound((player) => won[player] - data.staked[player]);
    data.staked = byPlayer(players, () => 0);
    openBetting(table, 0);
    const winners = winnersOf(data.chips);
    const hasChips = (player: Player) => data.chips[player] > 0;
    if (table.rules.oneRound) table.end({ reason: 'round-over', winners });
    else if (players.filter(hasChips).length === 1) table.end({ reason: 'all-chips', winners });
    else {
      table.gather();
      deal(table);
    }
  }

  return defineGame({
    ...whole,
    name: `Texas hold'em for ${count}`,
    aim: 'score',
    version: 2,
    deal,
    activePlayers: ({ data }) => [data.turn],
    // A player who has forfeited takes the first: they fold, or else check.
    moves(table, player) {
      const raises = movesFor('raise', { to: raisesOf(table, player) });
      if (table.data.bets[player] === table.data.toMatch) return [{ type: 'check' }, ...raises];
      return [{ type: 'fold' }, { type: 'call' }, ...raises];
    },
    apply(table, action) {
      const { data } = table;
      if (action.type === 'raise') {
        data.leastRaise = Math.max(data.leastRaise, action.to - data.toMatch);
        data.toMatch = action.to;
      }
      if (action.type === 'fold') table.move(table.players[action.player].hand, table.piles.muck);
      else betTo(table, action.player, data.toMatch);
      data.acted.push(action.player);
      goOn(table, action.player);
    },
    isOut: ({ data }, player) => data.chips[player] + data.staked[player] === 0,
    // Raise by the pot with a strong hand, and call when the hand is well worth the price.
    rateMove(table, action) {
      const { acted, bets, toMatch } = table.data;
      if (action.type === 'fold' || action.type === 'check') return 0;
      const [most, pot] = [allIn(table, action.player), potOf(table)];
      if (action.type === 'raise' && action.to !== Math.min(toMatch + pot, most)) return -1;
      const strength = strengthOf(table.players[action.player].hand, table.piles.board);
      const enough = acted.includes(action.player) ? 0.8 : 0.62;
      if (action.type === 'raise') return strength > enough ? 1 : -1;
      const price = Math.min(toMatch, most) - bets[action.player];
      return strength - 0.15 - price / (pot + price);
    },
    explainRefusal(table, { type, player }) {
      const owed = table.data.toMatch - table.data.bets[player];
      if (type !== 'raise') return owed > 0 ? `${owed} to call` : 'there is no bet to meet';
      const [least] = raisesOf(table, player);
      if (least === undefined) return 'the betting is not open for you to raise';
      return `raise to a whole number from ${least} to ${allIn(table, player)}`;
    },
    goal: ({ oneRound }) => (oneRound ? 'Have the most chips after a hand.' : 'Win all the chips.'),
    shortRules: [
      'Make the best five cards from your two and the board, or bet so that all the others fold.',
      'From the top: straight flush, four of a kind, full house, flush, straight, three of a kind, two pairs, pair, high card.',
    ],
    labels: { rules: { handsPerLevel: 'Hands before blinds double', oneRound: 'One hand only' } },
    handOrder: (_, card) => highRankOf(card),
    facts: (table) => ({
      Pot: potOf(table),
      'Big blind': bigBlind(table, isPaidOut(table) ? 1 : 0),
    }),
    playerFacts: (table, player) => ({
      Chips: table.data.chips[player],
      Bet: table.data.bets[player] || null,
      Button: player === table.data.button,
      'Out of this hand': !isIn(table, player),
    }),
  });
}
