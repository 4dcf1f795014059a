/**
 * No-limit Texas hold'em, until one player has all the chips. The two after the button post the
 * blinds; with two left, the button posts the small one. The big blind moves on by one live seat each
 * hand, and whoever had it posts the small one: nobody does, if they are out. Antes are paid before
 * blinds, and both double every few hands. A raise is by at least the big blind and the last full
 * raise, and an all-in for less does not reopen the betting. At a showdown the best five of two cards
 * and the board win, from each player, no more than their holder staked. Odd chips go round from the
 * button's left.
 *
 * @module standard-deck-rules/games/holdem
 */
import { type Card, fullDeck, type Game, RulesError, suitOf } from 'standard-deck-rules';
import {
  between,
  byPlayer,
  combinations,
  defineGame,
  groupsByRank,
  highRankOf,
  movesFor,
  nextPlayer,
  seatsFrom,
  winnersOf,
} from 'standard-deck-rules/define';
import type {
  DefinedAction,
  DefinedTypes,
  Pile,
  ReadonlyTable,
  Table,
} from 'standard-deck-rules/define';

// A set of ranks has a bit for each, from the two up. So the better of two sets is the greater.

function sizeOf(set: number): number {
  const twos = set - ((set >> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The highest few of a set of ranks. */
function highest(ranks: number, count: number): number {
  let kept = ranks;
  for (let size = sizeOf(ranks); size > count; size--) kept &= kept - 1;
  return kept;
}

/** The height of the best straight, or 0. An ace also counts below the two. */
function straightIn(ranks: number): number {
  const all = (ranks << 1) | (ranks >> 12);
  return 32 - Math.clz32(all & (all >> 1) & (all >> 2) & (all >> 3) & (all >> 4));
}

// Most of an evaluator's time goes on reading cards. So each has a slot, by its first and last letters,
// with its bit in a set of two suits: spades and hearts are the majors, and the others the minors.
const slotOf = (card: Card): number =>
  (card.charCodeAt(0) + 39 * card.charCodeAt(card.length - 1)) & 255;
const cardIn = Array<Card>(256).fill('AS');
const majorIn = new Int32Array(256);
const minorIn = new Int32Array(256);
fullDeck.forEach((card, at) => {
  cardIn[slotOf(card)] = card;
  (at < 26 ? majorIn : minorIn)[slotOf(card)] = 1 << (highRankOf(card) + (at % 26 < 13 ? -2 : 11));
});

const flushIn = (suit: number): number => (sizeOf(suit) > 4 ? suit : 0);
const valueOf = (kind: number, made: number, rest = 0): number =>
  (kind << 26) | (made << 13) | rest;

/**
 * The worth of the best five of up to seven cards: a better hand has a higher number, and hands that
 * tie have the same.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-card` for anything but a card, and
 * `invalid-options` for anything but a list of up to seven different ones.
 * @category Classics
 */
export function handValue(cards: readonly Card[]): number {
  const isList: boolean = Array.isArray(cards);
  const count = isList ? cards.length : Infinity;
  let majors = 0;
  let minors = 0;
  for (let at = 0; at < count && count < 8; at++) {
    const card = cards[at] as Card;
    const slot = typeof card === 'string' ? slotOf(card) : 0;
    // Only a bad card is not in its slot, and this refuses it.
    if (cardIn[slot] !== card) highRankOf(card);
    majors |= majorIn[slot] as number;
    minors |= minorIn[slot] as number;
  }
  if (sizeOf(majors) + sizeOf(minors) !== count)
    throw new RulesError('invalid-options', 'a hand is a list of up to 7 different cards');
  const spades = majors & 0x1fff;
  const hearts = majors >> 13;
  const diamonds = minors & 0x1fff;
  const clubs = minors >> 13;

  // Seven cards that make a flush make no full house and no four of a kind.
  const flush = flushIn(spades) | flushIn(hearts) | flushIn(diamonds) | flushIn(clubs);
  if (flush)
    return straightIn(flush) ? valueOf(8, straightIn(flush)) : valueOf(5, highest(flush, 5));
  const ranks = spades | hearts | diamonds | clubs;
  const pairs = (spades & hearts) | (diamonds & clubs) | ((spades | hearts) & (diamonds | clubs));
  const threes = (spades & hearts & (diamonds | clubs)) | (diamonds & clubs & (spades | hearts));
  const four = spades & hearts & diamonds & clubs;
  const three = threes && highest(threes, 1);
  if (four) return valueOf(7, four, highest(ranks ^ four, 1));
  if (three && pairs !== three) return valueOf(6, three, highest(pairs ^ three, 1));
  if (straightIn(ranks)) return valueOf(4, straightIn(ranks));
  if (three) return valueOf(3, three, highest(ranks ^ three, 2));
  const paired = highest(pairs, 2);
  const kind = sizeOf(paired);
  return valueOf(kind, paired, highest(ranks ^ paired, 5 - 2 * kind));
}

// prettier-ignore
const kinds = [
  'high-card', 'pair', 'two-pair', 'three-of-a-kind', 'straight', 'flush', 'full-house',
  'four-of-a-kind', 'straight-flush',
] as const;
const rankNames = 'two three four five six seven eight nine ten jack queen king ace'.split(' ');

/**
 * The best five of five to seven cards, with the weightiest first. Its `kind` is such as
 * `'full-house'`, and its `name` such as "a full house, kings over nines".
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} as {@link handValue} does, and
 * `invalid-options` for fewer than five cards.
 * @category Classics
 */
export function bestHand(cards: readonly Card[]): {
  cards: Card[];
  kind: (typeof kinds)[number];
  name: string;
} {
  const value = handValue(cards);
  const five = combinations(cards, 5).find((each) => handValue(each) === value);
  if (!five) throw new RulesError('invalid-options', 'a hand needs at least 5 cards');
  // In the lowest straight, the wheel, the ace comes last.
  const isWheel = value === valueOf(4, 1) || value === valueOf(8, 1);
  const groups = groupsByRank(five, isWheel ? undefined : highRankOf)
    .sort((a, b) => a.length - b.length)
    .reverse();
  const [top, next] = groups.map(([card]) => rankNames[highRankOf(card) - 2]) as [string, string];
  const [tops, nexts] = [top, next].map((rank) => `${rank}s`.replace('xs', 'xes')) as [
    string,
    string,
  ];
  const names = [
    `${top} high`,
    `a pair of ${tops}`,
    `two pair, ${tops} and ${nexts}`,
    `three ${tops}`,
    `a straight, ${top} high`,
    `a flush, ${top} high`,
    `a full house, ${tops} over ${nexts}`,
    `four ${tops}`,
    top === 'ace' ? 'a royal flush' : `a straight flush, ${top} high`,
  ];
  const kind = (value >> 26) as 0;
  return { cards: groups.flat(), kind: kinds[kind], name: names[kind] as string };
}

/** About what share of starting hands this one beats: pairs and high cards, best suited and close. */
function startingStrength(hand: Pile): number {
  const [one, other] = hand as [Card, Card];
  const [first, second] = [highRankOf(one), highRankOf(other)];
  const [high, low] = [Math.max(first, second), Math.min(first, second)];
  if (high === low) return 1 - (14 - high) ** 2 / 500;
  const points =
    2 * high + low + (suitOf(one) === suitOf(other) ? 3 : 0) + (high - low < 3 ? 1 : 0);
  return Math.max(points / 250, Math.min((points - 16) / 25, 0.76 + points / 200));
}

/** Whether any two cards but those of `hand` would make a hand on this board whose value passes a test. */
function someHolding(hand: Pile, board: Pile, test: (value: number) => boolean, step = 1): boolean {
  const unseen = fullDeck.filter((card) => !hand.includes(card) && !board.includes(card));
  const cards = ['AS', 'AS', ...board] as Card[];
  let at = 0;
  for (let first = 1; first < unseen.length; at -= first++) {
    cards[0] = unseen[first] as Card;
    for (; at < first; at += step) {
      cards[1] = unseen[at] as Card;
      if (test(handValue(cards))) return true;
    }
  }
  return false;
}

/** The values of one holding in seven on the latest board, which is asked about many times over. */
let field = { board: '', values: [] as number[] };

/** About what share of holdings a hand beats as the board stands. A tie counts as half. */
function strengthOf(hand: Pile, board: Pile): number {
  if (board.length === 0) return startingStrength(hand);
  if (field.board !== board.join()) {
    field = { board: board.join(), values: [] };
    someHolding([], board, (value) => !field.values.push(value), 7);
  }
  const value = handValue([...hand, ...board]);
  let halves = 0;
  for (const other of field.values) halves += Math.sign(value - other) + 1;
  return halves / 2 / field.values.length;
}

const ranksOf = (cards: Pile): number =>
  cards.reduce((ranks, card) => ranks | (1 << (highRankOf(card) - 2)), 0);

/** How many cards to come would give the hand a flush or a straight of its own. */
function outsOf(hand: Pile, board: Pile): number {
  if (board.length % 5 === 0) return 0;
  const cards = [...hand, ...board];
  const [ours, shared] = [ranksOf(cards), ranksOf(board)];
  const isFlushDraw = hand.some(
    (own) => cards.filter((card) => suitOf(card) === suitOf(own)).length === 4,
  );
  let outs = isFlushDraw ? 9 : 0;
  for (let rank = 1; rank < 1 << 13; rank *= 2)
    if (straightIn(ours | rank) > Math.max(straightIn(ours), straightIn(shared | rank)))
      outs += isFlushDraw ? 3 : 4;
  return outs;
}

const names = ['ann', 'ben', 'cat', 'dan', 'eve', 'fay', 'gus', 'hal', 'ivy', 'joe'] as const;
type Player = (typeof names)[number];
const capital = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

const layout = {
  rules: {
    chips: 100,
    smallBlind: 1,
    bigBlind: 2,
    ante: 0,
    bigBlindAnte: 0,
    handsPerLevel: 10,
    oneRound: false,
  },
  ruleChoices: { handsPerLevel: [5, 10, 20] },
  // In version 1, a knockout could skip a blind, or repeat one.
  pastRules: { 1: { blindsFollowButton: true }, 2: { chips: 100 } },
  piles: { board: 'everyone', muck: 'nobody' },
  actions: { fold: {}, check: {}, call: {}, raise: { to: 'number' } },
  announcements: {
    // `chips` is what was paid, but for a raise, the whole bet.
    staked: {
      by: names,
      as: ['ante', 'small blind', 'big blind', 'call', 'bet', 'raise'],
      chips: 'number',
      isAllIn: 'boolean',
    },
    'bet-returned': { to: names, chips: 'number' },
    // The main pot is 1 and the side pots follow, but a lone pot is 0. Unopposed, `hand` is empty.
    'pot-won': { by: names, pot: 'number', chips: 'number', isSplit: 'boolean', hand: 'sequence' },
  },
  endings: ['all-chips', 'round-over'],
} as const;

interface Data {
  button: Player;
  turn: Player;
  chips: Record<Player, number>;
  /** In this hand, with antes. */
  staked: Record<Player, number>;
  /** In this round of betting, as are the next three. */
  bets: Record<Player, number>;
  toMatch: number;
  leastRaise: number;
  acted: Player[];
  /** Who has the big blind. */
  big?: Player;
  /** The big blind's ante, which goes to the main pot and matches nobody's stake. */
  dead?: number;
}

type Whole = typeof layout & { id: string; players: Player[]; data: Data };
type Seen = ReadonlyTable<Whole>;
type Live = Table<Whole>;
type Stake = (typeof layout.announcements.staked.as)[number];

/** The usual raises, as shares of the pot. */
const usualShares = [0.5, 0.75, 1, 2];
/** How often the bots suppose that a bet says nothing of the hand. */
const bluffShare = 0.1;

const isIn = (table: Seen, player: Player): boolean => table.players[player].hand.length > 0;
const allIn = ({ data }: Seen, player: Player): number => data.bets[player] + data.chips[player];
const toCall = (table: Seen, player: Player): number =>
  Math.min(table.data.toMatch, allIn(table, player)) - table.data.bets[player];

/** How many times their first size the blinds and antes are. */
const levelOf = ({ roundsPlayed, rules }: Seen, handsAgo = 0): number =>
  2 ** Math.floor((roundsPlayed - handsAgo) / rules.handsPerLevel);

const bigBlindOf = (table: Seen): number => table.rules.bigBlind * levelOf(table);

/** The limit keeps every sum exact. */
function checkChips(what: string, chips: unknown, least: number, most = 1e12): void {
  if (!Number.isInteger(chips) || Number(chips) < least || Number(chips) > most)
    throw new RulesError(
      'invalid-options',
      `${what} must be a whole number from ${least} to ${most}`,
    );
}

/** Puts in this many chips, or all that the player has, and gives how many that was. */
function pay(table: Live, by: Player, as: Stake, owed: number): number {
  const { bets, chips, staked } = table.data;
  const paid = Math.min(owed, chips[by]);
  chips[by] -= paid;
  staked[by] += paid;
  if (as !== 'ante') bets[by] += paid;
  const told = as === 'raise' ? bets[by] : paid;
  if (paid > 0) table.announce({ type: 'staked', by, as, chips: told, isAllIn: chips[by] === 0 });
  return paid;
}

/**
 * No-limit Texas hold'em for two to ten players. `stacks` gives each seat its own chips, in the order
 * of the players, in place of the house rule `chips`. They become part of the game's `id`, so that a
 * save opens only with the stacks that it was played from.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for another count, or
 * unless `stacks` has a whole number from 1 to 10¹² for each seat.
 * @category Classics
 */
export function holdem(
  count: 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10,
  { stacks }: { readonly stacks?: readonly number[] | undefined } = {},
): Game<DefinedTypes<Whole>> {
  checkChips('count', count, 2, 10);
  const players = names.slice(0, count);
  const none = (): Record<Player, number> => byPlayer(players, () => 0);
  const own = none();
  if (stacks && stacks.length !== count)
    throw new RulesError('invalid-options', `stacks must list ${count} numbers`);
  for (const [seat, player] of stacks ? players.entries() : [])
    checkChips(`stacks.${seat}`, (own[player] = stacks?.[seat] ?? 0), 1);
  const suffix = stacks?.map((stack) => `-${stack.toString(36)}`).join('') ?? '';
  const start: Data = {
    button: 'ann',
    turn: 'ann',
    chips: none(),
    staked: none(),
    bets: none(),
    toMatch: 0,
    leastRaise: 0,
    acted: [],
  };
  const whole: Whole = { ...layout, id: `holdem-${count}${suffix}`, players, data: start };

  const sumOf = (amount: (player: Player) => number): number =>
    players.reduce((sum, each) => sum + amount(each), 0);
  const potOf = ({ data }: Seen): number => sumOf((player) => data.staked[player]);
  const firstChips = ({ rules }: Seen, player: Player): number => own[player] || rules.chips;
  const isPaidOut = (table: Seen): boolean =>
    sumOf((player) => table.data.chips[player] - firstChips(table, player)) === 0;

  /** Whether anyone else who is in the hand has put in more than this, or could. */
  const canBeTopped = (table: Seen, player: Player, bet: number): boolean =>
    players.some((other) => other !== player && isIn(table, other) && allIn(table, other) > bet);

  function mustAct(table: Seen, player: Player): boolean {
    const { acted, bets, chips, toMatch } = table.data;
    const isDone = chips[player] === 0 || (bets[player] === toMatch && acted.includes(player));
    return !isDone && isIn(table, player) && canBeTopped(table, player, bets[player]);
  }

  /** The least that a player may raise to, or 0 if they may not raise. */
  function leastRaiseOf(table: Seen, player: Player): number {
    const { acted, bets, leastRaise, toMatch } = table.data;
    const most = allIn(table, player);
    const isOpen = !acted.includes(player) || toMatch - bets[player] >= leastRaise;
    const mayRaise = isOpen && most > toMatch && canBeTopped(table, player, toMatch);
    return mayRaise ? Math.min(toMatch + leastRaise, most) : 0;
  }

  /** A raise by a share of the pot, as near as the rules allow. */
  function raiseBy(table: Seen, player: Player, share: number, pot = potOf(table)): number {
    const { leastRaise, toMatch } = table.data;
    const raise = Math.max(leastRaise, Math.round(share * pot));
    return Math.min(toMatch + raise, allIn(table, player));
  }

  function openBetting(table: Live, toMatch: number): void {
    const leastRaise = bigBlindOf(table);
    Object.assign(table.data, { bets: none(), toMatch, leastRaise, acted: [] });
  }

  /** Places the button for a hand, and gives the seats of the small and the big blind. */
  function moveBlinds({ data, roundsPlayed, rules }: Live, seated: Player[]): [Player, Player] {
    const next = (seat: Player, order = players): Player =>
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

  function dealHand(table: Live): void {
    const { data, rules } = table;
    const level = levelOf(table);
    const seated = players.filter((player) => data.chips[player] > 0);
    for (const player of seated) table.draw(table.players[player].hand, 2);
    const [small, big] = moveBlinds(table, seated);
    openBetting(table, rules.bigBlind * level);
    for (const player of seated) pay(table, player, 'ante', rules.ante * level);
    if (rules.bigBlindAnte) data.dead = pay(table, big, 'ante', rules.bigBlindAnte * level);
    pay(table, small, 'small blind', rules.smallBlind * level);
    pay(table, big, 'big blind', data.toMatch);
    goOn(table, big);
  }

  /** Gives the turn to the next who must act, or else deals on, or else ends the hand. */
  function goOn(table: Live, last: Player): void {
    const { board, muck } = table.piles;
    const fromButton = seatsFrom(players, nextPlayer(players, table.data.button));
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

  /** What each gets. Each size of stake among those left closes a pot, for all who staked as much. */
  function shareOut(table: Live, left: Player[]): Record<Player, number> {
    const { big, dead = 0, staked } = table.data;
    const cardsOf = (player: Player): Pile => [...table.players[player].hand, ...table.piles.board];
    const [won, live] = [none(), { ...staked }];
    if (big) live[big] -= dead;
    const [, called = 0] = Object.values(live).sort((a, b) => b - a);
    for (const to of players.filter((player) => live[player] > called)) {
      won[to] = live[to] - called;
      live[to] = called;
      table.announce({ type: 'bet-returned', to, chips: won[to] });
    }
    let below = -dead;
    const stakes = [...new Set(left.map((player) => live[player]))].sort((a, b) => a - b);
    for (const [at, stake] of stakes.entries()) {
      const size = sumOf((player) => Math.min(live[player], stake)) - below;
      below += size;
      const claimants = left.filter((player) => live[player] >= stake);
      const winners = winnersOf(byPlayer(claimants, (player) => handValue(cardsOf(player))));
      const [pot, isSplit] = [stakes.length > 1 ? at + 1 : 0, winners.length > 1];
      for (const [place, by] of winners.entries()) {
        const chips = Math.ceil((size - place) / winners.length);
        const hand = left.length > 1 ? bestHand(cardsOf(by)).cards : [];
        won[by] += chips;
        if (chips > 0) table.announce({ type: 'pot-won', by, pot, chips, isSplit, hand });
      }
    }
    return won;
  }

  function endHand(table: Live, won: Record<Player, number>): void {
    const { data } = table;
    // The hand's end is shown as it stands at `endRound`: with the whole pot, and the chips paid out.
    data.chips = byPlayer(players, (player) => data.chips[player] + won[player]);
    openBetting(table, 0);
    table.endRound((player) => won[player] - data.staked[player]);
    data.staked = none();
    openBetting(table, 0);
    const withChips = players.filter((player) => data.chips[player] > 0);
    if (table.rules.oneRound) table.end({ reason: 'round-over', winners: winnersOf(table.totals) });
    else if (withChips.length === 1) table.end({ reason: 'all-chips', winners: withChips });
    else {
      table.gather();
      dealHand(table);
    }
  }

  /**
   * What a player's chips say: that they hold the best of so many hands dealt at random. It is one
   * for a blind, and more each time that their stake doubles, or their bet doubles the pot.
   */
  function threatOf(table: Seen, player: Player): number {
    const { bets, staked } = table.data;
    const blinds = staked[player] / bigBlindOf(table);
    if (blinds <= 1) return 1;
    const pot = potOf(table);
    // Before the flop, even the usual raise is large beside the pot.
    const weight = table.piles.board.length > 0 ? 2 : 1;
    return 1 + Math.log2(blinds) + weight * Math.log2(pot / Math.max(1, pot - bets[player]));
  }

  /** The chance that a hand is the best so far, against what the rivals' chips say, or their bluffs. */
  function chanceAhead(table: Seen, player: Player): number {
    const strength = strengthOf(table.players[player].hand, table.piles.board);
    return players.reduce((chance, rival) => {
      if (rival === player || !isIn(table, rival)) return chance;
      return (
        chance * (bluffShare * strength + (1 - bluffShare) * strength ** threatOf(table, rival))
      );
    }, 1);
  }

  /** Call when the chance of winning, with a draw's, is worth the price. */
  function rateCall(table: Seen, player: Player): number {
    const [{ hand }, { board }] = [table.players[player], table.piles];
    const { bets, chips, staked, toMatch } = table.data;
    const value = handValue([...hand, ...board]);
    if (board.length === 5 && !someHolding(hand, board, (other) => other <= value))
      return -Infinity;
    const price = toCall(table, player);
    const pot = price + sumOf((each) => Math.min(staked[each], staked[player] + price));
    const toCome = 5 - board.length;
    // Before the flop, any hand may overtake. After it, an out is worth 2% for each card that the call buys.
    const bought = price === chips[player] ? toCome : 1;
    const drawing =
      toCome > 2
        ? 0.2 /
          Math.max(
            1,
            sumOf((each) => +(bets[each] === toMatch)),
          )
        : 0.02 * (toCome + outsOf(hand, board) * bought);
    const holding = 1 - 0.04 * toCome;
    return drawing + (holding - drawing) * chanceAhead(table, player) - price / pot;
  }

  /** Bet good hands for value, open wider with fewer to beat, and bluff only cheaply. A short stack goes all-in. */
  function rateRaise(table: Seen, player: Player, to: number): number {
    const [{ acted, bets, chips, toMatch }, { board }] = [table.data, table.piles];
    const [pot, most] = [potOf(table), allIn(table, player)];
    if (to < most && !usualShares.some((share) => to === raiseBy(table, player, share, pot)))
      return -Infinity;
    const chance = chanceAhead(table, player);
    const isPreflop = board.length === 0;
    const isOpening = toMatch <= (isPreflop ? bigBlindOf(table) : 0);
    const usual = raiseBy(table, player, isPreflop ? 1 : 0.75, pot);
    const isShort = usual > most / 3;
    const isCheap = to - bets[player] < chips[player] / 6;
    // Bet a good draw, or a flop that a lone rival has checked.
    const isStab =
      board.length === 3 &&
      acted.length > 0 &&
      chance < 0.2 &&
      sumOf((each) => +isIn(table, each)) === 2;
    const isBluff =
      isOpening && isCheap && (isStab || outsOf(table.players[player].hand, board) > 7);
    const enough = !isOpening ? 0.7 : isPreflop && !isShort ? 0.25 : 0.4;
    if (chance < Math.min(enough, 0.5) && !isCheap) return -Infinity;
    const misfit = Math.abs(to - (isShort ? most : usual)) / most / 100;
    if (chance <= enough && !isBluff) return -1 - misfit;
    // Another size ranks just below a check, or just above a fold.
    return misfit === 0 ? 1 : (toCall(table, player) > 0 ? 0.01 : 0) - misfit;
  }

  /** Never fold a hand that nothing beats. */
  function rateMove(table: Seen, action: DefinedAction<Whole>): number {
    const { type, player } = action;
    if (type === 'raise') return rateRaise(table, player, action.to);
    if (type !== 'fold') return type === 'call' ? rateCall(table, player) : 0;
    const [{ hand }, { board }] = [table.players[player], table.piles];
    const value = handValue([...hand, ...board]);
    return someHolding(hand, board, (other) => other > value) ? 0 : -Infinity;
  }

  /** The more that a player has staked, the likelier is a good hand. But anyone may bluff. */
  function likelihood(table: Seen, player: Player): number {
    const [{ hand }, { board }] = [table.players[player], table.piles];
    const threat = hand.length > 0 ? threatOf(table, player) : 1;
    if (threat === 1) return 1;
    const strength =
      strengthOf(hand, board) * (board.length > 0 ? 0.8 + 0.2 * startingStrength(hand) : 1);
    return (bluffShare + (1 - bluffShare) * threat * strength ** (threat - 1)) / threat;
  }

  return defineGame({
    ...whole,
    name: `Texas hold'em for ${count}`,
    aim: 'score',
    version: 3,
    deal(table) {
      const { rules } = table;
      for (const rule of ['chips', 'bigBlind'] as const) checkChips(rule, rules[rule], 1);
      for (const rule of ['ante', 'bigBlindAnte'] as const) checkChips(rule, rules[rule], 0);
      checkChips('smallBlind', rules.smallBlind, 0, rules.bigBlind);
      table.data.chips = byPlayer(players, (player) => firstChips(table, player));
      dealHand(table);
    },
    activePlayers: ({ data }) => [data.turn],
    // A player who has forfeited takes the first: they fold, or else check.
    moves(table, player) {
      const [least, most] = [leastRaiseOf(table, player), allIn(table, player)];
      // The usual sizes are listed as well, for buttons and for bots.
      const usual = new Set(usualShares.map((share) => raiseBy(table, player, share)));
      const raises = movesFor('raise', { to: least ? [between(least, most), ...usual] : [] });
      if (toCall(table, player) === 0) return [{ type: 'check' }, ...raises];
      return [{ type: 'fold' }, { type: 'call' }, ...raises];
    },
    apply(table, action) {
      const { data } = table;
      const { type, player } = action;
      const as = type === 'raise' ? (data.toMatch ? type : 'bet') : 'call';
      if (type === 'raise') {
        data.leastRaise = Math.max(data.leastRaise, action.to - data.toMatch);
        data.toMatch = action.to;
      }
      if (type === 'fold') table.move(table.players[player].hand, table.piles.muck);
      else pay(table, player, as, toCall(table, player));
      data.acted.push(player);
      goOn(table, player);
    },
    isOut: ({ data }, player) => data.chips[player] + data.staked[player] === 0,
    rateMove,
    likelihood,
    explainRefusal(table, { type, player }) {
      const [owed, least] = [toCall(table, player), leastRaiseOf(table, player)];
      if (type !== 'raise') {
        return owed
          ? { reason: 'bet-to-meet', message: `${owed} to call` }
          : { reason: 'no-bet', message: 'there is no bet to meet' };
      }
      if (!least) return { reason: 'no-raise', message: 'you may not raise now' };
      const range = `a whole number from ${least} to ${allIn(table, player)}`;
      const message = `${table.data.toMatch ? 'raise to' : 'bet'} ${range}`;
      return { reason: 'raise-size', message };
    },
    describeAction(table, action) {
      const { type, player } = action;
      const { toMatch } = table.data;
      const note = (bet: number): string => (bet >= allIn(table, player) ? ', all-in' : '');
      if (type === 'raise') return `${toMatch ? 'Raise to' : 'Bet'} ${action.to}${note(action.to)}`;
      return type === 'call' ? `Call ${toCall(table, player)}${note(toMatch)}` : undefined;
    },
    describeEvent(event) {
      // An announcement tells of these, with the chips.
      if (event.type === 'acted') {
        const { type } = event.action;
        return type === 'call' || type === 'raise' ? '' : undefined;
      }
      if (event.type === 'card-moved' && event.to.pile === 'muck') return '';
      if (event.type === 'staked') {
        const { as, by, chips, isAllIn } = event;
        const isPosted = as.endsWith('blind');
        const does = as === 'raise' ? 'raises to' : isPosted ? `posts the ${as} of` : `${as}s`;
        return `${capital(by)} ${does} ${chips}${isAllIn ? ' and is all-in' : ''}`;
      }
      if (event.type === 'bet-returned')
        return `${capital(event.to)} takes back ${event.chips}, uncalled`;
      if (event.type !== 'pot-won') return undefined;
      const { by, chips, hand, isSplit, pot } = event;
      const which = ['the pot', 'the main pot'][pot] ?? `side pot ${pot - 1}`;
      const share = isSplit ? `${chips} from ${which}` : `${which} of ${chips}`;
      return `${capital(by)} wins ${share}${hand.length > 0 ? ` with ${bestHand(hand).name}` : ''}`;
    },
    goal: ({ oneRound }) => (oneRound ? 'Win the most chips in a hand.' : 'Win all the chips.'),
    shortRules: [
      'Make the best five cards from your two and the board, or bet so that all the others fold.',
      'From the top: straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair, high card.',
    ],
    labels: { rules: { handsPerLevel: 'Hands before blinds double', oneRound: 'One hand only' } },
    roles: { board: 'fan', muck: 'heap' },
    handOrder: (_, card) => highRankOf(card),
    facts: (table) => ({
      Pot: potOf(table),
      'Big blind': table.rules.bigBlind * levelOf(table, isPaidOut(table) ? 1 : 0),
    }),
    playerFacts: (table, player) => ({
      Chips: table.data.chips[player],
      Bet: table.data.bets[player] || null,
      Button: player === table.data.button,
      'All-in': isIn(table, player) && table.data.chips[player] === 0 && !isPaidOut(table),
      'Out of this hand': !isIn(table, player) && table.data.chips[player] > 0,
    }),
  });
}
