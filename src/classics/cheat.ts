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

const nameOf = (player: Player): string => player.charAt(0).toUpperCase() + player.slice(1);
const faces: Partial<Record<Rank, string>> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };
const claimOf = (size: number, rank: Rank): string =>
  `${['one', 'two', 'three', 'four'][size - 1] ?? size} ${faces[rank] ?? rank}${size === 1 ? '' : 's'}`;
const isOf = (rank: Rank | null, card: Card): boolean => ranks[rankOf(card) - 1] === rank;

/** The ranks that may be claimed next. They go round, from king to ace. */
function ranksDue({ data: { rank }, rules }: Seen): Rank[] {
  if (!rank) return ['A'];
  return (rules.upOrDown ? [-1, 0, 1] : [1]).map((step) => nextPlayer(ranks, rank, step));
}

/**
 * The truth, and the truth with one card slipped in: that whose rank comes round to the player last.
 * With no card of the rank, that one is laid alone.
 */
function sensibleLays(hand: Pile, rank: Rank, count: number): Card[][] {
  const waitFor = (card: Card): number =>
    ranks.findIndex((_, turns) => isOf(nextPlayer(ranks, rank, turns * count), card));
  const truth = hand.filter((card) => isOf(rank, card));
  const spare = hand.filter((card) => !isOf(rank, card)).sort((a, b) => waitFor(b) - waitFor(a));
  return [truth, [...truth.slice(0, 3), ...spare.slice(0, 1)]].filter(({ length }) => length > 0);
}

/** Whether the player who is asked can tell that the claim is false, from all that they have seen. */
function isKnownLie({ data: { rank }, known, piles }: Seen): boolean {
  const { certain, possible } = known(piles.claim);
  const unplaced = possible.filter((card) => isOf(rank, card));
  return unplaced.length < piles.claim.length || certain.some((card) => !isOf(rank, card));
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

    // Challenge a claim that you know to be false, or that would win. Bluff now and then, where nobody is
    // likely to hold enough of the rank to see through it, but never with your last cards.
    rateMove(table, action) {
      if (action.type === 'accept') return 0;
      if (action.type === 'challenge') {
        return table.players[table.data.turn].hand.length === 0 || isKnownLie(table) ? 1 : -1;
      }
      const { cards, player, rank } = action;
      const { hand } = table.players[player];
      const isSensible = sensibleLays(hand, rank, count).some(
        (lay) => lay.length === cards.length && lay.every((card) => cards.includes(card)),
      );
      if (!isSensible) return -cards.length;
      if (cards.every((card) => isOf(rank, card))) return 2;
      const isSafe = [1, 4].includes(hand.filter((card) => isOf(rank, card)).length);
      return isSafe && cards.length < hand.length ? 2 : 1;
    },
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
