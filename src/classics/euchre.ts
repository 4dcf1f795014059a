/**
 * Euchre, to 10: north and south play east and west, with the cards from 9 to ace, and west deals
 * first. Whoever calls trumps must take three of the five tricks. Deals that are thrown in could go
 * on for ever, so a game stops at 200 deals.
 *
 * @module standard-deck-rules/games/euchre
 */
import { type Card, fullDeck, type Suit, suitOf } from 'standard-deck-rules';
import {
  anyOf,
  dealRound,
  defineGame,
  highRankOf,
  movesFor,
  nextPlayer,
  partnerOf,
  type Pile,
  playableCards,
  playToTrick,
  type Ranking,
  type ReadonlyTable,
  seatsFrom,
  type Table,
  wouldWin,
} from 'standard-deck-rules/define';

const players = ['north', 'east', 'south', 'west'] as const;
type Player = (typeof players)[number];
/** In alternate colours, as a hand is shown. */
const suits = ['spades', 'hearts', 'clubs', 'diamonds'] as const;
const start = {
  step: anyOf('call', 'discard', 'choose', 'play', 'thrown-in'),
  turn: anyOf(...players),
  trumps: anyOf(null, ...suits),
  maker: anyOf(...players),
  sitsOut: anyOf(null, ...players),
  winning: anyOf(...players),
};
const layout = {
  id: 'euchre',
  players,
  rules: { oneRound: false, stickTheDealer: true, target: 10 },
  ruleChoices: { target: [5, 7, 10, 11, 15] },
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
  announcements: {
    'trick-won': { by: players },
    'thrown-in': {},
    euchred: {},
    made: { tricks: 'number' },
    march: {},
  },
  endings: ['higher-score', 'tie'],
  data: start,
} as const;
type Seen = ReadonlyTable<typeof layout>;

const leftBower = { spades: 'JC', clubs: 'JS', hearts: 'JD', diamonds: 'JH' };
const suitIn = (trumps: Suit | null, card: Card): Suit =>
  trumps && card === leftBower[trumps] ? trumps : suitOf(card);
/** Plain cards run from 9 to 14, and trumps from 19 to the bowers' 25 and 26. */
function height(trumps: Suit | null, card: Card): number {
  if (suitIn(trumps, card) !== trumps) return highRankOf(card);
  if (highRankOf(card) === 11) return suitOf(card) === trumps ? 26 : 25;
  return highRankOf(card) + 10;
}
const rankingFor = (trumps: Suit | null): Ranking => ({
  trumps,
  suitOf: (card) => suitIn(trumps, card),
  rankOf: (card) => height(trumps, card),
});
const dealerOf = (table: Seen): Player => nextPlayer(players, 'west', table.roundsPlayed);
const isStuck = (table: Seen, player: Player): boolean =>
  table.rules.stickTheDealer && table.piles.turnedDown.length > 0 && player === dealerOf(table);
const tricksOf = ({ data, players }: Seen, player: Player): number =>
  players[player].won.length / (data.sitsOut ? 3 : 4);
const isDealOver = (table: Seen): boolean =>
  table.data.step === 'thrown-in' ||
  players.reduce((sum, each) => sum + tricksOf(table, each), 0) === 5;

function deal(table: Table<typeof layout>): void {
  const turn = nextPlayer(players, dealerOf(table));
  Object.assign(table.data, start, { turn });
  dealRound(table, seatsFrom(players, turn), 5);
  table.draw(table.piles.upcard);
}

function play(table: Table<typeof layout>, player: Player, card: Card): void {
  const { data, piles } = table;
  const { hand } = table.players[player];
  const ranking = rankingFor(data.trumps);
  if (wouldWin(card, piles.trick, ranking)) data.winning = player;
  playToTrick(table, player, card, ranking);
  if (piles.trick.length < (data.sitsOut ? 3 : 4)) return;
  data.turn = data.winning;
  table.announce({ type: 'trick-won', by: data.turn });
  table.move(piles.trick, table.players[data.turn].won);
  if (hand.length === 0) score(table);
}

function score(table: Table<typeof layout>): void {
  const { maker, sitsOut } = table.data;
  const makers = [maker, partnerOf(players, maker)];
  const tricks = tricksOf(table, maker) + tricksOf(table, partnerOf(players, maker));
  const points = tricks < 3 ? 2 : tricks < 5 ? 1 : sitsOut ? 4 : 2;
  if (tricks < 3 || tricks === 5) table.announce({ type: tricks < 3 ? 'euchred' : 'march' });
  else table.announce({ type: 'made', tricks });
  table.endRound((player) => (makers.includes(player) === tricks >= 3 ? points : 0));
  dealOrEnd(table);
}

function throwIn(table: Table<typeof layout>): void {
  table.data.step = 'thrown-in';
  table.announce({ type: 'thrown-in' });
  table.endRound(() => 0);
  dealOrEnd(table);
}

function dealOrEnd(table: Table<typeof layout>): void {
  const { rules, totals } = table;
  const [low, high] = [Math.min(totals.north, totals.east), Math.max(totals.north, totals.east)];
  if (high >= (rules.oneRound ? 1 : rules.target) || table.roundsPlayed >= 200) {
    const winners = players.filter((player) => totals[player] > low);
    table.end({ reason: low < high ? 'higher-score' : 'tie', winners });
  } else {
    table.gather();
    deal(table);
  }
}

// Rules of thumb.

const isSameSide = (one: Player, other: Player): boolean =>
  one === other || one === partnerOf(players, other);

/** About how many tricks a hand is worth: its trumps, its aces, and voids that it can ruff. */
function worth(trumps: Suit | null, hand: Pile): number {
  let [tricks, trumpCount] = [0, 0];
  const plainSuits = new Set<Suit>();
  for (const card of hand) {
    const rank = height(trumps, card);
    if (rank > 14) {
      trumpCount++;
      tricks += rank === 26 ? 1 : rank === 25 ? 0.9 : 0.8;
    } else {
      plainSuits.add(suitOf(card));
      tricks += rank === 14 ? 0.3 : rank === 13 ? 0.1 : 0;
    }
  }
  return tricks + (trumpCount > 1 ? (3 - plainSuits.size) * 0.2 : 0);
}

/** The dealer's hand, with the upcard in place of this card. */
const swapped = (table: Seen, card: Card): Pile =>
  [...table.players[dealerOf(table)].hand, ...table.piles.upcard].filter((each) => each !== card);

/** Call with over two tricks, and count on your partner for the third. The upcard helps the dealer's side. */
function rateCall(table: Seen, player: Player, suit: Suit): number {
  const { hand } = table.players[player];
  const { upcard } = table.piles;
  const dealer = dealerOf(table);
  let tricks = worth(suit, hand);
  if (upcard[0] && player === dealer) {
    tricks = Math.max(...hand.map((card) => worth(suit, swapped(table, card))));
  } else if (upcard[0]) tricks += worth(suit, upcard) * (isSameSide(player, dealer) ? 0.6 : -0.6);
  return tricks < 1 && !isStuck(table, player) ? -Infinity : tricks - 2.3;
}

/** Go alone with over three tricks, but never when one point, or the two for a march, would win. */
function rateAlone({ data, players, rules, totals }: Seen, player: Player): number {
  const tricks = worth(data.trumps, players[player].hand);
  const isNeedless = rules.oneRound || totals[player] + 2 >= rules.target;
  return isNeedless || tricks < 2.2 ? -Infinity : tricks - 3.3;
}

/** Whether no card of its suit that the others may hold would beat this one. */
function isTop(table: Seen, player: Player, card: Card): boolean {
  const { trumps } = table.data;
  const isHigher = (each: Card): boolean =>
    suitIn(trumps, each) === suitIn(trumps, card) && height(trumps, each) > height(trumps, card);
  const isSeen = (each: Card): boolean =>
    table.players[player].hand.includes(each) ||
    table.piles.turnedDown.includes(each) ||
    players.some((seat) => table.players[seat].won.includes(each));
  return layout.cards.every((each) => !isHigher(each) || isSeen(each));
}

/** Take each trick that your partner does not already have. */
function ratePlay(table: Seen, player: Player, card: Card): number {
  const { trumps, maker, sitsOut, winning } = table.data;
  const { trick } = table.piles;
  const { hand } = table.players[player];
  const rank = height(trumps, card);
  const length = hand.filter((each) => suitIn(trumps, each) === suitIn(trumps, card)).length;
  const [led] = trick;
  // The makers draw trumps. Otherwise cash a winner, or lead from a short suit.
  if (!led) {
    const top = isTop(table, player, card);
    if (rank <= 14) return top ? 20 - length : -rank - length;
    if (!isSameSide(player, maker)) return top && hand.length <= 2 ? 30 : -rank - 10;
    if (top) return 30;
    return hand.length >= 4 && (player !== maker || length > 1) ? 25 - rank / 10 : -rank - 10;
  }
  // Throw what is lowest, towards a void.
  const low = -rank - (length === 1 && rank < 13 ? 0 : 3);
  if (!wouldWin(card, trick, rankingFor(trumps))) return low;
  const isLast = trick.length === (sitsOut ? 2 : 3);
  const isRuff = suitIn(trumps, card) !== suitIn(trumps, led);
  if (isSameSide(player, winning) && (isLast || isTop(table, player, led))) return low - 5;
  // Win as cheaply as is safe.
  return (isLast || isRuff || isTop(table, player, card) ? 60 : 30) - rank;
}

/**
 * Euchre, for `north` and `south` against `east` and `west`.
 *
 * | House rule | Default | Meaning |
 * | --- | --- | --- |
 * | `stickTheDealer` | `true` | The dealer may not pass twice. Otherwise eight passes bring a new deal, by the next dealer |
 * | `target` | 10 | The score that wins: also 5, 7, 11 or 15 |
 * | `oneRound` | `false` | The game ends with the first deal that is played |
 *
 * @category Classics
 */
export const euchre = defineGame({
  ...layout,
  name: 'Euchre',
  teams: [
    ['north', 'south'],
    ['east', 'west'],
  ],
  aim: 'score',
  goal: ({ oneRound, target }) =>
    `With your partner, ${oneRound ? 'win the one deal' : `be the first to ${target} points`}.`,
  shortRules: ({ stickTheDealer }) => [
    `From the dealer's left, each may call the upcard's suit as trumps. The dealer then swaps a card for it. If all pass, each may call another suit${stickTheDealer ? ', and the dealer must' : '. If nobody does, the next dealer deals'}.`,
    "The caller may play alone, without their partner. The first player from the dealer's left leads. Follow suit if you can.",
    'The jack of trumps is highest, and the other jack of its colour is the next trump. Then aces are high.',
    "The caller's side scores 1 for three or four tricks, 2 for all five, and 4 for all five alone. Otherwise the other side scores 2.",
  ],
  labels: { piles: { stack: 'kitty', won: 'tricks', turnedDown: 'card turned down' } },
  roles: { trick: 'trick', won: 'won', upcard: 'heap', turnedDown: 'heap' },
  deal,
  activePlayers: ({ data }) => [data.turn],
  moves(table, player) {
    const { data, piles } = table;
    const { hand } = table.players[player];
    if (data.step === 'discard') return movesFor('discard', { card: hand });
    if (data.step === 'choose') return [{ type: 'together' }, { type: 'alone' }];
    if (data.step === 'play') {
      return movesFor('play', { card: playableCards(hand, piles.trick, rankingFor(data.trumps)) });
    }
    const [up, down] = [piles.upcard[0], piles.turnedDown[0]];
    const suit = up ? [suitOf(up)] : suits.filter((each) => down && each !== suitOf(down));
    const calls = movesFor('call', { suit });
    return isStuck(table, player) ? calls : [{ type: 'pass' }, ...calls];
  },
  apply(table, action) {
    const { data, piles } = table;
    const { player } = action;
    const dealer = dealerOf(table);
    const after = (seat: Player): Player =>
      nextPlayer(players, seat, (each) => each !== data.sitsOut);
    data.turn = after(player);
    if (action.type === 'play') play(table, player, action.card);
    else if (action.type === 'pass') {
      if (player !== dealer) return;
      if (piles.upcard.length > 0) table.move(piles.upcard, piles.turnedDown);
      else throwIn(table);
    } else if (action.type === 'call') {
      [data.trumps, data.maker] = [action.suit, player];
      [data.step, data.turn] = piles.upcard.length > 0 ? ['discard', dealer] : ['choose', player];
    } else if (action.type === 'discard') {
      // The upcard comes in last, so that everyone knows that the dealer still holds it.
      table.move(action.card, table.stack);
      table.move(piles.upcard, table.players[dealer].hand);
      [data.step, data.turn] = ['choose', data.maker];
    } else {
      if (action.type === 'alone') data.sitsOut = partnerOf(players, player);
      [data.step, data.turn] = ['play', after(dealer)];
    }
  },
  explainRefusal({ data, piles, players }, action) {
    const [[led], [up]] = [piles.trick, piles.upcard];
    if (data.step === 'call') {
      if (action.type === 'pass')
        return { reason: 'dealer-stuck', message: 'the dealer must call a suit' };
      if (action.type !== 'call')
        return { reason: 'call-first', message: 'trumps must be called first' };
      return up
        ? { reason: 'upcard-suit', message: `only ${suitOf(up)} may be called now` }
        : { reason: 'turned-down', message: `${action.suit} were turned down` };
    }
    if (data.step === 'choose')
      return { reason: 'choose-first', message: 'first say whether you play alone' };
    if (action.type !== data.step)
      return { reason: `must-${data.step}`, message: `${data.step} a card` };
    return led && 'card' in action && players[action.player].hand.includes(action.card)
      ? { reason: 'follow-suit', message: `follow ${suitIn(data.trumps, led)}` }
      : { reason: 'not-held', message: 'you do not hold that card' };
  },
  rateMove(table, action) {
    const { player } = action;
    if (action.type === 'play') return ratePlay(table, player, action.card);
    if (action.type === 'call') return rateCall(table, player, action.suit);
    if (action.type === 'alone') return rateAlone(table, player);
    if (action.type !== 'discard') return 0;
    // Keep the best five cards, which often leaves a void. Of equals, throw the lowest.
    const { trumps } = table.data;
    return worth(trumps, swapped(table, action.card)) - height(trumps, action.card) / 1000;
  },
  // The maker had a hand worth a call. Whoever passed the upcard had none in its suit.
  likelihood(table, player) {
    const { maker, sitsOut, trumps, turn } = table.data;
    const { hand } = table.players[player];
    const [down] = table.piles.turnedDown;
    if (trumps && player === maker) {
      const called = sitsOut ? 3.3 : isStuck(table, player) ? 1.7 : 2.2;
      const played = 0.7 * (5 - hand.length);
      return 0.02 ** Math.max(0, called - played - worth(trumps, [...hand, ...table.piles.upcard]));
    }
    const order = seatsFrom(players, nextPlayer(players, dealerOf(table)));
    const hasPassed = down || order.indexOf(player) < order.indexOf(trumps ? maker : turn);
    const upcard = down ?? table.piles.upcard[0];
    const suit = upcard ? suitOf(upcard) : trumps;
    return hasPassed ? 0.05 ** Math.max(0, worth(suit, hand) - 2.4) : 1;
  },
  describeEvent(event) {
    if (event.type === 'acted' && event.action.type === 'together') return 'Nobody goes alone';
    if (event.type === 'thrown-in') return 'Nobody calls, and the cards are thrown in';
    if (event.type === 'euchred') return 'The makers are euchred';
    if (event.type === 'made') return `The makers take ${event.tricks} tricks, for a point`;
    return event.type === 'march' ? 'The makers take all five tricks, for a march' : undefined;
  },
  handOrder: ({ data: { trumps } }, card) =>
    height(trumps, card) + 30 * (suitIn(trumps, card) === trumps ? 4 : suits.indexOf(suitOf(card))),
  facts: ({ data }) => ({ Trumps: data.trumps }),
  playerFacts: (table, player) => ({
    // Once a deal is scored, `roundsPlayed` has moved on, but its cards are still on the table.
    Dealer: player === nextPlayer(players, dealerOf(table), isDealOver(table) ? -1 : 0),
    Maker: table.data.trumps && player === table.data.maker,
    'Sits out': player === table.data.sitsOut,
    Tricks: table.data.step === 'play' && tricksOf(table, player),
  }),
  version: 2,
  pastRules: { 1: { stickTheDealer: true } },
});
