/**
 * Oh Hell, for three to seven. Each player bids the exact number of tricks that they will take, and
 * the dealer may not let the bids add up. Hands shrink to one card, and grow again. West deals
 * first, and those who tie share the win.
 *
 * @module standard-deck-rules/games/oh-hell
 */
import { type Card, RulesError, type Suit, suitOf } from 'standard-deck-rules';
import {
  anyOf,
  dealRound,
  defineGame,
  highRankOf,
  movesFor,
  nextPlayer,
  type Pile,
  playableCards,
  playToTrick,
  type ReadonlyTable,
  seatsFrom,
  suits,
  type Table,
  trickWinner,
  winnersOf,
  wouldWin,
} from 'standard-deck-rules/define';

const seats = ['north', 'northeast', 'east', 'southeast', 'south', 'southwest', 'west'] as const;
type Player = (typeof seats)[number];
/** The order in which seats are filled, so that north always begins and west deals. */
const filled = ['north', 'east', 'west', 'south', 'northeast', 'southwest', 'southeast'];
const numbers = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, step) => least + step);

const data = {
  turn: anyOf(...seats),
  dealer: anyOf(...seats),
  size: 0,
  trumps: anyOf(...suits),
  bids: {} as Partial<Record<Player, number>>,
};
const layout = {
  rules: { firstHand: 10, hook: true, missesScore: true, oneRound: false },
  piles: { upcard: 'everyone', trick: 'everyone' },
  playerPiles: { won: 'everyone' },
  endings: ['higher-score'],
  data,
} as const;
type Layout = typeof layout & {
  id: string;
  players: readonly Player[];
  actions: { bid: { tricks: readonly number[] }; play: { card: 'card' } };
  announcements: {
    'trick-won': { by: readonly Player[] };
    'bid-settled': { by: readonly Player[]; bid: 'number'; tricks: 'number' };
  };
};

type Data = ReadonlyTable<Layout>['data'];

const height = (trumps: Suit, card: Card): number =>
  highRankOf(card) + (suitOf(card) === trumps ? 13 : 0);

/** The bid that would make the bids add up to the tricks, if this player may not make it. */
function hookOf({ data, rules }: ReadonlyTable<Layout>, player: Player): number | undefined {
  if (!rules.hook || player !== data.dealer) return;
  return Object.values(data.bids).reduce((left, bid) => left - bid, data.size);
}

// Rules of thumb. `count` is the number of players.

/** The chance that a card takes a trick, sooner or later. Any card has less in a crowd. */
function chanceOf({ size, trumps }: Data, count: number, card: Card): number {
  const higher = 14 - highRankOf(card);
  // The share of the deck that the others were dealt.
  const dealt = (size * (count - 1)) / 51;
  if (suitOf(card) === trumps) return (1 - dealt / 4) ** higher;
  // In small hands, it is likelier to be ruffed, or never to have its suit led.
  return ((1 - dealt) ** (1.5 * higher) * size) / (size + count - 1);
}

const likelyTricks = (data: Data, count: number, hand: Pile): number =>
  hand.reduce((sum, card) => sum + chanceOf(data, count, card), 0);

/** The top trumps, down to the first gap, cannot lose. */
function sureTricks({ trumps }: Data, hand: Pile): number {
  let sure = 0;
  while (hand.some((card) => height(trumps, card) === 27 - sure)) sure++;
  return sure;
}

/** Bid what the hand is worth, and less if those before you have bid more than their share. */
function rateBid(
  { data, players }: ReadonlyTable<Layout>,
  count: number,
  player: Player,
  bid: number,
): number {
  const excess = Object.values(data.bids).reduce((sum, each) => sum + each - data.size / count, 0);
  const { hand } = players[player];
  const trumps = hand.filter((card) => suitOf(card) === data.trumps);
  const sure = sureTricks(data, hand);
  const likely = Math.max(sure, likelyTricks(data, count, hand) - 0.3 * excess - 0.1);
  const error = Math.abs(Math.min(likely, data.size) - bid);
  const isAbsurd = bid < sure || (error > 2.5 && (bid < likely || bid > trumps.length));
  return isAbsurd ? -Infinity : -error;
}

/** Play the card that leaves the hand worth as many tricks as the bid will then need. */
function ratePlay(
  { data, piles: { trick }, players }: ReadonlyTable<Layout>,
  count: number,
  player: Player,
  card: Card,
): number {
  const { hand, won } = players[player];
  const need = (data.bids[player] ?? 0) - won.length / count;
  const isRuff = suitOf(card) !== suitOf(trick[0] ?? card);
  // The chance that each player to come beats the card: with a higher one, or by ruffing.
  const beaten =
    (14 - highRankOf(card)) * (isRuff ? 0.01 : 0.07) +
    (suitOf(card) === data.trumps ? 0 : 0.2 / hand.length);
  const now = wouldWin(card, trick, data)
    ? Math.max(0, 1 - beaten) ** (count - 1 - trick.length)
    : 0;
  const later = chanceOf(data, count, card) + height(data.trumps, card) * 0.015;
  // With the bid made or sure, duck and shed winners. With the bid lost, every trick is a point.
  if (need === sureTricks(data, hand)) return later - 1.5 * now;
  if (need < 0 || need >= hand.length) return now - later;
  const rest = likelyTricks(data, count, hand) + 0.2 - later;
  const [ifWon, ifLost] = [Math.abs(need - 1 - rest), Math.abs(need - rest)];
  // A trick in hand is worth more than a chance of one, and spare winners can often be thrown.
  return (now * (1 - ifWon)) / 2 - (1 - now) * ifLost;
}

/**
 * Oh Hell for this many players. Four sit at `north`, `east`, `south` and `west`. Three leave out
 * `south`, and more add `northeast`, `southwest` and `southeast`.
 *
 * | House rule | Default | Meaning |
 * | --- | --- | --- |
 * | `firstHand` | 10, or 8 for six and 7 for seven | The cards in each hand of the first deal and the last |
 * | `hook` | `true` | The dealer may not make the bids add up to the tricks |
 * | `missesScore` | `true` | Tricks score even for a player who misses their bid |
 * | `oneRound` | `false` | The game is one deal |
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for any other count.
 * @category Classics
 */
export function ohHell(count: 3 | 4 | 5 | 6 | 7) {
  if (!numbers(3, 7).includes(count)) {
    throw new RulesError('invalid-options', 'Oh Hell is for 3 to 7 players');
  }
  const players = seats.filter((seat) => filled.indexOf(seat) < count);
  // One card is left to turn up.
  const largestHand = Math.floor(51 / count);
  const tricksOf = (table: ReadonlyTable<Layout>, player: Player): number =>
    table.players[player].won.length / count;

  function deal(table: Table<Layout>): void {
    const { piles, roundsPlayed, rules } = table;
    const dealer = nextPlayer(players, 'west', roundsPlayed);
    const turn = nextPlayer(players, dealer);
    const size = 1 + Math.abs(rules.firstHand - 1 - roundsPlayed);
    dealRound(table, seatsFrom(players, turn), size);
    table.draw(piles.upcard);
    const trumps = suitOf(piles.upcard[0] as Card);
    Object.assign(table.data, { turn, dealer, size, trumps, bids: {} });
  }

  function score(table: Table<Layout>): void {
    const { firstHand, missesScore, oneRound } = table.rules;
    for (const by of players) {
      const [bid = 0, tricks] = [table.data.bids[by], tricksOf(table, by)];
      table.announce({ type: 'bid-settled', by, bid, tricks });
    }
    table.endRound((player) => {
      const tricks = tricksOf(table, player);
      return tricks === table.data.bids[player] ? tricks + 10 : missesScore ? tricks : 0;
    });
    if (oneRound || table.roundsPlayed >= 2 * firstHand - 1) {
      table.end({ reason: 'higher-score', winners: winnersOf(table.totals) });
    } else {
      table.gather();
      deal(table);
    }
  }

  return defineGame({
    ...layout,
    id: `oh-hell-${count}`,
    name: `Oh Hell for ${count}`,
    players,
    rules: { ...layout.rules, firstHand: Math.min(10, largestHand) },
    ruleChoices: { firstHand: numbers(1, largestHand) },
    actions: { bid: { tricks: numbers(0, largestHand) }, play: { card: 'card' } },
    announcements: {
      'trick-won': { by: players },
      'bid-settled': { by: players, bid: 'number', tricks: 'number' },
    },
    aim: 'score',
    goal: 'Take exactly as many tricks as you bid.',
    shortRules: ({ firstHand, hook, missesScore, oneRound }) => [
      oneRound || firstHand === 1
        ? 'The game is one deal.'
        : `Hands shrink from ${firstHand} cards to one, and grow again. The highest total wins.`,
      "The card turned up sets trumps. From the dealer's left, each bids a number of tricks.",
      hook && 'The dealer may not bid so that the bids add up to the tricks.',
      'Follow suit if you can. The highest trump takes the trick, or else the highest card of the suit led. Aces are high.',
      missesScore
        ? 'Each trick scores 1, and an exact bid 10 more.'
        : 'An exact bid scores 10, and 1 for each trick. A miss scores nothing.',
    ],
    labels: {
      piles: { won: 'tricks' },
      rules: { firstHand: 'Cards in the first hand', hook: 'Hook the dealer' },
    },
    roles: { trick: 'trick', won: 'won', upcard: 'heap' },
    deal,
    activePlayers: ({ data }) => [data.turn],
    moves(table, player) {
      const { data, piles } = table;
      if (player in data.bids) {
        return movesFor('play', { card: playableCards(table.players[player].hand, piles.trick) });
      }
      const hook = hookOf(table, player);
      return movesFor('bid', { tricks: numbers(0, data.size).filter((bid) => bid !== hook) });
    },
    apply(table, action) {
      const { data, piles } = table;
      const { player } = action;
      data.turn = nextPlayer(players, player);
      if (action.type === 'bid') {
        data.bids[player] = action.tricks;
        return;
      }
      playToTrick(table, player, action.card);
      if (piles.trick.length < count) return;
      data.turn = trickWinner(players, piles.trick, player, data);
      table.announce({ type: 'trick-won', by: data.turn });
      table.move(piles.trick, table.players[data.turn].won);
      if (table.players[player].hand.length === 0) score(table);
    },
    explainRefusal({ data: { bids, size }, piles, players }, action) {
      const hasBid = action.player in bids;
      if (action.type === 'bid') {
        if (hasBid) return { reason: 'bidding-over', message: 'the bidding is over' };
        return action.tricks > size
          ? { reason: 'bid-too-high', message: `you can bid at most ${size}` }
          : { reason: 'hook', message: `the dealer may not make the bids add up to ${size}` };
      }
      if (!hasBid) return { reason: 'bid-first', message: 'bid before you play a card' };
      const [led] = piles.trick;
      return led && players[action.player].hand.includes(action.card)
        ? { reason: 'follow-suit', message: `follow ${suitOf(led)}` }
        : { reason: 'not-held', message: 'you do not hold that card' };
    },
    rateMove: (table, action) =>
      action.type === 'bid'
        ? rateBid(table, count, action.player, action.tricks)
        : ratePlay(table, count, action.player, action.card),
    // A hand is worth about the tricks that its bid still needs. The more cards, the rougher that is.
    likelihood(table, player) {
      const bid = table.data.bids[player] ?? -1;
      const need = bid - tricksOf(table, player);
      const { hand } = table.players[player];
      if (need < 0 || need > hand.length) return 1;
      const error = likelyTricks(table.data, count, hand) - need;
      return 0.01 ** ((error ** 2 / (table.data.size - hand.length / 2 + 1)) * 2);
    },
    describeEvent(event) {
      if (event.type !== 'bid-settled') return;
      const { bid, by, tricks } = event;
      const result =
        tricks === bid ? `makes a bid of ${bid}` : `takes ${tricks} on a bid of ${bid}`;
      return `${by.charAt(0).toUpperCase()}${by.slice(1)} ${result}`;
    },
    handOrder: ({ data: { trumps } }, card) =>
      highRankOf(card) + 13 * (suitOf(card) === trumps ? 4 : 'DCHS'.indexOf(card.slice(-1))),
    facts: ({ data }) => ({ Trumps: data.trumps, 'Cards dealt': data.size }),
    playerFacts(table, player) {
      const { bids, dealer } = table.data;
      return {
        Dealer: player === dealer,
        Tricks: player in bids && `${tricksOf(table, player)} of ${bids[player]}`,
      };
    },
  });
}
