/**
 * Gin Rummy, to 100. Each player gets ten cards, and one is turned up. It is offered to the
 * non-dealer, then to the dealer; if both pass, the non-dealer draws. In a turn, draw from the stack
 * or take the top discard, and then discard, though not a card just taken.
 *
 * A meld is three or four of a rank, or three or more of a suit in a row, aces low. Other cards are
 * deadwood: 10 for a face card, and else the rank. With 10 or less left, you may knock as you
 * discard. Both hands are then laid out for the least deadwood, the defender laying off on the
 * knocker's melds. Of equal ways to meld, the knocker takes the one that lets the least be laid off.
 * The knocker scores the difference; but a defender with no more undercuts, and
 * scores it with 25. Gin, no deadwood, also earns 25, and allows no laying off. The loser deals
 * next. A deal is drawn, and dealt again, when a turn leaves two cards in the stack.
 *
 * The first to 100 wins, and adds a game bonus of 100, or 200 for a shutout. Each player then adds a
 * box bonus of 25 for each deal that they won. In Oklahoma, the first upcard's value is the most that
 * may knock, and an ace calls for gin.
 *
 * So that every game ends, a deal is also drawn after 80 turns. After three drawn deals in a row the
 * players are asked whether to play on, and if both stop, the higher total wins.
 *
 * @module standard-deck-rules/games/gin-rummy
 */
import { type Card, formatCard, fullDeck, rankOf, RulesError } from 'standard-deck-rules';
import {
  anyOf,
  byPlayer,
  type DefinedAction,
  defineGame,
  groupsByRank,
  movesFor,
  nextPlayer,
  type Pile,
  type ReadonlyTable,
  runsOf,
  type Table,
  topOf,
  winnersOf,
} from 'standard-deck-rules/define';

const players = ['ann', 'ben'] as const;
type Player = (typeof players)[number];
const names = { ann: 'Ann', ben: 'Ben' };
const [bonus, gameBonus, mostTurns, longestGame] = [25, 100, 80, 100_000];

/** A hand as it lies after a knock. */
interface Spread {
  melds: Card[][];
  laidOff: Card[];
}

const start = {
  dealer: anyOf('ben', 'ann'),
  turn: anyOf(...players),
  step: anyOf('offer', 'refused', 'draw', 'discard', 'stalled'),
  taken: anyOf(null, ...fullDeck),
  turns: 0,
  drawnDeals: 0,
  ...({} as {
    upcard?: Card; // the first, in Oklahoma
    boxes?: Record<Player, number>; // the deals that each has won, for the bonuses
    scored?: Record<Player, number>; // the deadwood of each, after a knock
    spreads?: Record<Player, Spread>;
  }),
};
const layout = {
  id: 'gin-rummy',
  players,
  rules: { target: 100, bonuses: true, oklahoma: false, oneRound: false },
  ruleChoices: { target: [50, 100, 150] },
  // Version 1 melded with no thought of lay-offs, and stopped after three drawn deals without asking.
  // Version 2 had no game or box bonus, and kept no melds in its states.
  pastRules: {
    1: { meldsBlindly: true, stopsUnasked: true },
    2: { bonuses: false, keepsNoMelds: true },
  },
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
    melded: { by: players, cards: 'sequence' },
    'laid-off': { by: players, cards: 'sequence' },
    deadwood: { for: players, points: 'number', cards: 'cards' },
    gin: { for: players },
    undercut: { by: players },
    'deal-won': { by: players, points: 'number' },
    'deal-drawn': {},
    'game-bonus': { for: players, points: 'number' },
    'box-bonus': { for: players, points: 'number' },
  },
  endings: ['target-reached', 'three-draws', 'round-over', 'longest-game'],
  data: start,
} as const;
type GinTable = Table<typeof layout>;
type Seen = ReadonlyTable<typeof layout>;

// Search counts deadwood millions of times, so each suit's cards are a number, with a bit for each rank.
type Suits = [number, number, number, number];
const everyRank = 0b11111111111110;
const bitOf = (card: Card): number => 1 << rankOf(card);
const suitIndexOf = (card: Card): number => 'SHDC'.indexOf(card.charAt(card.length - 1));
/** Adds the cards, `but` for one, to those `held`. */
function suitsOf(cards: Pile, but?: Card, held: Suits = [0, 0, 0, 0]): Suits {
  for (const card of cards) if (card !== but) (held[suitIndexOf(card)] as number) |= bitOf(card);
  return held;
}
const lowestOf = (ranks: number): number => ranks & -ranks;
/** What some ranks count as deadwood, with `extra` for each. */
function pointsOf(ranks: number, extra = 0): number {
  let points = 0;
  for (let left = ranks; left; left &= left - 1)
    points += Math.min(31 - Math.clz32(lowestOf(left)), 10) + extra;
  return points;
}
const inThreeSuits = (a = 0, b = 0, c = 0, d = 0): number => (a & b & (c | d)) | (c & d & (a | b));
function inRuns(ranks: number): number {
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
  held: number[],
  onto = noMelds,
  merit?: (melds: Melds) => number,
  open = inThreeSuits(...held) | onto.sets,
  sets = 0,
): Melds {
  if (open === 0) {
    const runs = held.map((ranks, suit) => inRuns(ranks | (onto.runs[suit] ?? 0)));
    const points = held.reduce((sum, ranks, suit) => sum + pointsOf(ranks & ~(runs[suit] ?? 0)), 0);
    return { runs, sets, points };
  }
  const rank = lowestOf(open);
  let best = layOut(held, onto, merit, open ^ rank, sets);
  // Four of a rank can spare the card of any one suit.
  for (const spared of held.every((ranks) => ranks & rank) ? [null, 0, 1, 2, 3] : [null]) {
    const rest = held.map((ranks, suit) => (suit === spared ? ranks : ranks & ~rank));
    const melds = layOut(rest, onto, merit, open ^ rank, sets | rank);
    const isTie = merit && melds.points === best.points;
    if (isTie ? merit(melds) > merit(best) : melds.points < best.points) best = melds;
  }
  return best;
}

/** The `points` of `layOut` alone, many times as fast, with `extra` for each card of deadwood. */
function leastOf(
  extra: number,
  a: number,
  b: number,
  c: number,
  d: number,
  open = inThreeSuits(a, b, c, d),
): number {
  if (open === 0) {
    const loose = (ranks: number): number => pointsOf(ranks & ~inRuns(ranks), extra);
    return loose(a) + loose(b) + loose(c) + loose(d);
  }
  const rank = lowestOf(open);
  const [rest, off] = [open ^ rank, ~rank];
  const least = Math.min(
    leastOf(extra, a, b, c, d, rest),
    leastOf(extra, a & off, b & off, c & off, d & off, rest),
  );
  if (!(a & b & c & d & rank)) return least;
  return Math.min(
    least,
    leastOf(extra, a, b & off, c & off, d & off, rest),
    leastOf(extra, a & off, b, c & off, d & off, rest),
    leastOf(extra, a & off, b & off, c, d & off, rest),
    leastOf(extra, a & off, b & off, c & off, d, rest),
  );
}

/** The cards of a hand that make up its melds, and those that it lays off on another's. */
function spreadOf(hand: Pile, { runs, sets }: Melds): Spread {
  const isIn = (ranks: number, card: Card): boolean => (ranks & bitOf(card)) !== 0;
  const forRuns = hand.filter((card) => isIn(runs[suitIndexOf(card)] ?? 0, card));
  const forSets = hand.filter((card) => isIn(sets, card) && !forRuns.includes(card));
  const melds: Card[][] = groupsByRank(forSets).filter((set) => set.length >= 3);
  const longestFirst: Card[][] = runsOf(forRuns).sort((a, b) => b.length - a.length);
  for (const run of longestFirst) {
    if (!melds.flat().some((card) => run.includes(card))) melds.push(run);
  }
  return {
    melds,
    laidOff: [...forRuns, ...forSets].filter((card) => !melds.flat().includes(card)),
  };
}

function checked(hand: Pile): Pile {
  if (!Array.isArray(hand) || hand.length > 20 || new Set(hand).size < hand.length)
    throw new RulesError('invalid-options', 'a hand is at most 20 different cards');
  for (const card of hand as Pile) rankOf(card); // It refuses anything but a card.
  return hand as Pile;
}

/**
 * The least deadwood that these cards can be left with, in points.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-card` for anything but a card, and
 * `invalid-options` for a repeated card or more than 20.
 * @category Classics
 */
export function deadwood(hand: readonly Card[]): number {
  return deadwoodOf(checked(hand));
}

/**
 * The melds that leave the least {@link deadwood}: the sets, and then the runs, each from its lowest card.
 *
 * @example
 * ```ts
 * import { meldsOf } from 'standard-deck-rules/games/gin-rummy';
 *
 * console.log(meldsOf(['7S', '7H', '7D', '7C', '8S', '9S', 'KH'])); // 7H 7D 7C, and 7S 8S 9S
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} as {@link deadwood} does.
 * @category Classics
 */
export function meldsOf(hand: readonly Card[]): Card[][] {
  return spreadOf(hand, layOut(suitsOf(checked(hand)))).melds;
}

const deadwoodIn = (held: Suits, extra = 0): number =>
  leastOf(extra, held[0], held[1], held[2], held[3]);
const deadwoodOf = (hand: Pile, but?: Card): number => deadwoodIn(suitsOf(hand, but));
const listOf = (cards: Pile): string => cards.map(formatCard).join(' ');

/** The most deadwood that may knock. */
function limitOf({ data: { upcard } }: Seen): number {
  if (!upcard) return 10;
  return rankOf(upcard) === 1 ? 0 : Math.min(rankOf(upcard), 10);
}

/** The ranks of a suit that would make a meld with some cards, or lengthen one. */
function outsOf(held: Suits, suit: number): number {
  const ranks = held[suit] as number;
  const inRun = ((ranks << 1) & ((ranks << 2) | (ranks >> 1))) | ((ranks >> 1) & (ranks >> 2));
  const inSet = inThreeSuits(
    everyRank,
    held[(suit + 1) % 4],
    held[(suit + 2) % 4],
    held[(suit + 3) % 4],
  );
  return (inRun | inSet) & ~ranks & everyRank;
}

/** Even an ace stands in the way of gin, so each card out of a meld weighs this much above its points. */
const looseCard = 5;

/**
 * About the chance of a new meld in four draws. A card that is `gone` is dead, and one that only
 * lengthens a meld counts for less.
 */
function chanceOfMeld(held: Suits, gone: Suits, weight: number): number {
  let miss = 1;
  for (let suit = 0; suit < 4; suit++) {
    const ranks = held[suit] as number;
    for (let outs = outsOf(held, suit) & ~(gone[suit] as number); outs; outs &= outs - 1) {
      held[suit] = ranks | lowestOf(outs);
      const after = deadwoodIn(held, looseCard);
      if (after <= weight) miss *= after < weight ? 0.88 : 0.96;
    }
    held[suit] = ranks;
  }
  return 1 - miss;
}

/** In how many ways the rival could meld a card, with two that are not `gone`. */
function dangerOf(card: Card, gone: Suits): number {
  const bit = bitOf(card);
  const live = ~(gone[suitIndexOf(card)] as number) & everyRank;
  const has = (ranks: number): number => (ranks & bit ? 1 : 0);
  const alike = 4 - has(gone[0]) - has(gone[1]) - has(gone[2]) - has(gone[3]);
  const [below, above] = [has(live << 1), has(live >> 1)];
  return (alike * (alike - 1)) / 2 + below * (has(live << 2) + above) + above * has(live >> 2);
}

/** Early on, keeps melds and live draws to more. As the turns pass, sheds points and prefers a safe card. */
function rateDiscard({ data, piles }: Seen, hand: Pile, card: Card): number {
  const held = suitsOf(hand, card);
  const gone = suitsOf(piles.discards, undefined, [...held]);
  (gone[suitIndexOf(card)] as number) |= bitOf(card);
  const points = deadwoodIn(held);
  const weight = deadwoodIn(held, looseCard);
  const shape = 20 * chanceOfMeld(held, gone, weight) - (weight - points);
  const risk = ((points + 1.5 * dangerOf(card, gone)) * (data.turns + 1)) / 20;
  // Each point under 10 also brings an undercut nearer.
  return shape - risk - 0.7 * Math.min(points, 10);
}

/**
 * An early knock catches the rival with a heavy hand. Later it wins little and may be undercut, and the
 * less deadwood you have, the sooner it pays to play on for gin. But a few points may be all that you need.
 */
function isTimeToKnock(
  { data, rules, stack, totals }: Seen,
  player: Player,
  left: number,
): boolean {
  const isEarly = data.turns < Math.max(2, left - 1);
  return left === 0 || isEarly || stack.length <= 3 || totals[player] + 5 >= rules.target;
}

const leastAfterDiscard = (hand: Pile, taken?: Card | null): number =>
  Math.min(...hand.map((card) => (card === taken ? Infinity : deadwoodOf(hand, card))));

const canGoGin = (hand: Pile, taken?: Card | null): boolean =>
  deadwoodOf(hand) <= 10 && leastAfterDiscard(hand, taken) === 0;

function rateMove(table: Seen, action: DefinedAction<typeof layout>): number {
  const { data, piles, players, totals } = table;
  const { player, type } = action;
  const { hand } = players[player];
  if ('card' in action) {
    const { card } = action;
    if (type === 'discard')
      return canGoGin(hand, data.taken) ? -Infinity : rateDiscard(table, hand, card);
    const left = deadwoodOf(hand, card);
    if (left > leastAfterDiscard(hand, data.taken)) return -Infinity;
    return isTimeToKnock(table, player, left) ? 100 - left : rateDiscard(table, hand, card) - 1;
  }
  if (data.step === 'stalled')
    return type === 'play-on' ? 0 : winnersOf(totals).includes(player) ? 1 : -1;
  const withTop = hand.concat(piles.discards.slice(-1));
  if (canGoGin(withTop, topOf(withTop))) return type === 'take' ? 1 : -Infinity;
  if (type !== 'take') return 0;
  // Take a discard that melds. Any other adds its points, and only a very low one is worth a thought.
  const added = deadwoodOf(withTop) - deadwoodOf(hand);
  return added <= 0 ? 1 : added < 4 ? -1 : -Infinity;
}

/** A hand has less deadwood with each turn, and seldom melds with a card that its owner let go by. */
function likelihood({ data, piles, players }: Seen, player: Player): number {
  const held = suitsOf(players[player].hand);
  const passedUp = piles.discards.filter((card) => outsOf(held, suitIndexOf(card)) & bitOf(card));
  const tooHeavy = Math.max(0, deadwoodIn(held) - 8);
  return data.turns === 0 ? 1 : Math.exp((-tooHeavy * (data.turns + 2)) / 60 - passedUp.length);
}

function deal(table: GinTable): void {
  for (const player of players) table.draw(table.players[player].hand, 10);
  table.draw(table.piles.discards);
  if (table.rules.oklahoma) table.data.upcard = table.piles.discards[0] as Card;
  table.data.turn = nextPlayer(players, table.data.dealer);
  table.data.step = 'offer';
  table.data.turns = 0;
  delete table.data.scored;
  delete table.data.spreads;
}

function knock(table: GinTable, knocker: Player): void {
  const defender = nextPlayer(players, knocker);
  const handOf = (player: Player): Pile => table.players[player].hand;
  for (const player of [knocker, defender]) table.reveal(handOf(player));
  const answerTo = (melds: Melds): Melds => layOut(suitsOf(handOf(defender)), melds);
  const merit = table.rules.meldsBlindly
    ? undefined
    : (melds: Melds): number => answerTo(melds).points;
  const own = layOut(suitsOf(handOf(knocker)), noMelds, merit);
  const isGin = own.points === 0;
  const answer = answerTo(isGin ? noMelds : own);
  const best = byPlayer(players, (player) => (player === knocker ? own : answer));
  // In a fixed order, since the order of a hand is its owner's secret.
  const spreads = byPlayer(players, (player) => spreadOf([...handOf(player)].sort(), best[player]));
  table.data.scored = byPlayer(players, (player) => best[player].points);
  if (!table.rules.keepsNoMelds) table.data.spreads = spreads;
  for (const by of [knocker, defender]) {
    const { melds, laidOff } = spreads[by];
    for (const cards of melds) table.announce({ type: 'melded', by, cards });
    if (laidOff.length > 0) table.announce({ type: 'laid-off', by, cards: laidOff });
    const cards = handOf(by).filter((card) => ![...melds.flat(), ...laidOff].includes(card));
    table.announce({ type: 'deadwood', for: by, points: best[by].points, cards });
  }
  const lead = answer.points - own.points;
  if (isGin) {
    table.announce({ type: 'gin', for: knocker });
    endDeal(table, knocker, bonus + lead);
  } else if (lead <= 0) {
    table.announce({ type: 'undercut', by: defender });
    endDeal(table, defender, bonus - lead);
  } else endDeal(table, knocker, lead);
}

function addBonuses(table: GinTable, winner: Player, boxes: Record<Player, number>): void {
  function add(type: 'game-bonus' | 'box-bonus', player: Player, points: number): void {
    if (points > 0) table.announce({ type, for: player, points });
    table.score({ [player]: points });
  }
  const isShutout = boxes[nextPlayer(players, winner)] === 0;
  add('game-bonus', winner, isShutout ? 2 * gameBonus : gameBonus);
  for (const player of players) add('box-bonus', player, bonus * boxes[player]);
}

function endDeal(table: GinTable, winner?: Player, points = 0): void {
  const { data, rules, totals } = table;
  if (winner) {
    table.announce({ type: 'deal-won', by: winner, points });
    table.score({ [winner]: points });
  } else table.announce({ type: 'deal-drawn' });
  // The game goes to whoever got there first, whatever the boxes then add.
  const winners = winnersOf(totals);
  const isWon = winner !== undefined && totals[winner] >= rules.target;
  if (winner && rules.bonuses && !rules.oneRound) {
    data.boxes ??= byPlayer(players, () => 0);
    data.boxes[winner]++;
    if (isWon) addBonuses(table, winner, data.boxes);
  }
  table.endRound(() => 0);
  if (rules.meldsBlindly) delete data.scored; // An old game's last state has none.
  data.drawnDeals = winner ? 0 : data.drawnDeals + 1;
  if (rules.oneRound) table.end({ reason: 'round-over', winners });
  else if (data.drawnDeals === 3 && rules.stopsUnasked)
    table.end({ reason: 'three-draws', winners });
  else if (isWon) table.end({ reason: 'target-reached', winners });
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

/**
 * Gin Rummy for Ann and Ben, who deals first. Its house rules are `target` (100, 50 or 150), `bonuses`,
 * `oklahoma` and `oneRound`.
 *
 * @category Classics
 */
export const ginRummy = defineGame({
  ...layout,
  name: 'Gin Rummy',
  aim: 'score',
  version: 3,
  longestGame,

  deal,
  activePlayers: ({ data }) => [data.turn],
  moves(table, player) {
    const { data, players } = table;
    if (data.step === 'stalled') return [{ type: 'play-on' }, { type: 'stop' }];
    if (data.step === 'offer') return [{ type: 'pass' }, { type: 'take' }];
    if (data.step === 'refused') return [{ type: 'draw' }];
    if (data.step === 'draw') return [{ type: 'draw' }, { type: 'take' }];
    const { hand } = players[player];
    const spare = hand.filter((card) => card !== data.taken);
    const limit = limitOf(table);
    // No discard saves more than 10, which settles most turns at once.
    const isClose = deadwoodOf(hand) <= limit + 10;
    const knocks = spare.filter((card) => isClose && deadwoodOf(hand, card) <= limit);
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
      if (action.type === 'take') data.taken = topOf(piles.discards) ?? null;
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

  rateMove,
  likelihood,

  explainRefusal(table, action) {
    const { step, taken } = table.data;
    const { hand } = table.players[action.player];
    if (step === 'stalled' || action.type === 'play-on' || action.type === 'stop')
      return {
        reason: 'play-on-or-stop',
        message: 'play on or stop after three drawn deals in a row',
      };
    if (!('card' in action)) {
      if (step === 'discard')
        return { reason: 'must-discard', message: 'discard a card, or knock with one' };
      if (step === 'refused')
        return { reason: 'must-draw', message: 'both passed the upcard, so draw from the stack' };
      return {
        reason: 'take-or-pass',
        message: 'take the first upcard or pass, and later take or draw',
      };
    }
    if (step !== 'discard') return { reason: 'draw-first', message: 'pick up a card first' };
    const { card } = action;
    if (!hand.includes(card))
      return { reason: 'not-held', message: `you do not hold ${formatCard(card)}` };
    if (card === taken)
      return { reason: 'just-taken', message: 'a card just taken cannot go straight back' };
    const left = deadwoodOf(hand, card);
    return {
      reason: 'too-much-deadwood',
      message: `that leaves ${left} deadwood, and a knock needs ${limitOf(table)} or less`,
    };
  },
  describeEvent(event) {
    if (event.type === 'melded') return `${names[event.by]} melds ${listOf(event.cards)}`;
    if (event.type === 'laid-off') return `${names[event.by]} lays off ${listOf(event.cards)}`;
    if (event.type === 'deadwood')
      return `${names[event.for]} has ${event.points ? `${event.points} deadwood: ${listOf(event.cards)}` : 'no deadwood'}`;
    if (event.type === 'gin') return `${names[event.for]} goes gin`;
    if (event.type === 'deal-won') return `${names[event.by]} wins the deal, for ${event.points}`;
    return event.type === 'totals-changed' ? '' : undefined;
  },

  goal: ({ oneRound, target }) =>
    `Meld your cards and knock with less deadwood, to ${oneRound ? 'win the one deal' : `reach ${target} first`}.`,
  shortRules: ({ bonuses, oklahoma, oneRound }) => [
    'Draw from the stack or take the top discard, and then discard.',
    'A meld is three or more of a rank, or of a suit in a row. Aces are low.',
    `Other cards are deadwood: 10 for a face card, and else the rank. Knock with ${oklahoma ? "the first upcard's value or less, and gin for an ace" : '10 or less'}.`,
    'The defender lays off on your melds, and you score the difference in deadwood. If they have no more, they score it, and 25. Gin, no deadwood, scores 25 more, with no lay-offs.',
    bonuses &&
      !oneRound &&
      'The game bonus is 100, or 200 for a shutout. The box bonus is 25 for each deal won.',
    'A deal is drawn when two cards are left in the stack. After three drawn deals in a row, both players may stop.',
  ],
  labels: {
    rules: {
      target: 'Points to win',
      bonuses: 'Game and box bonuses',
      oneRound: 'One deal only',
    },
  },
  roles: { discards: 'heap' },
  handOrder: (_, card) => rankOf(card),
  facts(table, viewer) {
    const { data, players, rules } = table;
    return {
      Deadwood:
        viewer !== 'spectator' && (data.scored?.[viewer] ?? deadwoodOf(players[viewer].hand)),
      'Knock with': rules.oklahoma && limitOf(table),
      'Drawn deals in a row': data.step === 'stalled' && data.drawnDeals,
    };
  },
  playerFacts: ({ data }, player) => ({
    Dealer: player === data.dealer,
    Boxes: data.boxes?.[player],
    Deadwood: data.scored?.[player],
    Melds: data.spreads?.[player].melds.map(listOf).join(', ') || null,
    'Laid off': listOf(data.spreads?.[player].laidOff ?? []) || null,
  }),
});
