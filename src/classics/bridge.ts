/**
 * Contract Bridge, with duplicate scoring over four boards. North and south play east and west, and
 * the declarer plays dummy's cards. A board's score goes to one side, and its negative to the other.
 *
 * @module standard-deck-rules/games/bridge
 */
import { type Card, formatCard, suitOf } from 'standard-deck-rules';
import {
  anyOf,
  byPlayer,
  dealRound,
  type DefinedAction,
  defineGame,
  highRankOf,
  type Move,
  movesFor,
  nextPlayer,
  partnerOf,
  type Pile,
  playableCards,
  playToTrick,
  type ReadonlyTable,
  type Table,
  trickWinner,
  wouldWin,
} from 'standard-deck-rules/define';

const players = ['north', 'east', 'south', 'west'] as const;
type Player = (typeof players)[number];
const levels = [1, 2, 3, 4, 5, 6, 7] as const;
const strains = ['clubs', 'diamonds', 'hearts', 'spades', 'notrump'] as const;
const vulnerabilities = ['none', 'north-south', 'east-west', 'both'] as const;
interface Bid {
  level: (typeof levels)[number];
  strain: (typeof strains)[number];
}
/** `doubles` is 1 if it is doubled, and 2 if redoubled. */
type Contract = Bid & { by: Player; doubles: number };
type Call = { player: Player } & (
  { type: 'pass' | 'double' | 'redouble' } | ({ type: 'bid' } & Bid)
);

const data = {
  /** Whose call or card comes next. It may be dummy's. */
  turn: anyOf(...players),
  dealer: anyOf(...players),
  vulnerable: anyOf(...vulnerabilities),
  auction: [] as Call[],
  /** The highest bid so far, `by` whoever would declare it. */
  contract: null as Contract | null,
  isPlaying: false,
};
const terms = { by: players, level: levels, strain: strains, doubles: 'number' } as const;
const layout = {
  id: 'bridge',
  players,
  rules: { firstDealer: 'north', firstVulnerable: 'none', boards: 4, oneRound: false },
  ruleChoices: { firstDealer: players, firstVulnerable: vulnerabilities, boards: [4, 8, 12, 16] },
  piles: { trick: 'everyone', dummy: 'everyone' },
  playerPiles: { won: 'everyone' },
  actions: {
    pass: {},
    double: {},
    redouble: {},
    bid: { level: levels, strain: strains },
    play: { card: 'card' },
  },
  announcements: {
    contract: terms,
    'passed-out': {},
    'trick-won': { by: players },
    result: { ...terms, over: 'number' },
  },
  endings: ['higher-score', 'tie'],
  data,
} as const;
type Seen = ReadonlyTable<typeof layout>;

const allBids = movesFor('bid', { level: levels, strain: strains });
const rankOfBid = ({ level, strain }: Bid): number => 5 * level - 5 + strains.indexOf(strain);
const isSameSide = (one: Player, other: Player): boolean =>
  one === other || one === partnerOf(players, other);
const tricksOf = (table: Seen, player: Player): number =>
  (table.players[player].won.length + table.players[partnerOf(players, player)].won.length) / 4;
const dummyOf = ({ data: { contract, isPlaying } }: Seen): Player | null =>
  isPlaying && contract ? partnerOf(players, contract.by) : null;
/** The cards from which the next one is played. */
const handInTurn = (table: Seen): Pile =>
  table.data.turn === dummyOf(table) ? table.piles.dummy : table.players[table.data.turn].hand;

const placeInHand = (card: Card): number => 13 * 'DCHS'.indexOf(card.slice(-1)) + highRankOf(card);
const byHandOrder = (one: Card, other: Card): number => placeInHand(one) - placeInHand(other);

const isMinor = (strain: Bid['strain']): boolean => strains.indexOf(strain) < 2;
const trickPoints = ({ level, strain }: Bid): number =>
  level * (isMinor(strain) ? 20 : 30) + (strain === 'notrump' ? 10 : 0);

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const nameBid = ({ level, strain }: Bid): string =>
  `${level}${'♣♦♥♠'[strains.indexOf(strain)] ?? 'NT'}`;
const nameContract = (contract: Contract): string =>
  `${nameBid(contract)}${['', ' doubled', ' redoubled'][contract.doubles]} by ${capital(contract.by)}`;

/** The declarer's score, with so many tricks `over` the contract, or under it if negative. */
function scoreOf(contract: Contract, over: number, isVulnerable: boolean): number {
  const { level, strain, doubles } = contract;
  const stake = isVulnerable ? 100 : 50;
  if (over < 0) {
    const down = -over;
    if (doubles === 0) return -stake * down;
    // 200 and then 300 each if vulnerable. Otherwise 100, 200, 200, and then 300 each.
    return (
      -doubles * (isVulnerable ? 300 * down - 100 : 100 * Math.max(2 * down - 1, 3 * down - 4))
    );
  }
  const points = trickPoints(contract) * 2 ** doubles;
  const game = points < 100 ? 50 : isVulnerable ? 500 : 300;
  const slam = Math.max(0, level - 5) * (isVulnerable ? 750 : 500);
  const overtrick = doubles > 0 ? 2 * stake * doubles : isMinor(strain) ? 20 : 30;
  return points + game + slam + 50 * doubles + over * overtrick;
}

function deal(table: Table<typeof layout>): void {
  const { rules, roundsPlayed: board } = table;
  const dealer = nextPlayer(players, rules.firstDealer, board);
  // As on duplicate boards, the cycle slips by one after every four.
  const step = board + Math.floor(board / 4);
  const vulnerable = nextPlayer(vulnerabilities, rules.firstVulnerable, step);
  Object.assign(table.data, data, { turn: dealer, dealer, vulnerable, auction: [] });
  dealRound(table, players);
}

function endBoard(table: Table<typeof layout>, side: Player, score: number): void {
  table.endRound((player) => (isSameSide(player, side) ? score : -score));
  if (table.rules.oneRound || table.roundsPlayed >= table.rules.boards) {
    const winners = players.filter((player) => table.totals[player] > 0);
    table.end({ reason: winners.length > 0 ? 'higher-score' : 'tie', winners });
  } else {
    table.gather();
    deal(table);
  }
}

function call(table: Table<typeof layout>, action: Call): void {
  const { data } = table;
  const { auction, contract } = data;
  auction.push({ ...action });
  if (action.type === 'bid') {
    const { level, strain, player } = action;
    // The declarer is the first of the side to have named the strain.
    const first = auction.find(
      (each) => each.type === 'bid' && each.strain === strain && isSameSide(each.player, player),
    );
    data.contract = { level, strain, by: (first ?? action).player, doubles: 0 };
  } else if (contract && action.type !== 'pass') contract.doubles++;
  if (auction.length < 4 || auction.slice(-3).some(({ type }) => type !== 'pass')) return;
  if (contract) {
    [data.isPlaying, data.turn] = [true, nextPlayer(players, contract.by)];
    table.announce({ type: 'contract', ...contract });
  } else {
    table.announce({ type: 'passed-out' });
    endBoard(table, 'north', 0);
  }
}

function play(table: Table<typeof layout>, seat: Player, card: Card, contract: Contract): void {
  const { data, piles } = table;
  const { by, level, strain } = contract;
  const { hand } = table.players[partnerOf(players, by)];
  if (seat === dummyOf(table)) table.move(card, piles.trick);
  else playToTrick(table, seat, card);
  // Dummy is laid down after the opening lead.
  if (hand.length > 0) table.move([...hand].sort(byHandOrder), piles.dummy);
  if (piles.trick.length < 4) return;
  data.turn = trickWinner(players, piles.trick, seat, { trumps: strain });
  table.announce({ type: 'trick-won', by: data.turn });
  table.move(piles.trick, table.players[data.turn].won);
  if (piles.dummy.length > 0) return;
  const over = tricksOf(table, by) - 6 - level;
  const isVulnerable = data.vulnerable === 'both' || data.vulnerable.includes(by);
  table.announce({ type: 'result', ...contract, over });
  endBoard(table, by, scoreOf(contract, over, isVulnerable));
}

/** What calls say of a hand: its range of points, each suit's least length, and if partner must answer. */
type Shown = readonly [least: number, most: number, lengths: Lengths, isForcing?: boolean];
/** By suit, from clubs up. A suit that is left out has 0. */
type Lengths = readonly number[];
type Reading = Record<Player, Shown>;

const anyHand: Shown = [0, 40, []];
const notrump = 4;
const suitIndex = (card: Card): number => 'CDHS'.indexOf(card.slice(-1));
const bySuit = (length: (suit: number) => number): Lengths => [0, 1, 2, 3].map(length);
const isGame = (bid: Bid): boolean => trickPoints(bid) >= 100;
/** The points that a side needs between them for a bid. */
const needed = ({ level, strain }: Bid): number =>
  [18, 18, 24, 26, 29, 33, 37][level - (strain === 'notrump' && level < 5 ? 0 : 1)] as number;

/** What a call would show, after those that gave this reading and this `last` bid. */
function meaningOf(call: Call, reading: Reading, last?: Bid | null): Shown {
  const [myLeast, , myLengths] = reading[call.player];
  const [least, most, lengths, isForced] = reading[partnerOf(players, call.player)];
  const isFirst = myLeast + least === 0;
  if (call.type === 'pass') {
    if (isFirst) return [0, last ? 15 : 12, []];
    return last && isGame(last) ? anyHand : [0, (myLeast ? 25 : 20) - least, []];
  }
  if (call.type !== 'bid') {
    const isTakeout = isFirst && last && last.level < 3 && last.strain !== 'notrump';
    return isTakeout
      ? [13, 40, bySuit((suit) => (strains[suit] === last.strain ? 0 : 3)), true]
      : anyHand;
  }
  const { level } = call;
  const suit = strains.indexOf(call.strain);
  const long = (length: number): Lengths => bySuit((each) => (each === suit ? length : 0));
  const isJump = rankOfBid(call) > (last ? rankOfBid(last) : -1) + 5;
  if (isFirst) {
    if (suit === notrump) return [10 + 5 * level, level > 1 ? 40 : 17, bySuit(() => 2)];
    if (isJump) return [7, 12, long(level + 4)];
    return last ? [7 + 3 * level, 40, long(5)] : [13, 40, long(suit > 1 ? 5 : 3)];
  }
  const [held, support] = [myLengths[suit] ?? 0, lengths[suit] ?? 0];
  const isNew = suit < notrump && held < 3 && support < 3 && !isGame(call);
  // A new suit takes the side higher with no fit in sight, so it needs more.
  const total = isNew && isJump ? 26 : needed(call) + (isNew && level > (myLeast ? 2 : 1) ? 4 : 0);
  const isMereAnswer = isForced && !isJump && (myLeast ? level < 3 : suit < notrump);
  const promised = isMereAnswer ? 1 : Math.max(6, total - least);
  if (isNew) {
    const isResponse = !myLeast && !isForced;
    const isFive = level > 2 || most < 18 || (isResponse && level > 1 && suit > 1);
    return [promised, 40, long(isFive ? 5 : 4), isJump || (isResponse && most > 17)];
  }
  // Any other bid is as high as the hand is worth.
  const limit = (level > 5 ? 40 : isGame(call) ? 32 : total < 24 ? 23 : 25) - least;
  return [
    promised,
    Math.max(limit, promised + 1, myLeast + 1),
    long(Math.min(8 - support, Math.max(6, held + 1))),
  ];
}

/** The reading after each call is kept, since every move that is rated asks for it. */
const readings = new WeakMap<Call, Reading>();

/** All that each player has shown. */
function readAuction(auction: readonly Call[]): Reading {
  const call = auction[auction.length - 1];
  if (!call) return byPlayer(players, () => anyHand);
  let reading = readings.get(call);
  if (!reading) {
    const earlier = auction.slice(0, -1);
    reading = { ...readAuction(earlier) };
    const before = reading[call.player];
    const [least, most, lengths, isForcing = false] = meaningOf(
      call,
      reading,
      earlier.filter((each) => each.type === 'bid').pop(),
    );
    reading[call.player] = [
      Math.max(least, before[0]),
      Math.max(least, before[0], Math.min(most, before[1])),
      bySuit((suit) => Math.max(lengths[suit] ?? 0, before[2][suit] ?? 0)),
      isForcing,
    ];
    readings.set(call, reading);
  }
  return reading;
}

/**
 * A hand's points, for high cards and for each card past four in a suit; its lengths; and by how many
 * points it is not as shown, where a missing card counts as 3.
 */
function weigh(hand: Pile, [least, most, shown]: Shown): [points: number, Lengths, misfit: number] {
  const lengths = [0, 0, 0, 0];
  let points = 0;
  for (const card of hand) {
    points += Math.max(0, highRankOf(card) - 10);
    if (++(lengths[suitIndex(card)] as number) > 4) points++;
  }
  const misfit = lengths.reduce(
    (sum, length, suit) => sum + 3 * Math.max(0, (shown[suit] ?? 0) - length),
    Math.max(0, least - points, points - most),
  );
  return [points, lengths, misfit];
}

/** Tell the truth. Look for eight cards in a major, or else notrump, until game is reached or out of reach. */
function rateCall({ data: { auction, contract }, players: seats }: Seen, call: Call): number {
  const reading = readAuction(auction);
  const [least, most, support, isForced] = reading[partnerOf(players, call.player)];
  if (call.type === 'pass')
    return isForced && auction[auction.length - 1]?.type === 'pass' ? -4 : 0;
  const shown = meaningOf(call, reading, contract);
  const [points, lengths, misfit] = weigh(seats[call.player].hand, shown);
  if (misfit > 2 || call.type === 'redouble') return -Infinity;
  const bid = call.type === 'bid' ? call : (contract as Contract);
  const { level } = bid;
  const suit = strains.indexOf(bid.strain);
  const length = lengths[suit] ?? 2;
  if (bid !== call) {
    if (shown !== anyHand) return misfit ? -misfit : 3;
    // Double for penalties when the rivals are well short of the points that they need.
    const shortfall = needed(bid) - (40 - points - least);
    const margin = shortfall + length + level - 12;
    return margin > 0 ? 8 : margin > -4 ? -2 : -Infinity;
  }
  const ours = contract && isSameSide(contract.by, call.player) && contract;
  const isNeedless =
    level < 6 ? trickPoints(bid) > 120 || (ours && isGame(ours)) : ours && ours.level === level;
  const isFirst = reading[call.player][0] + least === 0;
  // Partner would be misled by a bid of the rivals' suit, or a first bid that hides a longer one.
  const isMisleading =
    suit < notrump &&
    ((!ours && contract?.strain === bid.strain) ||
      (isFirst && Math.max(...lengths) > Math.max(4, length)));
  if ((ours && isNeedless) || isMisleading) return -Infinity;
  if (misfit || isNeedless) return -1 - misfit - level / 9;
  // Open the longest suit: of two long ones the higher, and of two short ones the lower.
  // One notrump comes before a five-card minor, but after a major.
  if (isFirst) return suit === notrump ? 4.15 + level : length + (length > 4 ? suit : -suit) / 9;

  const fitIn = (each: number): number => (lengths[each] ?? 0) + (support[each] ?? 0);
  const isMajor = suit === 2 || suit === 3;
  const isFit = fitIn(suit) > 7;
  if (ours && !isForced && points + most < 26) {
    const isPlayable =
      ours.strain === 'notrump' ? !isFit && length < 6 : fitIn(strains.indexOf(ours.strain)) > 6;
    if (isPlayable) return -0.5;
  }
  if (level > 5) return 30 + level + length / 9;
  if (suit === notrump) return fitIn(2) > 7 || fitIn(3) > 7 ? -0.5 : isGame(bid) ? 12 : 5 + level;
  if (isFit) return (isMajor ? 20 : 4) + level;
  // What is left is a new suit, which has no upper limit and is best if it forces, or a long one again.
  return shown[1] === 40
    ? (isMajor ? 13 : 4) + length / 2 + (shown[3] ? 1 : 0) - rankOfBid(bid) / 9
    : (isMajor ? 9 : 4) + level;
}

// A set of ranks has a bit for each. So a card beats all of a set if its own bit is the greater.
const bitOf = (card: Card): number => 1 << highRankOf(card);
const sizeOf = (ranks: number): number => ranks && 1 + sizeOf(ranks & (ranks - 1));

/** The ranks of a suit in the hand in turn, in its partner's if that is seen, in dummy, and unseen. */
function survey(
  table: Seen,
  suit: number,
): [own: number, partner: number, dummy: number, unseen: number] {
  const { data, piles, players: seats } = table;
  const { by } = data.contract as Contract;
  const ranksIn = (pile: Pile): number =>
    pile.reduce((ranks, card) => (suitIndex(card) === suit ? ranks | bitOf(card) : ranks), 0);
  const [own, dummy] = [ranksIn(handInTurn(table)), ranksIn(piles.dummy)];
  const partner =
    data.turn === by ? dummy : isSameSide(data.turn, by) ? ranksIn(seats[by].hand) : 0;
  const played = players.reduce(
    (ranks, each) => ranks | ranksIn(seats[each].won),
    ranksIn(piles.trick),
  );
  return [own, partner, dummy, 0x7ffc & ~(played | own | partner | dummy)];
}

/** As declarer, ruff losers, draw trumps and run long suits. In defence, lead sequences and partner's suit. */
function rateLead(table: Seen, card: Card, { by, strain }: Contract): number {
  const { auction, turn } = table.data;
  const [suit, trumps, bit] = [suitIndex(card), strains.indexOf(strain), bitOf(card)];
  const [own, partner, dummy, unseen] = survey(table, suit);
  const [ownTrumps, partnerTrumps, dummyTrumps] = survey(table, trumps);
  const length = sizeOf(own | partner);
  const cost = highRankOf(card) / 99;
  const isSequence = highRankOf(card) > 9 && ((own | partner) & (bit / 2)) > 0;
  if (!isSameSide(turn, by)) {
    const isWinner = bit > (unseen | dummy);
    if (suit === trumps) return isWinner ? 20 : -cost;
    if (dummyTrumps && !dummy) return -9 - cost;
    const asked = readAuction(auction)[partnerOf(players, turn)][2][suit] ?? 0;
    return (
      asked + (trumps === notrump ? 3 * length : 0) + (isSequence ? 3 + cost : isWinner ? 2 : -cost)
    );
  }
  // Cash the short hand's winners first, so as not to block the suit. With none, force out the rivals'.
  const canCross = Math.clz32(partner) < Math.clz32(unseen);
  const cashing =
    bit > unseen ? (canCross && sizeOf(own) > sizeOf(partner) ? 5 : 8) : canCross ? 6 : 0;
  const order = cashing ? cashing - cost : isSequence && partner < bit ? 2 + cost : -cost;
  if (suit === trumps) {
    const isDrawn = !unseen || (sizeOf(unseen) === 1 && unseen > (own | partner));
    return order + (isDrawn || length <= sizeOf(unseen) ? -20 : 30);
  }
  if (!partner && partnerTrumps && !cashing)
    return (sizeOf(partnerTrumps) > sizeOf(ownTrumps) ? 12 : 40) - cost;
  const makesVoid = partnerTrumps && sizeOf(partner) < 2 && sizeOf(own) > 1;
  return order + 2 * length + (makesVoid ? 4 : 0);
}

/** Second hand plays low and third high. Win cheaply, and leave partner's trick alone. */
function rateFollow(table: Seen, card: Card, { strain }: Contract): number {
  const { trick } = table.piles;
  const { turn } = table.data;
  const [suit, led] = [suitIndex(card), suitIndex(trick[0] as Card)];
  const ranking = { trumps: strain };
  const cost = highRankOf(card) / 9 + (strains[suit] === strain ? 5 : 0);
  if (!wouldWin(card, trick, ranking)) {
    if (suit === led) return -cost;
    // Keep an honour's guards.
    const [own, , , unseen] = survey(table, suit);
    const isGuard = own >> 11 && sizeOf(own) <= sizeOf(unseen >> (31 - Math.clz32(own))) + 1;
    return -cost - (isGuard ? 1 : 0);
  }
  const [own, , dummy, unseen] = survey(table, led);
  const threats =
    trick.length > 2 ? 0 : nextPlayer(players, turn) === dummyOf(table) ? dummy : unseen;
  /** How many cards that beat this one the next hand may hold. */
  const over = (each: Card): number =>
    suitIndex(each) === led ? sizeOf(threats >> highRankOf(each)) : 0;
  const winner = trickWinner(players, trick, nextPlayer(players, turn, -1), ranking);
  if (isSameSide(winner, turn) && over(trick[trick.length - 2] as Card) <= over(card))
    return -9 - cost;
  if (trick.length < 2)
    return over(card) > 0 || (strain === 'notrump' && over(trick[0] as Card) > 3)
      ? -cost
      : 20 - cost;
  const isFinesse = over(card) === 1 && own > threats && sizeOf(threats) > 4;
  return 20 - cost - (isFinesse ? 0 : over(card));
}

function rateMove(table: Seen, action: DefinedAction<typeof layout>): number {
  if (action.type !== 'play') return rateCall(table, action);
  const rate = table.piles.trick.length > 0 ? rateFollow : rateLead;
  return rate(table, action.card, table.data.contract as Contract);
}

/** How well the hand that a player was dealt fits their calls. Each point astray halves it. */
function likelihood(table: Seen, player: Player): number {
  const { data, piles, players: seats } = table;
  const seat = players.indexOf(player);
  const dealt = [...seats[player].hand];
  if (dealt.length === 0) return 1;
  const inTrick = piles.trick[piles.trick.length - ((players.indexOf(data.turn) - seat) & 3)];
  if (inTrick) dealt.push(inTrick);
  players.forEach((winner, winnerSeat) => {
    const { won } = seats[winner];
    for (let at = 0; at < won.length; at += 4) {
      // A trick lies in the order of play, so the place of its best card tells who played each.
      const trick = won.slice(at, at + 4);
      const best = players.indexOf(
        trickWinner(players, trick, 'west', { trumps: data.contract?.strain }),
      );
      dealt.push(trick[(best + seat - winnerSeat) & 3] as Card);
    }
  });
  return 0.5 ** weigh(dealt, readAuction(data.auction)[player])[2];
}

/**
 * Contract Bridge, for `north` and `south` against `east` and `west`.
 *
 * | House rule | Default | Meaning |
 * | --- | --- | --- |
 * | `firstDealer` | `'north'` | Who deals the first board, and calls first |
 * | `firstVulnerable` | `'none'` | Or `'north-south'`, `'east-west'` or `'both'`; later boards go on in that order |
 * | `boards` | 4 | Or 8, 12 or 16 |
 * | `oneRound` | `false` | The game is one board |
 *
 * The bots count high cards, and a point for each card past four in a suit. They open with 13, play
 * five-card majors, a 15 to 17 notrump, weak jumps and takeout doubles, and bid game with 26 between
 * them. Every bid is natural, so there is no Stayman, Blackwood or strong 2♣.
 *
 * @category Classics
 */
export const bridge = defineGame({
  ...layout,
  name: 'Bridge',
  teams: [
    ['north', 'south'],
    ['east', 'west'],
  ],
  aim: 'score',
  goal: ({ boards, oneRound }) =>
    `With your partner, outscore the other side over ${oneRound ? 'one board' : `${boards} boards`}.`,
  shortRules: [
    'A bid is for six tricks more than its level. Each must be higher than the last: ♣, ♦, ♥, ♠, then notrump. Opponents may double it, and be redoubled. Three passes fix the contract.',
    "The first of that side to name its strain declares, and plays dummy's cards too. The player on their left leads. Follow suit if you can. Aces are high.",
    'Tricks bid and made score 20 in ♣ or ♦ and otherwise 30, with 10 more in notrump. 100 of these points win 300 more (500 vulnerable), and fewer win 50. A slam adds 500 (750), and a grand slam twice that.',
    'Each trick short costs 50 (100 vulnerable). Doubling raises the stakes both ways.',
  ],
  labels: { piles: { won: 'tricks' }, rules: { oneRound: 'One board only' } },
  roles: { trick: 'trick', dummy: 'fan', won: 'won' },
  deal,
  activePlayers(table) {
    const { turn } = table.data;
    return [turn === dummyOf(table) ? partnerOf(players, turn) : turn];
  },
  moves(table, player) {
    const { contract, isPlaying } = table.data;
    if (isPlaying) {
      return movesFor('play', { card: playableCards(handInTurn(table), table.piles.trick) });
    }
    const calls: Move<typeof layout>[] = [{ type: 'pass' }];
    if (!contract) return [...calls, ...allBids];
    const isOurs = isSameSide(contract.by, player);
    if (contract.doubles === (isOurs ? 1 : 0)) calls.push({ type: isOurs ? 'redouble' : 'double' });
    return [...calls, ...allBids.slice(rankOfBid(contract) + 1)];
  },
  apply(table, action) {
    const { turn, contract } = table.data;
    table.data.turn = nextPlayer(players, turn);
    if (action.type !== 'play') call(table, action);
    else if (contract) play(table, turn, action.card, contract);
  },
  explainRefusal(table, action) {
    const { contract, isPlaying, turn } = table.data;
    if (action.type === 'play') {
      if (!isPlaying) return { reason: 'bid-first', message: 'the auction is not over' };
      const [led] = table.piles.trick;
      const whose = turn === action.player ? 'your own hand' : 'dummy';
      return led && handInTurn(table).includes(action.card)
        ? { reason: 'follow-suit', message: `follow ${suitOf(led)}` }
        : { reason: 'not-held', message: `play a card from ${whose}` };
    }
    if (isPlaying) return { reason: 'bidding-over', message: 'the auction is over' };
    if (action.type === 'bid' && contract) {
      return { reason: 'bid-too-low', message: `bid higher than ${nameBid(contract)}` };
    }
    return action.type === 'double'
      ? { reason: 'cannot-double', message: "you can double only an opponent's undoubled bid" }
      : { reason: 'cannot-redouble', message: "you can redouble only an opponent's double" };
  },
  rateMove,
  likelihood,
  describeAction: (_, action) => (action.type === 'bid' ? `Bid ${nameBid(action)}` : undefined),
  describeEvent(event) {
    if (event.type === 'acted' && event.action.type === 'bid') {
      return `${capital(event.player)} bids ${nameBid(event.action)}`;
    }
    // A card is told by the hand that it leaves, since the declarer chooses dummy's.
    if (event.type === 'acted' && event.action.type === 'play') return '';
    if (event.type === 'card-moved' && event.card && event.to.pile === 'trick') {
      return `${capital(event.from.player ?? 'dummy')} plays ${formatCard(event.card)}`;
    }
    if (event.type === 'passed-out') return 'The board is passed out';
    if (event.type === 'contract') return `The contract is ${nameContract(event)}`;
    if (event.type !== 'result') return;
    const { over } = event;
    const made = over > 0 ? `makes with ${over} over` : 'makes';
    return `${nameContract(event)} ${over < 0 ? `goes down ${-over}` : made}`;
  },
  handOrder: (_, card) => placeInHand(card),
  facts(table) {
    const { contract, isPlaying, turn, vulnerable } = table.data;
    return {
      [isPlaying ? 'Contract' : 'Highest bid']:
        contract && nameContract(contract).replace(isPlaying ? '' : / by.*/, ''),
      Tricks: isPlaying && contract && `${tricksOf(table, contract.by)} of ${contract.level + 6}`,
      Vulnerable: vulnerable,
      'Dummy to play': turn === dummyOf(table) && table.piles.dummy.length > 0,
    };
  },
  playerFacts(table, player) {
    const { auction, dealer, isPlaying } = table.data;
    const calls = auction
      .filter((each) => each.player === player)
      .map((each) => (each.type === 'bid' ? nameBid(each) : each.type));
    return {
      Dealer: player === dealer,
      Dummy: player === dummyOf(table),
      Calls: !isPlaying && calls.length > 0 && calls.join(', '),
    };
  },
});
