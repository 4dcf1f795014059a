/**
 * Six-card Cribbage for two, to 121. Each player lays two cards away in the dealer's crib, and the
 * starter is turned up. A jack is "his heels", and pegs the dealer 2.
 *
 * The non-dealer leads, and the players take turns to add a card to the count, which may not pass 31.
 * Aces count 1, and face cards 10. A card pegs for making 15 or 31, a pair or a run. A player who cannot
 * play says "go", and the other plays on. The last card short of 31 pegs 1, and the count starts again.
 *
 * Then comes the show: the non-dealer's hand, the dealer's, and the crib, each with the starter. The
 * first to reach the target wins at once, and nothing more is counted.
 *
 * @module standard-deck-rules/games/cribbage
 */
import { type Card, formatCard, rankOf, RulesError, suitOf } from 'standard-deck-rules';
import {
  anyOf,
  combinations,
  dealRound,
  defineGame,
  movesFor,
  nextPlayer,
  type Pile,
  runsOf,
  seatsFrom,
  subsetsOf,
  type Table,
  topOf,
  winnersOf,
} from 'standard-deck-rules/define';

const players = ['ann', 'ben'] as const;
type Player = (typeof players)[number];
const names = { ann: 'Ann', ben: 'Ben' };

/** What can be pegged before the show, and how it is called. */
const calls = {
  heels: 'his heels',
  fifteen: 'fifteen',
  'thirty-one': 'thirty-one',
  pair: 'a pair',
  'pair-royal': 'a pair royal',
  'double-pair-royal': 'a double pair royal',
  run: 'a run',
  go: 'the go',
  'last-card': 'last card',
};
type Call = keyof typeof calls;

const start = {
  dealer: anyOf('ben', 'ann'),
  turn: anyOf(...players),
  step: anyOf('discard', 'play'),
  /** The cards in the count, in the order of play. Each lies before its owner, for the show. */
  inCount: Array<Card>(),
  saidGo: Array<Player>(),
  shown: {} as Partial<Record<Player | 'crib', number>>,
};
const layout = {
  id: 'cribbage',
  players,
  rules: { target: 121, skunks: false, winOnHeels: true, oneRound: false },
  ruleChoices: { target: [61, 121] },
  piles: { starter: 'everyone', crib: 'nobody' },
  playerPiles: { played: 'everyone' },
  actions: { discard: { cards: 'cards' }, play: { card: 'card' }, go: {} },
  announcements: {
    pegged: { by: players, for: Object.keys(calls) as Call[], points: 'number' },
    counted: { by: players, isCrib: 'boolean', cards: 'cards', starter: 'card', points: 'number' },
  },
  endings: ['pegged-out', 'skunk', 'double-skunk', 'round-over'],
  data: start,
} as const;
type CribTable = Table<typeof layout>;

/**
 * One thing that scores in a hand.
 *
 * @category Classics
 */
export interface HandPart {
  /** A `'nob'` is the jack of the starter's suit. Three of a rank are three pairs. */
  readonly kind: 'fifteen' | 'pair' | 'run' | 'flush' | 'nob';
  /** The cards that make it. */
  readonly cards: readonly Card[];
  /** What it scores. */
  readonly points: number;
}

/**
 * What a hand scores, and why.
 *
 * @category Classics
 */
export interface HandCount {
  /** The sum of the parts, from 0 to 29. */
  readonly points: number;
  /** In the order that players call them: fifteens, pairs, runs, a flush and the nob. */
  readonly parts: readonly HandPart[];
}

const countOf = (cards: Pile): number =>
  cards.reduce((count, card) => count + Math.min(rankOf(card), 10), 0);
const sumOf = (parts: readonly { points: number }[]): number =>
  parts.reduce((sum, { points }) => sum + points, 0);
const areAlike = (cards: Pile, by: (card: Card) => unknown): boolean =>
  new Set(cards.map(by)).size === 1;
const fitsOn = (inCount: Pile) => (card: Card) => countOf([...inCount, card]) <= 31;
const listOf = (cards: Pile): string => cards.map(formatCard).join(' ');

/** The fifteens, pairs and runs among some cards. */
function partsOf(cards: Pile): HandPart[] {
  const fifteens = subsetsOf(cards, 2).filter((some) => countOf(some) === 15);
  const pairs = combinations(cards, 2).filter((two) => areAlike(two, rankOf));
  const runs = runsOf(cards, { anySuit: true });
  const longest = runs.filter((run) => runs.every((other) => other.length <= run.length));
  return [
    ...fifteens.map((some): HandPart => ({ kind: 'fifteen', cards: some, points: 2 })),
    ...pairs.map((two): HandPart => ({ kind: 'pair', cards: two, points: 2 })),
    ...longest.map((run): HandPart => ({ kind: 'run', cards: run, points: run.length })),
  ];
}

/**
 * Counts four cards with the starter. A flush in the crib needs the starter too.
 *
 * @example
 * ```ts
 * import { countHand } from 'standard-deck-rules/games/cribbage';
 *
 * console.log(countHand(['5S', '5H', '5D', 'JC'], '5C').points); // 29
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-card` for anything but a card, and
 * `invalid-options` unless there are five different ones.
 * @category Classics
 */
export function countHand(
  hand: readonly Card[],
  starter: Card,
  { isCrib = false }: { readonly isCrib?: boolean | undefined } = {},
): HandCount {
  const all = Array.isArray(hand) ? [...(hand as Pile), starter] : [];
  if (all.length !== 5 || new Set(all).size !== 5)
    throw new RulesError('invalid-options', 'a hand and its starter are five different cards');
  const parts = partsOf(all);
  const flush = (isCrib ? [all] : [all, [...hand]]).find((cards) => areAlike(cards, suitOf));
  if (flush) parts.push({ kind: 'flush', cards: flush, points: flush.length });
  const nob = hand.find((card) => rankOf(card) === 11 && suitOf(card) === suitOf(starter));
  if (nob) parts.push({ kind: 'nob', cards: [nob], points: 1 });
  return { points: sumOf(parts), parts };
}

/** What the last of the cards in the count pegs. */
function pegsOf(inCount: Pile): { for: Call; points: number }[] {
  const pegs: { for: Call; points: number }[] = [];
  const count = countOf(inCount);
  if (count === 15) pegs.push({ for: 'fifteen', points: 2 });
  if (count === 31) pegs.push({ for: 'thirty-one', points: 2 });
  // Only the longest pair or run that ends with this card counts. A run may come in any order.
  for (let size = inCount.length; size >= 2; size--) {
    const ranks = inCount.slice(-size).map(rankOf);
    const span = Math.max(...ranks) - Math.min(...ranks) + 1;
    if (span === 1) {
      const call = size === 2 ? 'pair' : size === 3 ? 'pair-royal' : 'double-pair-royal';
      return [...pegs, { for: call, points: size * (size - 1) }];
    }
    if (size >= 3 && span === size && new Set(ranks).size === size)
      return [...pegs, { for: 'run', points: size }];
  }
  return pegs;
}

const isWon = ({ totals, rules }: CribTable): boolean =>
  players.some((player) => totals[player] >= rules.target);

/** A peg stops at the last hole. */
function advance(table: CribTable, player: Player, points: number): void {
  table.score({ [player]: Math.min(points, table.rules.target - table.totals[player]) });
}

function peg(table: CribTable, by: Player, call: Call, points: number): void {
  if (isWon(table)) return;
  table.announce({ type: 'pegged', by, for: call, points });
  advance(table, by, points);
}

function deal(table: CribTable): void {
  const { data } = table;
  data.turn = nextPlayer(players, data.dealer);
  data.step = 'discard';
  data.shown = {};
  dealRound(table, seatsFrom(players, data.turn), 6);
}

function turnStarter(table: CribTable): void {
  const { data, piles, rules, totals } = table;
  table.draw(piles.starter);
  data.step = 'play';
  const mayPeg = rules.winOnHeels || totals[data.dealer] + 2 < rules.target;
  if (mayPeg && piles.starter.some((card) => rankOf(card) === 11))
    peg(table, data.dealer, 'heels', 2);
}

/** Passes the turn on from a player, and starts the count again if nobody can add to it. */
function passTurn(table: CribTable, player: Player): void {
  const { data } = table;
  const hasCards = (each: Player): boolean => table.players[each].hand.length > 0;
  const isIn = (each: Player): boolean => hasCards(each) && !data.saidGo.includes(each);
  const isShort = countOf(data.inCount) < 31;
  if (isShort && players.some(isIn)) {
    data.turn = nextPlayer(players, player, isIn);
    return;
  }
  const lastCard = topOf(data.inCount) as Card;
  const last = nextPlayer(players, player, (each) => table.players[each].played.includes(lastCard));
  if (isShort) peg(table, last, players.some(hasCards) ? 'go' : 'last-card', 1);
  [data.inCount, data.saidGo] = [[], []];
  if (players.some(hasCards)) data.turn = nextPlayer(players, last, hasCards);
}

function show(table: CribTable, by: Player, isCrib = false): void {
  if (isWon(table)) return;
  const cards = [...(isCrib ? table.piles.crib : table.players[by].played)];
  const starter = table.piles.starter[0] as Card;
  if (isCrib) table.reveal(cards);
  const { points } = countHand(cards, starter, { isCrib });
  table.data.shown[isCrib ? 'crib' : by] = points;
  table.announce({ type: 'counted', by, isCrib, cards, starter, points });
  advance(table, by, points);
}

function endDeal(table: CribTable): void {
  const { data, rules, totals } = table;
  const pone = nextPlayer(players, data.dealer);
  show(table, pone);
  show(table, data.dealer);
  show(table, data.dealer, true);
  table.endRound(() => 0);
  const winners = winnersOf(totals);
  if (isWon(table)) {
    const lead = rules.skunks ? Math.abs(totals.ann - totals.ben) : 0;
    table.end({ reason: lead > 60 ? 'double-skunk' : lead > 30 ? 'skunk' : 'pegged-out', winners });
  } else if (rules.oneRound) table.end({ reason: 'round-over', winners });
  else {
    data.dealer = pone;
    table.gather();
    deal(table);
  }
}

/** What `partsOf` would come to for cards of these ranks. It lists no parts, and so is fast enough for search. */
function pointsOf(ranks: readonly number[]): number {
  const waysTo = Array<number>(16).fill(0);
  const held = Array<number>(15).fill(0);
  let points = 0;
  waysTo[0] = 1;
  for (const rank of ranks) {
    const value = Math.min(rank, 10);
    for (let sum = 15; sum >= value; sum--)
      (waysTo[sum] as number) += waysTo[sum - value] as number;
    points += 2 * (held[rank] as number)++;
  }
  let [length, runs] = [0, 1];
  for (const count of held) {
    if (count === 0 && length >= 3) points += length * runs;
    length = count && length + 1;
    runs = runs * count || 1;
  }
  return points + 2 * (waysTo[15] as number);
}

/** What some cards of a hand of six score now, and what so many more cards should add. */
function promiseOf(cards: Pile, hand: Pile, more: number): number {
  const ranks = cards.map(rankOf);
  const dealt = hand.map(rankOf);
  const now = pointsOf(ranks);
  let gain = 0;
  for (let rank = 1; rank <= 13; rank++) {
    const unseen = 4 - dealt.filter((each) => each === rank).length;
    gain += ((pointsOf([...ranks, rank]) - now) * unseen) / 46;
  }
  const nobs = ranks.filter((rank) => rank === 11).length / 4;
  return now + more * gain + nobs;
}

/** Keeps the four that should count most with the starter, feeding your own crib and starving the other. */
function rateDiscard(hand: Pile, laidAway: Pile, isOwnCrib: boolean): number {
  const kept = hand.filter((card) => !laidAway.includes(card));
  const flush = areAlike(kept, suitOf) ? 4.2 : 0;
  return promiseOf(kept, hand, 1) + flush + promiseOf(laidAway, hand, 3) * (isOwnCrib ? 1 : -1);
}

/**
 * Pegs what it can, leads below five or from a pair, leaves no 5 or 21 for a ten, offers no run, and saves
 * low cards for the go.
 */
function ratePlay(hand: Pile, before: Pile, card: Card): number {
  const inCount = [...before, card];
  const count = countOf(inCount);
  const [gap = 0] = before.slice(-1).map((last) => rankOf(last) - rankOf(card));
  const risk = count === 5 || count === 21 ? 1.5 : count > 5 && count < 15 ? 0.5 : 0;
  const offersRun = gap !== 0 && Math.abs(gap) <= 2 && count < 30;
  // If the rival pairs this card, its twin makes a pair royal.
  const hasTwin = hand.some((other) => other !== card && rankOf(other) === rankOf(card));
  const isTrap = hasTwin && countOf([...inCount, card, card]) <= 31;
  const pegs = sumOf(pegsOf(inCount));
  return pegs - risk - (offersRun ? 0.7 : 0) + (isTrap ? 0.6 : 0) + rankOf(card) / 50;
}

/** A count as it is called: "fifteen 2, fifteen 4, a pair is 6". */
function callOut({ parts }: HandCount): string {
  const words = parts.map(({ kind }, at) => {
    const name = kind === 'fifteen' ? kind : kind === 'nob' ? 'his nob is' : `a ${kind} is`;
    return `${name} ${sumOf(parts.slice(0, at + 1))}`;
  });
  return words.join(', ') || 'no points';
}

/**
 * Cribbage for Ann and Ben, who deals first. Its house rules are `target` (121 or 61), `skunks`,
 * `winOnHeels` and `oneRound`.
 *
 * @category Classics
 */
export const cribbage = defineGame({
  ...layout,
  name: 'Cribbage',
  aim: 'score',

  deal,
  activePlayers: ({ data }) => (data.step === 'discard' ? players : [data.turn]),
  moves({ data, players }, player) {
    const { hand } = players[player];
    if (data.step === 'discard') return movesFor('discard', { cards: combinations(hand, 2) });
    const playable = hand.filter(fitsOn(data.inCount));
    return playable.length > 0 ? movesFor('play', { card: playable }) : [{ type: 'go' }];
  },
  apply(table, ...actions) {
    const { data } = table;
    for (const action of actions) {
      const { hand, played } = table.players[action.player];
      if (action.type === 'discard') table.move(action.cards, table.piles.crib);
      else if (action.type === 'go') {
        table.lacks(hand, fitsOn(data.inCount));
        data.saidGo.push(action.player);
      } else {
        table.move(action.card, played);
        data.inCount.push(action.card);
        for (const each of pegsOf(data.inCount)) peg(table, action.player, each.for, each.points);
      }
    }
    if (data.step === 'discard') turnStarter(table);
    else passTurn(table, actions[0].player);
    const isPlayedOut = players.every((player) => table.players[player].hand.length === 0);
    if (isPlayedOut || isWon(table)) endDeal(table);
  },

  rateMove({ data, players }, action) {
    if (action.type === 'go') return 0;
    const { hand } = players[action.player];
    return action.type === 'discard'
      ? rateDiscard(hand, action.cards, action.player === data.dealer)
      : ratePlay(hand, data.inCount, action.card);
  },

  explainRefusal({ data, players }, action) {
    const { hand } = players[action.player];
    const named = action.type === 'discard' ? action.cards : 'card' in action ? [action.card] : [];
    const missing = named.find((card) => !hand.includes(card));
    if (missing) return { reason: 'not-held', message: `you do not hold ${formatCard(missing)}` };
    if (data.step === 'discard')
      return { reason: 'discard-two', message: 'lay two cards away in the crib' };
    if (action.type === 'discard') return { reason: 'crib-is-full', message: 'the crib is full' };
    if (action.type === 'go') return { reason: 'must-play', message: 'you have a card to play' };
    const count = countOf([...data.inCount, action.card]);
    return { reason: 'over-31', message: `that makes ${count}, which is over 31` };
  },
  describeAction({ data }, action) {
    if (action.type === 'go') return;
    if (action.type === 'play')
      return `Play ${formatCard(action.card)} for ${countOf([...data.inCount, action.card])}`;
    return `Lay ${listOf(action.cards)} away in ${names[data.dealer]}'s crib`;
  },
  describeEvent(event) {
    if (event.type === 'totals-changed') return '';
    if (event.type === 'acted' && event.action.type === 'go')
      return `${names[event.player]} says "go"`;
    if (event.type === 'pegged')
      return `${names[event.by]} pegs ${event.points} for ${calls[event.for]}`;
    if (event.type !== 'counted') return;
    const { by, cards, isCrib, starter } = event;
    const what = `${isCrib ? 'the crib, ' : ''}${listOf(cards)} with ${formatCard(starter)}`;
    return `${names[by]} counts ${what}: ${callOut(countHand(cards, starter, { isCrib }))}`;
  },
  describeOutcome({ reason, winners: [winner], scores }) {
    if (reason === 'round-over' || !winner || !scores) return;
    const how = reason === 'pegged-out' ? '' : ` by a ${reason.replace('-', ' ')}`;
    return `${names[winner]} pegs out and wins${how}, ${scores[winner]} to ${scores[nextPlayer(players, winner)]}`;
  },

  goal: ({ oneRound, target }) =>
    oneRound ? 'Peg the most points.' : `Be the first to peg ${target} points.`,
  shortRules: ({ skunks, winOnHeels }) => [
    `Lay two cards away in the dealer's crib. A jack as the starter pegs the dealer 2${winOnHeels ? '' : ', unless that would win the game'}.`,
    'Play in turn up to 31, or say "go" if you cannot. Aces count 1, and face cards 10.',
    'Peg 2 for making 15 or 31, 2 for a pair, 6 for three alike, 12 for four, and 1 a card for a run in any order. The last card short of 31 pegs 1.',
    "Count each hand with the starter: 2 for each fifteen and pair, 1 a card for runs and a flush, and 1 for the jack of the starter's suit. A flush in the crib needs five.",
    'The non-dealer counts first, and the crib last. The first to the target wins at once.',
    skunks && 'A win by over 30 is a skunk, and by over 60 a double skunk.',
  ],
  labels: {
    rules: {
      target: 'Points to win',
      skunks: 'A win by over 30 is a skunk',
      winOnHeels: 'His heels can win the game',
      oneRound: 'One deal only',
    },
  },
  roles: { starter: 'heap', crib: 'fan', played: 'fan' },
  handOrder: (_, card) => rankOf(card),
  facts: ({ data: { inCount } }) => ({
    Count: inCount.length > 0 && `${countOf(inCount)} (${listOf(inCount)})`,
  }),
  playerFacts: ({ data }, player) => ({
    Dealer: player === data.dealer,
    Go: data.saidGo.includes(player),
    'Points in hand': data.shown[player],
    'Points in crib': player === data.dealer && data.shown.crib,
  }),
});
