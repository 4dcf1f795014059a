// Gin Rummy, to 100. Each player gets ten cards, and one is turned up. It is offered to the
// non-dealer, then to the dealer; if both pass, the non-dealer draws. In a turn, draw from the stack
// or take the top discard, and then discard, though not a card just taken.
//
// A meld is three or four of a rank, or three or more of a suit in a row, aces low. Other cards are
// deadwood: 10 for a face card, and else the rank. With 10 or less left, you may knock as you
// discard. Both hands are then laid out for the least deadwood, the defender laying off on the
// knocker's melds. Of equal ways to meld, the knocker takes the one that lets the least be laid off.
// The knocker scores the difference; but a defender with no more undercuts, and
// scores it with 25. Gin, no deadwood, also earns 25, and allows no laying off. The loser deals
// next. A deal is drawn, and dealt again, when a turn leaves two cards in the stack.
//
// So that every game ends, a deal is also drawn after 80 turns. After three drawn deals in a row the
// players are asked whether to play on, and if both stop, the higher total wins.
import { type Card, formatCard, fullDeck, rankOf, suitOf } from 'standard-deck-rules';
import {
  anyOf,
  byPlayer,
  defineGame,
  movesFor,
  nextPlayer,
  type Pile,
  type Table,
  winnersOf,
} from 'standard-deck-rules/define';

const players = ['ann', 'ben'] as const;
type Player = (typeof players)[number];
const [knockLimit, bonus, mostTurns, longestGame] = [10, 25, 80, 100_000];

const start = {
  dealer: anyOf('ben', 'ann'),
  turn: anyOf(...players),
  step: anyOf('offer', 'refused', 'draw', 'discard', 'stalled'),
  taken: anyOf(null, ...fullDeck),
  turns: 0,
  drawnDeals: 0,
  ...({} as { scored?: Record<Player, number> }), // the deadwood of each, after a knock
};
const layout = {
  id: 'gin-rummy',
  players,
  rules: { target: 100, oneRound: false },
  ruleChoices: { target: [50, 100] },
  // Version 1 melded with no thought of lay-offs, and stopped after three drawn deals without asking.
  pastRules: { 1: { meldsBlindly: true, stopsUnasked: true } },
  piles: { discards: 'everyone' },
  actions: {
    pass: {},
    draw: {},
    take: {},
    discard: { card: 'card' },
    knock: { card: 'card' },
    'play-on': {},
    stop: {},
  },
  announcements: {
    deadwood: { for: players, points: 'number' },
    gin: { for: players },
    undercut: { by: players },
  },
  endings: ['target-reached', 'three-draws', 'round-over', 'longest-game'],
  data: start,
} as const;
type GinTable = Table<typeof layout>;

// Search counts deadwood millions of times, so each suit's cards are a number, with a bit for each rank.
function suitsOf(cards: Pile) {
  const held = { spades: 0, hearts: 0, diamonds: 0, clubs: 0 };
  for (const card of cards) held[suitOf(card)] |= 1 << rankOf(card);
  return [held.spades, held.hearts, held.diamonds, held.clubs];
}
const lowestOf = (ranks: number) => ranks & -ranks;
const pointsOf = (ranks: number): number =>
  ranks && Math.min(31 - Math.clz32(lowestOf(ranks)), 10) + pointsOf(ranks ^ lowestOf(ranks));
const inThreeSuits = ([a = 0, b = 0, c = 0, d = 0]: number[]) =>
  (a & b & (c | d)) | (c & d & (a | b));
function inRuns(ranks: number) {
  const middles = ranks & (ranks << 1) & (ranks >> 1);
  return middles | (middles << 1) | (middles >> 1);
}

/** Each suit's ranks that are in runs, the ranks of the sets, and the deadwood that is left. */
const noMelds = { runs: [0, 0, 0, 0], sets: 0, points: 0 };
type Melds = typeof noMelds;

/**
 * The melds that leave the least deadwood, laying off `onto` others, and among those the highest in
 * `merit`. It tries each `open` rank as one of the `sets`, and the rest in runs.
 */
function layOut(
  suits: number[],
  onto = noMelds,
  merit?: (melds: Melds) => number,
  open = inThreeSuits(suits) | onto.sets,
  sets = 0,
): Melds {
  if (open === 0) {
    const runs = suits.map((ranks, suit) => inRuns(ranks | (onto.runs[suit] ?? 0)));
    const points = suits.reduce(
      (sum, ranks, suit) => sum + pointsOf(ranks & ~(runs[suit] ?? 0)),
      0,
    );
    return { runs, sets, points };
  }
  const rank = lowestOf(open);
  let best = layOut(suits, onto, merit, open ^ rank, sets);
  // Four of a rank can spare the card of any one suit.
  for (const spared of suits.every((ranks) => ranks & rank) ? [null, 0, 1, 2, 3] : [null]) {
    const rest = suits.map((ranks, suit) => (suit === spared ? ranks : ranks & ~rank));
    const melds = layOut(rest, onto, merit, open ^ rank, sets | rank);
    const isTie = merit && melds.points === best.points;
    if (isTie ? merit(melds) > merit(best) : melds.points < best.points) best = melds;
  }
  return best;
}

/** The least deadwood that these cards can be left with. */
export const deadwood = (hand: Pile) => layOut(suitsOf(hand)).points;
const deadwoodWithout = (hand: Pile, gone: Card) => deadwood(hand.filter((card) => card !== gone));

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
  delete table.data.scored;
}

function knock(table: GinTable, knocker: Player) {
  const defender = nextPlayer(players, knocker);
  for (const player of players) table.reveal(table.players[player].hand);
  const leftBy = (melds: Melds) => layOut(suitsOf(table.players[defender].hand), melds).points;
  const merit = table.rules.meldsBlindly ? undefined : leftBy;
  const melds = layOut(suitsOf(table.players[knocker].hand), noMelds, merit);
  const isGin = melds.points === 0;
  const points = leftBy(isGin ? noMelds : melds);
  table.data.scored = byPlayer(players, (player) => (player === knocker ? melds.points : points));
  table.announce({ type: 'deadwood', for: knocker, points: melds.points });
  table.announce({ type: 'deadwood', for: defender, points });
  if (isGin) {
    table.announce({ type: 'gin', for: knocker });
    endDeal(table, knocker, bonus + points);
  } else if (points <= melds.points) {
    table.announce({ type: 'undercut', by: defender });
    endDeal(table, defender, bonus + melds.points - points);
  } else endDeal(table, knocker, points - melds.points);
}

function endDeal(table: GinTable, winner?: Player, points = 0) {
  const { data, rules, totals } = table;
  table.endRound((player) => (player === winner ? points : 0));
  if (rules.meldsBlindly) delete data.scored; // An old game's last state has none.
  data.drawnDeals = winner ? 0 : data.drawnDeals + 1;
  const winners = winnersOf(totals);
  if (rules.oneRound) table.end({ reason: 'round-over', winners });
  else if (data.drawnDeals === 3 && rules.stopsUnasked)
    table.end({ reason: 'three-draws', winners });
  else if (winner && totals[winner] >= rules.target)
    table.end({ reason: 'target-reached', winners });
  // A deal has at most two passes and two actions a turn, and two more may follow it.
  else if (table.actionCount + 2 * mostTurns + 4 >= longestGame)
    table.end({ reason: 'longest-game', winners });
  else if (data.drawnDeals >= 3)
    [data.step, data.turn] = ['stalled', nextPlayer(players, data.dealer)];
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
  version: 2,
  longestGame,

  deal,
  activePlayers: ({ data }) => [data.turn],
  moves({ data, players }, player) {
    if (data.step === 'stalled') return [{ type: 'play-on' }, { type: 'stop' }];
    if (data.step === 'offer') return [{ type: 'pass' }, { type: 'take' }];
    if (data.step === 'refused') return [{ type: 'draw' }];
    if (data.step === 'draw') return [{ type: 'draw' }, { type: 'take' }];
    const { hand } = players[player];
    const spare = hand.filter((card) => card !== data.taken);
    // No discard saves more than 10, which settles most turns at once.
    const isClose = deadwood(hand) <= knockLimit + 10;
    const knocks = spare.filter((card) => isClose && deadwoodWithout(hand, card) <= knockLimit);
    return [...movesFor('discard', { card: spare }), ...movesFor('knock', { card: knocks })];
  },
  apply(table, action) {
    const { data, piles, stack } = table;
    const { player } = action;
    if (action.type === 'play-on') {
      table.gather();
      deal(table);
    } else if (action.type === 'stop') {
      if (player === data.dealer)
        table.end({ reason: 'three-draws', winners: winnersOf(table.totals) });
      else data.turn = data.dealer;
    } else if (action.type === 'pass') {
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
  // Stop unless behind.
  rateMove({ piles, players, stack, totals }, action) {
    if (action.type === 'stop') return winnersOf(totals).includes(action.player) ? 1 : -1;
    const { hand } = players[action.player];
    if (action.type === 'take') {
      // A card that does not meld adds its points.
      return deadwood([...hand, ...piles.discards.slice(-1)]) <= deadwood(hand) ? 1 : -1;
    }
    if (action.type === 'knock') return 100 - deadwoodWithout(hand, action.card);
    if (action.type !== 'discard') return 0;
    const near = hand.filter((card) => isNear(card, action.card));
    return -deadwoodWithout(hand, action.card) - (near.length * stack.length) / 12;
  },

  explainRefusal({ data, players }, action) {
    const { hand } = players[action.player];
    if (data.step === 'stalled') return 'say whether to play on or stop';
    if (action.type === 'play-on' || action.type === 'stop')
      return 'that is asked only after three drawn deals in a row';
    if (!('card' in action)) {
      if (data.step === 'discard') return 'discard a card, or knock with one';
      if (data.step === 'offer') return 'take the first upcard, or pass';
      if (data.step === 'refused') return 'both passed the upcard, so draw from the stack';
      return 'only the first upcard may be passed';
    }
    if (data.step !== 'discard') return 'pick up a card first';
    const { card } = action;
    if (!hand.includes(card)) return `you do not hold ${formatCard(card)}`;
    if (card === data.taken) return 'a card just taken cannot go straight back';
    const left = deadwoodWithout(hand, card);
    return `that leaves ${left} deadwood, and a knock needs ${knockLimit} or less`;
  },
  goal: ({ oneRound, target }) =>
    `Meld your cards and knock with less deadwood than your opponent, to ${oneRound ? 'win the one deal' : `reach ${target} first`}.`,
  shortRules: [
    'Draw from the stack or take the top discard, and then discard.',
    'A meld is three or four of a rank, or three or more of a suit in a row. Aces are low.',
    'Other cards are deadwood: 10 for a face card, and else the rank. Knock with 10 or less.',
    'The defender lays off on your melds, and you score the difference in deadwood. If they have no more than you, they score it, and 25. Gin, no deadwood, earns 25 and allows no laying off.',
    'A deal is drawn when two cards are left in the stack. After three such deals in a row, the game ends if both players choose to stop.',
  ],
  labels: { rules: { target: 'Points to win', oneRound: 'One deal only' } },
  handOrder: (_, card) => rankOf(card),
  facts: ({ data, players }, viewer) => ({
    Deadwood: viewer !== 'spectator' && (data.scored?.[viewer] ?? deadwood(players[viewer].hand)),
    'Drawn deals in a row': data.step === 'stalled' && data.drawnDeals,
  }),
  playerFacts: ({ data }, player) => ({
    Dealer: player === data.dealer,
    Deadwood: data.scored?.[player],
  }),
});
