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

const isOf = (rank: Rank | null, card: Card): boolean => ranks[rankOf(card) - 1] === rank;

/** The ranks that may be claimed next. They go round, from king to ace. */
function ranksDue({ data: { rank }, rules }: Seen): Rank[] {
  if (!rank) return ['A'];
  return (rules.upOrDown ? [-1, 0, 1] : [1]).map((step) => nextPlayer(ranks, rank, step));
}

/** How sure the player who is asked can be that the claim is false: 1 if they know it. */
function doubtOf({ data: { rank, turn }, known, piles, players }: Seen): number {
  const { certain, possible } = known(piles.claim);
  const spare = possible.filter((card) => isOf(rank, card)).length - piles.claim.length;
  if (spare < 0 || certain.some((card) => !isOf(rank, card))) return 1;
  // To accept a player's last cards is to lose.
  if (players[turn].hand.length === 0) return 1;
  // A claim to every card that is not accounted for is worth a challenge while that costs little.
  return spare === 0 && piles.pile.length < 4 ? 0.6 : 0;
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
        const truth = hand.filter((card) => isOf(rank, card));
        // The open move stands for them all. The others are listed for the bots to choose from.
        const sensible = truth.length > 0 ? [truth] : hand.map((card) => [card]);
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

    // Tell the truth if you can. If not, lay one card: that whose rank comes round to you last.
    rateMove(table, action) {
      if (action.type !== 'lay') return action.type === 'accept' ? 0.5 : doubtOf(table);
      const { cards, rank } = action;
      if (cards.every((card) => isOf(rank, card))) return cards.length;
      const waitFor = (card: Card): number =>
        ranks.findIndex((_, turns) => isOf(nextPlayer(ranks, rank, turns * count), card));
      return Math.min(...cards.map(waitFor)) / 13 - cards.length;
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
    describeAction: (_, { type }) => (type === 'challenge' ? 'Call “Cheat!”' : undefined),
    describeEvent: (event) =>
      event.type === 'verdict' ? `The claim was ${event.isTrue ? 'true' : 'a lie'}` : undefined,

    goal: 'Be the first to run out of cards.',
    shortRules: ({ upOrDown }) => [
      `Lay one to four cards face down, and claim a rank for them: aces first, and then ${upOrDown ? 'the rank last claimed, or the one above or below it' : 'the next rank up each turn'}. Aces follow kings. You may lie, and you may not pass.`,
      'The others each accept or challenge, in secret. On a challenge the cards are shown. A liar takes the whole pile. If the claim was true, the challenger who is next in turn takes it.',
      'You win once your last cards are accepted, or prove true.',
    ],
    labels: { rules: { upOrDown: 'Claim the same rank, or one up or down' } },
    handOrder: (_, card) => rankOf(card),
    facts: (table) =>
      table.piles.claim.length > 0
        ? { Claimed: `${table.piles.claim.length} × ${table.data.rank}` }
        : { 'Rank to claim': ranksDue(table).join(' or ') },
  });
}
