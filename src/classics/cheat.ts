/**
 * Cheat, for three to seven. Lay one to four cards face down, and claim that they are of the rank
 * that is due. The others choose, at once and in secret, whether to challenge you. Whoever is wrong
 * takes the pile, and the first out of cards wins.
 *
 * @module standard-deck-rules/games/cheat
 */
import { type Card, formatCard, type Game, rankOf } from 'standard-deck-rules';
import {
  anyOf,
  byPlayer,
  dealRound,
  type DefinedAction,
  type DefinedTypes,
  defineGame,
  movesFor,
  nextPlayer,
  type Pile,
  type ReadonlyTable,
  seatsFrom,
  someOf,
  winnersOf,
} from 'standard-deck-rules/define';

const names = ['ann', 'ben', 'cat', 'dan', 'eve', 'fay', 'gus'] as const;
type Player = (typeof names)[number];
const ranks = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;
type Rank = (typeof ranks)[number];
const longestGame = 10_000;

/** `rank` is the last that was claimed. */
const data = { turn: anyOf(...names), rank: anyOf(null, ...ranks) };

const layout = {
  players: names as readonly Player[],
  rules: { upOrDown: false },
  piles: { claim: 'nobody', pile: 'nobody' },
  actions: { lay: { cards: 'cards', rank: ranks }, accept: {}, challenge: {} },
  announcements: { verdict: { isTrue: 'boolean' } },
  endings: ['went-out', 'fewest-cards'],
  data,
} as const;
type Layout = typeof layout & { readonly id: `cheat-${number}` };
type Seen = ReadonlyTable<Layout>;
type Lay = DefinedAction<Layout> & { type: 'lay' };

const nameOf = (player: Player): string => player.charAt(0).toUpperCase() + player.slice(1);
const faces: Partial<Record<Rank, string>> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };
const claimOf = (size: number, rank: Rank): string =>
  `${['one', 'two', 'three', 'four'][size - 1] ?? size} ${faces[rank] ?? rank}${size === 1 ? '' : 's'}`;
const isOf = (rank: Rank | null, card: Card): boolean => ranks[rankOf(card) - 1] === rank;
const countOf = (rank: Rank | null, cards: Pile): number =>
  cards.filter((card) => isOf(rank, card)).length;

/** The ranks that may be claimed next. They go round, from king to ace. */
function ranksDue({ data: { rank }, rules }: Seen): Rank[] {
  if (!rank) return ['A'];
  return (rules.upOrDown ? [-1, 0, 1] : [1]).map((step) => nextPlayer(ranks, rank, step));
}

/** In how many turns a card's rank comes round to the player who now claims `rank`: from 0 to 12. */
function waitFor(card: Card, rank: Rank, count: number): number {
  const gap = rankOf(card) - 1 - ranks.indexOf(rank);
  return ranks.findIndex((_, turns) => (turns * count - gap) % 13 === 0);
}

/**
 * The truth, and the truth with one card slipped in: that whose rank comes round to the player last.
 * With no card of the rank, that one is laid alone.
 */
function sensibleLays(hand: Pile, rank: Rank, count: number): Card[][] {
  const truth = hand.filter((card) => isOf(rank, card));
  const spare = hand
    .filter((card) => !isOf(rank, card))
    .sort((a, b) => waitFor(b, rank, count) - waitFor(a, rank, count));
  return [truth, [...truth.slice(0, 3), ...spare.slice(0, 1)]].filter(({ length }) => length > 0);
}

/**
 * How ready a bot is to gamble: 1 at first, and below 0 after sixty turns. Each lost gamble fills a hand and
 * shows where cards lie, so players who never tire of it would play for hours.
 */
const nerveOf = ({ actionCount }: Seen, count: number): number => 1 - actionCount / count / 60;

/**
 * Lay every card of the rank. Lie with one card only, that which you would need last: when you must,
 * or when it leaves you a true claim to go out on next turn. Last cards are always challenged.
 */
function rateLay(table: Seen, { cards, player, rank }: Lay, count: number): number {
  const { hand } = table.players[player];
  const lies = cards.length - countOf(rank, cards);
  if (lies > 1) return -Infinity;
  const held = countOf(rank, hand);
  if (cards.length - lies < held) return -Infinity;
  const lie = cards.find((card) => !isOf(rank, card));
  if (!lie) return 2;
  if (cards.length === hand.length) return -Infinity;
  const isNeedless =
    nerveOf(table, count) < 2 / 3 && ranksDue(table).some((due) => countOf(due, hand) > 0);
  // Where each chooses a rank, nobody can tell which will come.
  if (table.rules.upOrDown) return isNeedless ? -Infinity : 1;
  const goesOutNext = hand.every(
    (card) => cards.includes(card) || waitFor(card, rank, count) === 1,
  );
  const wait = waitFor(lie, rank, count);
  return goesOutNext && wait > 1 ? 3 : isNeedless ? -Infinity : wait / 13;
}

/** The chance that the claim is true, from all that the player has seen. It is 0 or 1 only if they are sure. */
function chanceOfTruth({ data: { rank, turn }, known, piles, players }: Seen): number {
  const { certain, possible } = known(piles.claim);
  const { length } = piles.claim;
  const fitting = countOf(rank, possible);
  if (fitting < length || countOf(rank, certain) < certain.length) return 0;
  if (fitting === possible.length) return 1;
  // Weigh their having held so many of the rank against one fewer, when a lone card is a forced lie.
  const held = players[turn].hand.length + length;
  const odds = (((fitting - length + 1) / length) * held) / Math.max(1, possible.length - held);
  return odds / (odds + (length > 1 ? 0.2 : 1));
}

/**
 * Challenge a claim that would win, or that is very likely false. A player who is far behind has
 * little to lose, and challenges on any doubt.
 */
function rateAnswer(table: Seen, { type, player }: DefinedAction<Layout>, count: number): number {
  const { data, players } = table;
  const chance = chanceOfTruth(table);
  const wouldWin = players[data.turn].hand.length === 0;
  if (type === 'accept') return chance === 0 || (wouldWin && chance < 1) ? -Infinity : 0;
  if (chance === 1) return -Infinity;
  const { length } = players[player].hand;
  const isLast = Object.values(players).every(({ hand }) => hand.length <= length);
  const nerve = nerveOf(table, count);
  if (wouldWin || (isLast && length > 20 + 10 * nerve)) return 1;
  return chance > nerve / 2 ? -Infinity : nerve / 5 - chance;
}

/** Most claims are true. A liar has seldom kept a card of the rank, and might have chosen any other. */
function likelihood(
  { data: { rank, turn }, piles: { claim }, players }: Seen,
  player: Player,
): number {
  if (player !== turn || claim.length === 0) return 1;
  const { hand } = players[player];
  const lies = claim.length - countOf(rank, claim);
  return ((claim.length > 1 ? 0.2 : 1) / (hand.length + 1)) ** lies * 0.1 ** countOf(rank, hand);
}

/**
 * Cheat for this many players. Of several who challenge a true claim, the next in turn takes the pile.
 *
 * @category Classics
 */
export function cheat(count: 3 | 4 | 5 | 6 | 7): Game<DefinedTypes<Layout>> {
  const players = names.slice(0, count);
  return defineGame({
    ...layout,
    id: `cheat-${count}`,
    name: `Cheat for ${count}`,
    players,
    longestGame,
    scoresShownAs: 'penalties',
    roles: { claim: 'fan', pile: 'heap' },

    deal(table) {
      dealRound(table, players);
    },
    activePlayers: ({ data, piles }) =>
      piles.claim.length > 0 ? players.filter((player) => player !== data.turn) : [data.turn],
    moves(table, player) {
      if (table.piles.claim.length > 0) return [{ type: 'accept' }, { type: 'challenge' }];
      const { hand } = table.players[player];
      return ranksDue(table).flatMap((rank) => {
        // The open move stands for them all. The others are listed for the bots to choose from.
        const sensible = sensibleLays(hand, rank, count);
        return movesFor('lay', { cards: [...sensible, someOf(hand, 1, 4)], rank: [rank] });
      });
    },
    apply(table, ...actions) {
      const { data, piles, players: seats } = table;
      const [first] = actions;
      if (first.type === 'lay') {
        table.move(first.cards, piles.claim);
        data.rank = first.rank;
        return;
      }
      const challenger = seatsFrom(players, data.turn).find((seat) =>
        actions.some(({ type, player }) => type === 'challenge' && player === seat),
      );
      if (challenger) {
        const isTrue = piles.claim.every((card) => isOf(data.rank, card));
        const { hand } = seats[isTrue ? challenger : data.turn];
        table.reveal(piles.claim);
        table.announce({ type: 'verdict', isTrue });
        table.move(piles.claim, hand);
        table.move(piles.pile, hand);
      } else table.move(piles.claim, piles.pile);

      const isOut = seats[data.turn].hand.length === 0;
      if (isOut || table.actionCount + count > longestGame) {
        const scores = byPlayer(players, (player) => -seats[player].hand.length);
        const reason = isOut ? 'went-out' : 'fewest-cards';
        table.end({ reason, winners: winnersOf(scores), scores });
      } else data.turn = nextPlayer(players, data.turn);
    },

    rateMove: (table, action) =>
      action.type === 'lay' ? rateLay(table, action, count) : rateAnswer(table, action, count),
    likelihood,
    explainRefusal(table, action) {
      if (table.piles.claim.length > 0) {
        return { reason: 'must-answer', message: 'accept the claim, or challenge it' };
      }
      if (action.type !== 'lay') return { reason: 'must-lay', message: 'it is your turn to lay' };
      const stray = action.cards.find((card) => !table.players[action.player].hand.includes(card));
      if (stray) return { reason: 'not-held', message: `you do not hold ${formatCard(stray)}` };
      return ranksDue(table).includes(action.rank)
        ? { reason: 'one-to-four', message: 'lay from one to four cards' }
        : { reason: 'wrong-rank', message: `the rank to claim is ${ranksDue(table).join(' or ')}` };
    },
    describeAction(_, action) {
      if (action.type !== 'lay') return action.type === 'challenge' ? 'Call “Cheat!”' : undefined;
      const { cards, rank } = action;
      return `Lay ${cards.map(formatCard).join(' ')} as ${claimOf(cards.length, rank)}`;
    },
    describeEvent(event) {
      if (event.type === 'verdict') return `The claim was ${event.isTrue ? 'true' : 'a lie'}`;
      if (event.type === 'card-moved' && event.to.player === null) return '';
      if (event.type !== 'acted' || event.action.type === 'accept') return undefined;
      const { action, player } = event;
      return action.type === 'lay'
        ? `${nameOf(player)} claims ${claimOf(action.cards.length, action.rank)}`
        : `${nameOf(player)} calls “Cheat!”`;
    },

    goal: 'Be the first to run out of cards.',
    shortRules: ({ upOrDown }) => [
      `Lay one to four cards face down, and claim a rank for them: aces first, and then ${upOrDown ? 'the rank last claimed, or the one above or below it' : 'the next rank up each turn'}. Aces follow kings. You may lie, and you may not pass.`,
      'The others each accept or challenge, in secret. On a challenge the cards are shown. A liar takes the whole pile. If the claim was true, the challenger who is next in turn takes it.',
      'You win once your last cards are accepted, or prove true.',
    ],
    labels: { rules: { upOrDown: 'Claim the same rank, or one up or down' } },
    handOrder: (_, card) => rankOf(card),
    facts(table) {
      const [{ rank }, { length }] = [table.data, table.piles.claim];
      return rank && length > 0
        ? { Claimed: claimOf(length, rank) }
        : { 'Rank to claim': ranksDue(table).join(' or ') };
    },
  });
}
