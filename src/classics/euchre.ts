// Euchre, to 10: north and south play east and west, with the cards from 9 to ace, and west deals
// first. Whoever calls trumps must take three of the five tricks; `shortRules` has the rest. The
// dealer may not pass twice, so every deal scores, and the game always ends.
import { type Card, fullDeck, type Suit, suitOf } from 'standard-deck-rules';
import {
  anyOf,
  defineGame,
  highRankOf,
  movesFor,
  nextPlayer,
  type Pile,
  type ReadonlyTable,
  type Table,
  winnersOf,
} from 'standard-deck-rules/define';

const players = ['north', 'east', 'south', 'west'] as const;
type Player = (typeof players)[number];
const suits = ['spades', 'hearts', 'clubs', 'diamonds'] as const;
const start = {
  step: anyOf('call', 'discard', 'choose', 'play'),
  turn: anyOf(...players),
  trumps: anyOf(null, ...suits),
  maker: anyOf(...players),
  sitsOut: anyOf(null, ...players),
  winning: anyOf(...players),
};
const layout = {
  id: 'euchre',
  players,
  rules: { oneRound: false },
  cards: fullDeck.filter((card) => highRankOf(card) >= 9),
  piles: { upcard: 'everyone', turnedDown: 'everyone', trick: 'everyone' },
  playerPiles: { won: 'everyone' },
  actions: {
    pass: {},
    call: { suit: suits },
    discard: { card: 'card' },
    alone: {},
    together: {},
    play: { card: 'card' },
  },
  announcements: { 'trick-won': { by: players } },
  endings: ['higher-score'],
  data: start,
} as const;
type Seen = ReadonlyTable<typeof layout>;

const leftBower = { spades: 'JC', clubs: 'JS', hearts: 'JD', diamonds: 'JH' };
const suitIn = (trumps: Suit | null, card: Card) =>
  trumps && card === leftBower[trumps] ? trumps : suitOf(card);
/** Plain cards run from 9 to 14, and trumps from 19 to the bowers' 25 and 26. */
function height(trumps: Suit | null, card: Card) {
  if (suitIn(trumps, card) !== trumps) return highRankOf(card);
  if (highRankOf(card) === 11) return suitOf(card) === trumps ? 26 : 25;
  return highRankOf(card) + 10;
}
const follows = ({ data, piles: { trick } }: Seen, card: Card) =>
  !trick[0] || suitIn(data.trumps, card) === suitIn(data.trumps, trick[0]);
/** Whether a card would be the best so far in the trick. */
function takes(table: Seen, card: Card) {
  const heightOf = (each: Card) => height(table.data.trumps, each);
  const power = (each: Card) => (follows(table, each) || heightOf(each) > 14 ? heightOf(each) : 0);
  return table.piles.trick.every((each) => power(card) > power(each));
}
const dealerOf = (table: Seen) => nextPlayer(players, 'west', table.roundsPlayed);
const partnerOf = (player: Player) => nextPlayer(players, player, 2);
const tricksOf = ({ data, players }: Seen, player: Player) =>
  players[player].won.length / (data.sitsOut ? 3 : 4);
const isPlayedOut = (table: Seen) =>
  players.reduce((sum, each) => sum + tricksOf(table, each), 0) === 5;
/** About how many tricks some cards are worth: a half for an ace, and up to one for a trump. */
function worth(trumps: Suit | null, cards: Pile) {
  const heights = cards.map((card) => height(trumps, card)).filter((each) => each >= 14);
  return heights.reduce((sum, each) => sum + Math.max(0.5, (each - 13) / 13), 0);
}

function deal(table: Table<typeof layout>) {
  const turn = nextPlayer(players, dealerOf(table));
  Object.assign(table.data, start, { turn });
  for (let n = 0; n < 20; n++) table.draw(table.players[nextPlayer(players, turn, n)].hand);
  table.draw(table.piles.upcard);
}

function play(table: Table<typeof layout>, player: Player, card: Card) {
  const { data, piles } = table;
  const { hand } = table.players[player];
  if (takes(table, card)) data.winning = player;
  table.move(card, piles.trick);
  if (!follows(table, card)) table.lacks(hand, (each) => follows(table, each));
  if (piles.trick.length < (data.sitsOut ? 3 : 4)) return;
  data.turn = data.winning;
  table.announce({ type: 'trick-won', by: data.turn });
  table.move(piles.trick, table.players[data.turn].won);
  if (hand.length === 0) score(table);
}

function score(table: Table<typeof layout>) {
  const { maker, sitsOut } = table.data;
  const makers = [maker, partnerOf(maker)];
  const tricks = tricksOf(table, maker) + tricksOf(table, partnerOf(maker));
  const points = tricks < 3 ? 2 : tricks < 5 ? 1 : sitsOut ? 4 : 2;
  table.endRound((player) => (makers.includes(player) === tricks >= 3 ? points : 0));
  if (table.rules.oneRound || players.some((player) => table.totals[player] >= 10)) {
    table.end({ reason: 'higher-score', winners: winnersOf(table.totals) });
  } else {
    table.gather();
    deal(table);
  }
}

export const euchre = defineGame({
  ...layout,
  name: 'Euchre',
  teams: [
    ['north', 'south'],
    ['east', 'west'],
  ],
  aim: 'score',
  goal: ({ oneRound }) =>
    `With your partner, ${oneRound ? 'win the one deal' : 'be the first to 10 points'}.`,
  shortRules: [
    "From the dealer's left, each may call the upcard's suit as trumps. The dealer then swaps a card for it. If all pass, each may call another suit, and the dealer must.",
    "The caller may play alone, without their partner. The first player from the dealer's left leads. Follow suit if you can.",
    'The jack of trumps is highest, and the other jack of its colour is the next trump. Then aces are high.',
    "The caller's side scores 1 for three or four tricks, 2 for all five, and 4 for all five alone. Otherwise the other side scores 2.",
  ],
  labels: { piles: { stack: 'kitty', won: 'tricks', turnedDown: 'card turned down' } },
  deal,
  activePlayers: ({ data }) => [data.turn],
  moves(table, player) {
    const { data, piles } = table;
    const { hand } = table.players[player];
    if (data.step === 'discard') return movesFor('discard', { card: hand });
    if (data.step === 'choose') return [{ type: 'together' }, { type: 'alone' }];
    if (data.step === 'play') {
      const following = hand.filter((card) => follows(table, card));
      return movesFor('play', { card: following.length > 0 ? following : hand });
    }
    const [up, down] = [piles.upcard[0], piles.turnedDown[0]];
    const suit = up ? [suitOf(up)] : suits.filter((each) => down && each !== suitOf(down));
    const calls = movesFor('call', { suit });
    return down && player === dealerOf(table) ? calls : [{ type: 'pass' }, ...calls];
  },
  apply(table, action) {
    const { data, piles } = table;
    const { player } = action;
    const dealer = dealerOf(table);
    const after = (seat: Player) => nextPlayer(players, seat, (each) => each !== data.sitsOut);
    data.turn = after(player);
    if (action.type === 'play') play(table, player, action.card);
    else if (action.type === 'pass') {
      if (player === dealer) table.move(piles.upcard, piles.turnedDown);
    } else if (action.type === 'call') {
      [data.trumps, data.maker] = [action.suit, player];
      [data.step, data.turn] = piles.upcard.length > 0 ? ['discard', dealer] : ['choose', player];
    } else if (action.type === 'discard') {
      // The upcard comes in last, so that everyone knows that the dealer still holds it.
      table.move(action.card, table.stack);
      table.move(piles.upcard, table.players[dealer].hand);
      [data.step, data.turn] = ['choose', data.maker];
    } else {
      if (action.type === 'alone') data.sitsOut = partnerOf(player);
      [data.step, data.turn] = ['play', after(dealer)];
    }
  },
  explainRefusal({ data, piles, players }, action) {
    const [[led], [up]] = [piles.trick, piles.upcard];
    if (data.step === 'call' && action.type === 'pass') return 'the dealer must call a suit';
    if (data.step === 'call' && action.type === 'call') {
      return up ? `only ${suitOf(up)} may be called now` : `${action.suit} were turned down`;
    }
    if ('card' in action && data.step === 'call') return 'trumps must be called first';
    if ('card' in action && data.step === 'choose') return 'first say whether you play alone';
    const isHeld = action.type === 'play' && players[action.player].hand.includes(action.card);
    return led && isHeld ? `follow ${suitIn(data.trumps, led)}` : undefined;
  },
  // Call with over two likely tricks, counting the upcard for or against, and go alone with nearly
  // four. Lead an ace or, for the makers, a high trump. Win cheaply, but not over your partner.
  rateMove(table, action) {
    const { trumps, maker, winning } = table.data;
    const isOurs = (seat: Player) => seat === action.player || seat === partnerOf(action.player);
    const { hand } = table.players[action.player];
    if (action.type === 'call') {
      const upcard = worth(action.suit, table.piles.upcard) * (isOurs(dealerOf(table)) ? 1 : -0.5);
      return worth(action.suit, hand) + upcard - 2.2;
    }
    if (action.type === 'alone') return worth(trumps, hand) - 3.2;
    if (action.type === 'pass' || action.type === 'together') return 0;
    const cost = height(trumps, action.card);
    if (action.type === 'discard') return -cost;
    if (table.piles.trick.length === 0)
      return cost === 14 || (cost >= 24 && isOurs(maker)) ? cost : -cost;
    return (takes(table, action.card) && !isOurs(winning) ? 30 : 0) - cost;
  },
  handOrder: ({ data: { trumps } }, card) =>
    height(trumps, card) + 30 * (suitIn(trumps, card) === trumps ? 4 : suits.indexOf(suitOf(card))),
  facts: ({ data }) => ({ Trumps: data.trumps }),
  playerFacts: (table, player) => ({
    // Once a deal is scored, `roundsPlayed` has moved on, but its cards are still on the table.
    Dealer: player === nextPlayer(players, dealerOf(table), isPlayedOut(table) ? -1 : 0),
    Maker: table.data.trumps && player === table.data.maker,
    'Sits out': player === table.data.sitsOut,
    Tricks: table.data.step === 'play' && tricksOf(table, player),
  }),
});
