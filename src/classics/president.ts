/**
 * President, for three to seven. The whole deck is dealt. Lead a card or a set of one rank, and the
 * others play as many of a higher rank, or pass. The first out of cards is the President and the last
 * is the Scum, who gives up their best cards in the next deal.
 *
 * @module standard-deck-rules/games/president
 */
import { type Card, formatCard, type Game } from 'standard-deck-rules';
import {
  anyOf,
  combinations,
  dealRound,
  type DefinedTypes,
  defineGame,
  groupsByRank,
  highRankOf,
  movesFor,
  nextPlayer,
  type Pile,
  type ReadonlyTable,
  seatsFrom,
  subsetsOf,
  type Table,
  winnersOf,
} from 'standard-deck-rules/define';

const names = ['ann', 'ben', 'cat', 'dan', 'eve', 'fay', 'gus'] as const;
type Player = (typeof names)[number];
const titles = ['President', 'Vice-President', 'Citizen', 'Vice-Scum', 'Scum'] as const;

const data = {
  turn: anyOf(...names),
  /** Who played the set on top of the trick, and how many cards it has. */
  leader: anyOf(...names),
  setSize: 0,
  passed: [] as Player[],
  /** The players in the order in which they went out: in this deal, and in the last. */
  out: [] as Player[],
  standing: [] as Player[],
  /** The cards that are still to be given back before play. */
  gifts: [] as { from: Player; to: Player; count: number }[],
};

const layout = {
  players: names as readonly Player[],
  rules: {
    target: 11,
    oneRound: false,
    exchange: 2,
    twosHigh: true,
    equalRanks: false,
    passIsFinal: false,
  },
  ruleChoices: { target: [5, 11, 21], exchange: [0, 1, 2] },
  piles: { trick: 'everyone', discards: 'everyone' },
  actions: { play: { cards: 'cards' }, pass: {}, give: { cards: 'cards' } },
  announcements: { 'trick-won': { by: names }, 'went-out': { player: names, title: titles } },
  endings: ['most-points'],
  data,
} as const;
type Layout = typeof layout & { readonly id: `president-${number}` };
type Seen = ReadonlyTable<Layout>;

const nameOf = (player: Player): string => player.charAt(0).toUpperCase() + player.slice(1);
const seatsOf = (table: Seen): Player[] => names.filter((name) => name in table.players);
const powerOf = ({ rules }: Seen, card: Card): number =>
  rules.twosHigh && highRankOf(card) === 2 ? 15 : highRankOf(card);
const totalPower = (table: Seen, cards: Pile): number =>
  cards.reduce((sum, card) => sum + powerOf(table, card), 0);

/** The title for going out in this place, counted from 0. */
function titleOf(place: number, count: number): (typeof titles)[number] {
  if (place < 2) return place === 0 ? 'President' : 'Vice-President';
  if (place === count - 1) return 'Scum';
  return place === count - 2 ? 'Vice-Scum' : 'Citizen';
}

function isHighEnough(table: Seen, card: Card): boolean {
  const margin = table.rules.equalRanks ? 0 : 1;
  return powerOf(table, card) >= totalPower(table, table.piles.trick.slice(-1)) + margin;
}

function deal(table: Table<Layout>): void {
  const { data, players, rules } = table;
  const seats = seatsOf(table);
  const [president] = data.standing;
  dealRound(table, seatsFrom(seats, president ?? 'ann'));
  data.turn = president ?? nextPlayer(seats, 'ann', (seat) => players[seat].hand.includes('3C'));
  if (!president) table.reveal('3C');
  data.standing.forEach((high, place) => {
    const [low, count] = [data.standing[seats.length - 1 - place], rules.exchange - place];
    if (!low || low === high || count < 1) return;
    // Suits count for nothing, so the best cards leave no choice to make.
    const best = [...players[low].hand].sort((a, b) => powerOf(table, b) - powerOf(table, a));
    table.move(best.slice(0, count), players[high].hand);
    data.gifts.push({ from: high, to: low, count });
  });
}

function goOut({ announce, data }: Table<Layout>, player: Player, count: number): void {
  announce({ type: 'went-out', player, title: titleOf(data.out.length, count) });
  data.out.push(player);
}

function finishDeal(table: Table<Layout>): void {
  const { data, rules, totals } = table;
  const standing = data.out;
  table.endRound((player) => Math.max(0, 2 - standing.indexOf(player)));
  Object.assign(data, { standing, out: [], passed: [], setSize: 0 });
  if (rules.oneRound || Math.max(...Object.values(totals)) >= rules.target) {
    table.end({ reason: 'most-points', winners: winnersOf(totals) });
  } else {
    table.gather();
    deal(table);
  }
}

/** Passes the turn on. If nobody is left to answer, whoever played last leads afresh. */
function moveOn(table: Table<Layout>): void {
  const { data, piles } = table;
  const seats = seatsOf(table);
  const isIn = (seat: Player): boolean => !data.out.includes(seat);
  const mayAnswer = (seat: Player): boolean =>
    isIn(seat) && seat !== data.leader && !data.passed.includes(seat);
  if (data.out.length === seats.length - 1) {
    goOut(table, nextPlayer(seats, data.turn, isIn), seats.length);
    finishDeal(table);
  } else if (seats.some(mayAnswer)) data.turn = nextPlayer(seats, data.turn, mayAnswer);
  else {
    table.announce({ type: 'trick-won', by: data.leader });
    table.move(piles.trick, piles.discards);
    [data.setSize, data.passed] = [0, []];
    data.turn = isIn(data.leader) ? data.leader : nextPlayer(seats, data.leader, isIn);
  }
}

// Rules of thumb.

/** For each power, how many such cards some piles hold. */
function tally(table: Seen, ...piles: Pile[]): number[] {
  const counts = Array<number>(16).fill(0);
  for (const pile of piles) for (const card of pile) (counts[powerOf(table, card)] as number)++;
  return counts;
}

/** The fewest cards that a rival who is still in holds. */
function shortestHand(table: Seen, player: Player): number {
  let fewest = 52;
  for (const seat of names) {
    if (seat !== player && seat in table.players)
      fewest = Math.min(fewest, table.players[seat].hand.length || 52);
  }
  return fewest;
}

/** Give back low cards that belong to no set. */
function rateGift(table: Seen, player: Player, cards: Pile): number {
  const held = tally(table, table.players[player].hand);
  return cards.reduce(
    (sum, card) => sum - powerOf(table, card) - (held[powerOf(table, card)] === 1 ? 0 : 5),
    0,
  );
}

/** A pass is rated 0. Shed low sets whole, and keep the high cards until they can take you out. */
function ratePlay(table: Seen, player: Player, cards: Pile): number {
  const { hand } = table.players[player];
  const { discards, trick } = table.piles;
  const power = totalPower(table, cards) / cards.length;
  const [held, seen] = [tally(table, hand), tally(table, hand, trick, discards)];
  const top = table.rules.twosHigh ? 15 : 14;
  /** About how many sets the others hold that would beat one. Larger sets are rarer. */
  const answers = (rank: number, size: number): number => {
    let sets = 0;
    for (let higher = rank + 1; higher <= top; higher++) {
      const out = 4 - (seen[higher] as number);
      if (out >= size) sets += out / size ** 2;
    }
    return sets;
  };
  const left = ((held[power] as number) -= cards.length);
  if (cards.length === hand.length) return 100;
  // A loser is a set that is likely to be beaten, and a winner brings back the lead.
  let [losers, winners] = [0, 0];
  held.forEach((size, rank) => {
    if (size === 0) return;
    if (answers(rank, size) > 0.5) losers++;
    else winners += answers(rank, 1) === 0 ? size : 1;
  });
  const risk = answers(power, cards.length);
  // With at most one loser left, play the winners and go out.
  if (risk <= 1 && losers <= 1) return 50 - risk - left;
  const isLead = table.data.setSize === 0;
  const fewest = shortestHand(table, player);
  const isHigh = answers(power, 1) <= 2;
  let rating = 20 - power - (left > 0 && !isHigh ? 10 : 0);
  // Lead no set that a rival could go out on.
  if (isLead) return rating + cards.length - (cards.length === fewest ? 4 : 0);
  // Save a high card while the losers far outnumber the winners, unless a rival is nearly out.
  if (isHigh && fewest > 2) rating -= 3 * Math.max(0, losers - winners - 1) * cards.length;
  return rating;
}

/**
 * President for this many players. The President scores 2 and the Vice-President 1, up to a `target`.
 *
 * @category Classics
 */
export function president(count: 3 | 4 | 5 | 6 | 7): Game<DefinedTypes<Layout>> {
  return defineGame({
    ...layout,
    id: `president-${count}`,
    name: `President for ${count}`,
    players: names.slice(0, count),
    aim: 'score',
    longestGame: 20_000,
    roles: { trick: 'fan', discards: 'heap' },

    deal,
    activePlayers: ({ data }) => [data.gifts[0]?.from ?? data.turn],
    moves(table, player) {
      const { hand } = table.players[player];
      const { gifts, setSize } = table.data;
      const [gift] = gifts;
      if (gift) return movesFor('give', { cards: combinations(hand, gift.count) });
      const groups = groupsByRank(hand.filter((card) => isHighEnough(table, card)));
      const cards = groups.flatMap((group) => subsetsOf(group, setSize || 1, setSize || 4));
      return [...movesFor('play', { cards }), ...(setSize > 0 ? movesFor('pass') : [])];
    },
    apply(table, action) {
      const { data, piles, players } = table;
      const { player } = action;
      if (action.type === 'give') {
        for (const { to } of data.gifts.splice(0, 1)) table.move(action.cards, players[to].hand);
        return;
      }
      if (action.type === 'pass') data.passed.push(player);
      else {
        table.move(action.cards, piles.trick);
        [data.leader, data.setSize] = [player, action.cards.length];
        if (!table.rules.passIsFinal) data.passed = [];
        if (players[player].hand.length === 0) goOut(table, player, count);
      }
      moveOn(table);
    },

    rateMove(table, action) {
      if (action.type === 'pass') return 0;
      return (action.type === 'give' ? rateGift : ratePlay)(table, action.player, action.cards);
    },
    explainRefusal({ data: { gifts, setSize }, players, rules }, action) {
      const [gift] = gifts;
      const cards = 'cards' in action ? action.cards : [];
      const stray = cards.find((card) => !players[action.player].hand.includes(card));
      if (stray) return { reason: 'not-held', message: `you do not hold ${formatCard(stray)}` };
      if (gift) {
        return {
          reason: 'give-back',
          message: `give back any ${gift.count > 1 ? 'two cards' : 'card'}`,
        };
      }
      if (action.type === 'give') return { reason: 'nothing-owed', message: 'you owe no cards' };
      if (action.type === 'pass') return { reason: 'must-lead', message: 'it is your lead' };
      if (groupsByRank(cards).length !== 1) {
        return { reason: 'one-rank', message: 'play cards of one rank' };
      }
      if (cards.length !== setSize) {
        return { reason: 'set-size', message: `play as many cards as were led: ${setSize}` };
      }
      const message = `play ${rules.equalRanks ? 'the same or ' : ''}a higher rank, or pass`;
      return { reason: 'too-low', message };
    },
    describeEvent(event) {
      if (event.type === 'card-moved' && event.to.pile === 'discards') return '';
      if (event.type !== 'went-out') return undefined;
      return `${nameOf(event.player)} is ${event.title === 'Citizen' ? 'a' : 'the'} ${event.title}`;
    },

    goal: ({ oneRound, target }) =>
      `Run out of cards first${oneRound ? '' : `, deal after deal, to reach ${target} points`}.`,
    shortRules: ({ equalRanks, exchange, oneRound, passIsFinal, twosHigh }) => [
      `${twosHigh ? 'Threes are low, and twos beat aces' : 'Twos are low, and aces high'}. Whoever holds 3♣ leads first: any card, or a set of one rank.`,
      `In turn, play as many cards of ${equalRanks ? 'the same or ' : ''}a higher rank, or pass. After a pass you ${passIsFinal ? 'are out of the trick' : 'may still play when your turn comes again'}. When all the others pass, whoever played last leads.`,
      'The first out is the President, and scores 2. The next is the Vice-President, and scores 1. The last is the Scum.',
      !oneRound && 'The President leads in the next deal.',
      !oneRound &&
        exchange > 0 &&
        `Before that, the Scum gives the President their best ${exchange > 1 ? 'two cards' : 'card'}, and gets as many back.${exchange > 1 && count > 3 ? ' The Vice-Scum and the Vice-President do the same with one.' : ''}`,
    ],
    labels: {
      rules: {
        exchange: 'Cards that the Scum gives up',
        equalRanks: 'An equal rank may be played',
        passIsFinal: 'A pass lasts for the whole trick',
      },
    },
    handOrder: powerOf,
    facts: ({ data: { gifts, setSize }, piles }) => ({
      'To beat': setSize > 0 && piles.trick.slice(-setSize).map(formatCard).join(' '),
      'Cards to give back': gifts[0]?.count,
    }),
    playerFacts({ data: { out, passed, standing } }, player) {
      const place = (out.includes(player) ? out : standing).indexOf(player);
      return { Title: place >= 0 && titleOf(place, count), Passed: passed.includes(player) };
    },
  });
}
