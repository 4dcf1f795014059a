/**
 * Contract Bridge, with duplicate scoring over four boards. North and south play east and west, and
 * the declarer plays dummy's cards. A board's score goes to one side, and its negative to the other.
 *
 * @module standard-deck-rules/games/bridge
 */
import { type Card, formatCard, suitOf } from 'standard-deck-rules';
import {
  anyOf,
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

/** The points that a side needs between them for a bid. */
const needed = ({ level, strain }: Bid): number =>
  (strain === 'notrump' ? [18, 22, 25, 28, 30, 33, 37] : [18, 18, 22, 25, 28, 33, 37])[level - 1] ??
  0;

/**
 * Natural bidding. Open with 12 points, five-card majors and a 15 to 17 notrump. After that, look
 * for eight cards in a major, or else notrump, and bid as high as the side's known points allow.
 */
function rateBid({ data: { auction, contract }, players: seats }: Seen, bid: Call & Bid): number {
  const { player, level, strain } = bid;
  const { hand } = seats[player];
  const lengthOf = (suit: string): number => hand.filter((card) => suitOf(card) === suit).length;
  const points = hand.reduce((sum, card) => sum + Math.max(0, highRankOf(card) - 10), 0);
  const length = lengthOf(strain);
  const isCheapest = rankOfBid(bid) <= (contract ? rankOfBid(contract) : -1) + 5;
  const ours = auction.flatMap((each) =>
    each.type === 'bid' && isSameSide(each.player, player) ? each : [],
  );
  const [opening] = ours;
  if (!opening) {
    if (strain === 'notrump') {
      const isBalanced = strains.slice(0, 4).every((suit) => lengthOf(suit) > 1);
      const isInRange = level === 1 ? points >= 15 && points <= 17 : level === 2 && points >= 20;
      return isBalanced && isInRange ? 5.5 : -1;
    }
    const isLong = length >= (isMinor(strain) && !contract ? 2 : 5);
    return points >= 12 && isLong && isCheapest && level < 3 ? length + rankOfBid(bid) / 99 : -1;
  }

  // Each bid promises the points that it needs, beyond those that the partner has promised.
  let [mine, theirs] = [0, 0];
  for (const each of ours) {
    const opened = each.strain === 'notrump' ? Math.min(20, 10 + 5 * each.level) : 12;
    const promise = (other: number): number =>
      each === opening ? opened : Math.max(6, needed(each) - other);
    if (each.player === player) mine = Math.max(mine, promise(theirs));
    else theirs = Math.max(theirs, promise(mine));
  }
  const timesBid = (suit: string, isMine: boolean): number =>
    ours.filter((each) => each.strain === suit && (each.player === player) === isMine).length;
  function fits(suit: Bid['strain']): boolean {
    const times = timesBid(suit, false);
    const isOpened = opening?.strain === suit && !isMinor(suit);
    const shown = times > 1 ? 6 : times > 0 ? (isOpened ? 5 : 4) : 2;
    return lengthOf(suit) + shown >= 8;
  }
  if (points < 6 || points + theirs < needed(bid)) return -1;
  const held = contract && isSameSide(contract.by, player) ? contract : null;
  const isPlayable = strain === 'notrump' || fits(strain);
  if (level > 5) return isPlayable && level > (held?.level ?? 0) ? 30 + level + length / 99 : -1;
  // Game is enough, and so is a major that fits.
  if (held && trickPoints(held) >= 100) return -1;
  if (held && held.strain !== strain && !isMinor(held.strain) && fits(held.strain)) return -1;
  if (trickPoints(bid) > 120 || (strain === 'notrump' && level > 3)) return -1;
  if (isPlayable) return level + (strain === 'notrump' ? 10 : isMinor(strain) ? 7 : 20);
  const isNew = length > 3 && isCheapest && timesBid(strain, true) === 0;
  if (!isNew || level > 2 || (level === 2 && points < 10)) return -1;
  return (isMinor(strain) ? 7 : 15) + length - rankOfBid(bid) / 99;
}

/** Cash winners, and as declarer draw trumps. Second hand plays low and third high. Win cheaply. */
function rateCard(table: Seen, card: Card, { by, strain }: Contract): number {
  const { trick } = table.piles;
  const { turn } = table.data;
  const isTrump = suitOf(card) === strain;
  const cost = highRankOf(card) + (isTrump ? 13 : 0);
  const hand = handInTurn(table);
  const isOfSuit = (each: Card): boolean => suitOf(each) === suitOf(card);
  const safe = [hand, ...players.map((player) => table.players[player].won)].flat();
  const above = safe.filter((each) => isOfSuit(each) && highRankOf(each) > highRankOf(card));
  const isTop = highRankOf(card) + above.length === 14;
  const [led] = trick;
  if (!led) {
    const length = hand.filter(isOfSuit).length;
    if (isTrump && !isSameSide(turn, by)) return -cost;
    return isTop ? 40 + cost : 3 * length - cost;
  }
  const ranking = { trumps: strain };
  if (!wouldWin(card, trick, ranking)) return -cost;
  const winner = trickWinner(players, trick, nextPlayer(players, turn, -1), ranking);
  const isLast = trick.length === 3;
  if (isSameSide(winner, turn) && (isLast || highRankOf(led) > 10)) return -30 - cost;
  if (isLast || !isOfSuit(led) || isTop) return 60 - cost;
  return trick.length === 2 ? cost : -cost;
}

function rateMove(table: Seen, action: DefinedAction<typeof layout>): number {
  const { contract } = table.data;
  if (action.type === 'bid') return rateBid(table, action);
  if (!contract || action.type === 'pass') return 0;
  if (action.type === 'play') return rateCard(table, action.card, contract);
  // Double a game or slam only with the aces and kings to beat it.
  const tops = table.players[action.player].hand.filter((card) => highRankOf(card) > 12);
  return action.type === 'double' && contract.level > 2 && tops.length + contract.level > 8
    ? 0.5
    : -1;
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
