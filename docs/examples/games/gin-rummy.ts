// Gin Rummy, to 100. Each player gets ten cards, and one is turned up. It is offered to the
// non-dealer, then to the dealer; if both pass, the non-dealer draws. In a turn, draw from the stack
// or take the top discard, and then discard, though not a card just taken.
//
// A meld is three or four of a rank, or three or more of a suit in a row, aces low. Other cards are
// deadwood: 10 for a face card, and else the rank. With 10 or less left, you may knock as you
// discard. Both hands are then laid out for the least deadwood, the defender laying off on the
// knocker's melds. The knocker scores the difference; but a defender with no more undercuts, and
// scores it with 25. Gin, no deadwood, also earns 25, and allows no laying off. The loser deals
// next. A deal is drawn, and dealt again, when a turn leaves two cards in the stack.
//
// So that every game ends, a deal is also drawn after 80 turns, and after three drawn deals in a
// row the higher total wins.
import { type Card, formatCard, fullDeck, rankOf, suitOf } from 'standard-deck-rules';
import {
  anyOf,
  combinations,
  defineGame,
  movesFor,
  nextPlayer,
  type Pile,
  type Table,
  winnersOf,
} from 'standard-deck-rules/define';

const players = ['ann', 'ben'] as const;
type Player = (typeof players)[number];
const [knockLimit, bonus, mostTurns] = [10, 25, 80];

const start = {
  dealer: anyOf('ben', 'ann'),
  turn: anyOf(...players),
  step: anyOf('offer', 'refused', 'draw', 'discard'),
  taken: anyOf(null, ...fullDeck),
  turns: 0,
  drawnDeals: 0,
};
const layout = {
  id: 'gin-rummy',
  players,
  rules: { target: 100, oneRound: false },
  ruleChoices: { target: [50, 100] },
  piles: { discards: 'everyone' },
  actions: { pass: {}, draw: {}, take: {}, discard: { card: 'card' }, knock: { card: 'card' } },
  endings: ['target-reached', 'three-draws', 'round-over'],
  data: start,
} as const;
type GinTable = Table<typeof layout>;

const pointsOf = (cards: Pile) => cards.reduce((sum, card) => sum + Math.min(rankOf(card), 10), 0);
const without = (cards: Pile, gone: Pile) => cards.filter((card) => !gone.includes(card));
const holdsAll = (cards: Pile, some: Pile) => some.every((card) => cards.includes(card));
const nextInSuit = new Map(
  fullDeck.map((card, at) => [card, rankOf(card) < 13 && fullDeck[at + 1]]),
);

/** Every meld in some cards, whether or not they overlap. */
function meldsIn(cards: Pile): Pile[] {
  const melds: Pile[] = [];
  const countByRank = Array<number>(14).fill(0);
  for (const card of cards) {
    const run = [card];
    let next = nextInSuit.get(card);
    while (next && cards.includes(next)) {
      if (run.push(next) >= 3) melds.push([...run]);
      next = nextInSuit.get(next);
    }
    const rank = rankOf(card);
    countByRank[rank] = (countByRank[rank] ?? 0) + 1;
    if (countByRank[rank] !== 3) continue;
    const set = cards.filter((other) => rankOf(other) === rank);
    melds.push(set, ...(set.length === 4 ? combinations(set, 3) : []));
  }
  return melds;
}

/** Those of the melds that leave the least deadwood, with no card in two of them. */
function layOut(cards: Pile, melds = meldsIn(cards)): { melds: Pile[]; points: number } {
  let best = { melds: Array<Pile>(), points: pointsOf(cards) };
  melds.forEach((meld, at) => {
    if (!holdsAll(cards, meld)) return;
    const rest = layOut(without(cards, meld), melds.slice(at + 1));
    if (rest.points < best.points) best = { melds: [meld, ...rest.melds], points: rest.points };
  });
  return best;
}

/** The least deadwood that these cards can be left with. */
export const deadwood = (hand: Pile) => layOut(hand).points;

/** Every group of a hand's cards that makes one of these melds longer. */
const layOffs = (hand: Pile, melds: Pile[]) =>
  melds.flatMap((meld) =>
    meldsIn([...meld, ...hand])
      .filter((longer) => longer.length > meld.length && holdsAll(longer, meld))
      .map((longer) => without(longer, meld)),
  );

/** Whether one more card would make a meld of these two. */
function isNear(card: Card, other: Card) {
  const gap = Math.abs(rankOf(card) - rankOf(other));
  return gap === 0 ? card !== other : gap <= 2 && suitOf(card) === suitOf(other);
}

function deal(table: GinTable) {
  for (const player of players) table.draw(table.players[player].hand, 10);
  table.draw(table.piles.discards);
  table.data.turn = nextPlayer(players, table.data.dealer);
  table.data.step = 'offer';
  table.data.turns = 0;
}

function knock(table: GinTable, knocker: Player) {
  const defender = nextPlayer(players, knocker);
  for (const player of players) table.reveal(table.players[player].hand);
  const { melds, points } = layOut(table.players[knocker].hand);
  const { hand } = table.players[defender];
  const laidOff = points === 0 ? [] : layOffs(hand, melds);
  const lead = layOut(hand, [...meldsIn(hand), ...laidOff]).points - points;
  if (points === 0) endDeal(table, knocker, bonus + lead);
  else if (lead > 0) endDeal(table, knocker, lead);
  else endDeal(table, defender, bonus - lead);
}

function endDeal(table: GinTable, winner?: Player, points = 0) {
  const { data, rules, totals } = table;
  table.endRound((player) => (player === winner ? points : 0));
  data.drawnDeals = winner ? 0 : data.drawnDeals + 1;
  const winners = winnersOf(totals);
  if (rules.oneRound) table.end({ reason: 'round-over', winners });
  else if (data.drawnDeals === 3) table.end({ reason: 'three-draws', winners });
  else if (winner && totals[winner] >= rules.target)
    table.end({ reason: 'target-reached', winners });
  else {
    if (winner) data.dealer = nextPlayer(players, winner);
    table.gather();
    deal(table);
  }
}

export const ginRummy = defineGame({
  ...layout,
  name: 'Gin Rummy',
  aim: 'score',
  longestGame: 100_000,

  deal,
  activePlayers: ({ data }) => [data.turn],
  moves({ data, players }, player) {
    if (data.step === 'offer') return [{ type: 'pass' }, { type: 'take' }];
    if (data.step === 'refused') return [{ type: 'draw' }];
    if (data.step === 'draw') return [{ type: 'draw' }, { type: 'take' }];
    const { hand } = players[player];
    const spare = hand.filter((card) => card !== data.taken);
    // No discard saves more than 10, which settles most turns at once.
    const isClose = deadwood(hand) <= knockLimit + 10;
    const knocks = spare.filter((card) => isClose && deadwood(without(hand, [card])) <= knockLimit);
    return [...movesFor('discard', { card: spare }), ...movesFor('knock', { card: knocks })];
  },
  apply(table, action) {
    const { data, piles, stack } = table;
    const { player } = action;
    if (action.type === 'pass') {
      if (player === data.dealer) data.step = 'refused';
      data.turn = nextPlayer(players, player);
    } else if (action.type === 'draw' || action.type === 'take') {
      if (action.type === 'take') data.taken = piles.discards[piles.discards.length - 1] ?? null;
      table.draw(table.players[player].hand, 1, action.type === 'take' ? piles.discards : stack);
      data.step = 'discard';
    } else {
      table.move(action.card, piles.discards);
      data.turn = nextPlayer(players, player);
      data.step = 'draw';
      data.taken = null;
      data.turns++;
      if (action.type === 'knock') knock(table, player);
      else if (stack.length === 2 || data.turns === mostTurns) endDeal(table);
    }
  },

  // Take a discard that melds, knock at once, and else shed deadwood, keeping near melds for a while.
  rateMove({ piles, players, stack }, action) {
    const { hand } = players[action.player];
    if (action.type === 'take') {
      const top = piles.discards.slice(-1);
      const added = deadwood([...hand, ...top]) - deadwood(hand);
      return added < pointsOf(top) && added <= 0 ? 1 : -1;
    }
    if (!('card' in action)) return 0;
    const left = deadwood(without(hand, [action.card]));
    if (action.type === 'knock') return 100 - left;
    const near = hand.filter((card) => isNear(card, action.card));
    return -left - (near.length * stack.length) / 12;
  },

  explainRefusal({ data, players }, action) {
    const { hand } = players[action.player];
    if (!('card' in action)) {
      if (data.step === 'discard') return 'discard a card, or knock with one';
      if (data.step === 'offer') return 'take the first upcard, or pass';
      if (data.step === 'refused') return 'both passed the upcard, so draw from the stack';
      return 'only the first upcard may be passed';
    }
    if (data.step !== 'discard') return 'pick up a card first';
    if (!hand.includes(action.card)) return `you do not hold ${formatCard(action.card)}`;
    if (action.card === data.taken) return 'a card just taken cannot go straight back';
    const left = deadwood(without(hand, [action.card]));
    return `that leaves ${left} deadwood, and a knock needs ${knockLimit} or less`;
  },
  goal: 'Meld your cards and knock with less deadwood than your opponent, to reach the target first.',
  shortRules: [
    'Draw from the stack or take the top discard, and then discard.',
    'A meld is three or four of a rank, or three or more of a suit in a row. Aces are low.',
    'Other cards are deadwood: 10 for a face card, and else the rank. Knock with 10 or less.',
    'The defender lays off on your melds, and you score the difference in deadwood. If they have no more than you, they score it, and 25. Gin, no deadwood, earns 25 and allows no laying off.',
  ],
  labels: { rules: { target: 'Points to win', oneRound: 'One deal only' } },
  handOrder: (_, card) => rankOf(card),
  facts: ({ players }, viewer) => ({
    Deadwood: viewer !== 'spectator' && deadwood(players[viewer].hand),
  }),
  playerFacts({ data, known, players }, player) {
    const { isSeen, certain } = known(players[player].hand);
    const pickedUp = isSeen ? '' : certain.map((card) => formatCard(card)).join(' ');
    return { Dealer: player === data.dealer, 'Picked up': pickedUp || null };
  },
});
