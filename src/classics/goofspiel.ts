/**
 * Goofspiel, for two. One player holds the spades and the other the clubs. The diamonds are the
 * prizes, and are turned up one at a time. For each, both players bid a card in secret, and the
 * higher bid takes it. Aces are low, and a prize is worth its rank. After 13 rounds, more points win.
 *
 * On equal bids nobody gets the prize. With `carryOver`, it is added to the next round's instead.
 *
 * @module standard-deck-rules/games/goofspiel
 */
import { type Card, formatCard, fullDeck, rankOf, suitOf } from 'standard-deck-rules';
import {
  byPlayer,
  defineGame,
  movesFor,
  nextPlayer,
  type Pile,
  winnersOf,
} from 'standard-deck-rules/define';

const players = ['spades', 'clubs'] as const;
const cards = fullDeck.filter((card) => suitOf(card) !== 'hearts');
const prizes = cards.filter((card) => suitOf(card) === 'diamonds');
const worth = (pile: Pile): number => pile.reduce((sum, card) => sum + rankOf(card), 0);

/** A card's place among those of a pile, from 0 for the lowest. */
const placeOf = (rank: number, pile: Pile): number =>
  pile.reduce((below, card) => below + Number(rankOf(card) < rank), 0);
const beatsAll = (card: Card, pile: Pile): boolean => placeOf(rankOf(card), pile) === pile.length;

/**
 * Whether a bid is one of those to mix, given its place in the hand and the prize's among the `left`.
 * Any fixed bid loses to one just above it. So either overbid by a few places, or give the prize
 * away for the lowest card. Never fight for a trifle, nor give away one of the best.
 */
function isSoundBid(bid: number, prize: number, left: number): boolean {
  if (prize < left / 6) return bid < 2;
  const isOverbid = bid >= Math.min(prize + 1, left - 1) && bid <= prize + 4;
  return isOverbid || (bid === 0 && prize < (3 * left) / 4);
}

/**
 * Goofspiel for Spades and Clubs. Its house rule is `carryOver`.
 *
 * @category Classics
 */
export const goofspiel = defineGame({
  id: 'goofspiel',
  name: 'Goofspiel',
  players,
  cards,
  rules: { carryOver: false },
  piles: { prize: 'everyone', unclaimed: 'everyone' },
  // Both players know what the other has left, so the cards to bid lie open, and not in a `hand`.
  playerPiles: { unspent: 'everyone', spent: 'everyone', won: 'everyone' },
  actions: { bid: { card: 'card' } },
  announcements: { 'prize-won': { by: players, points: 'number' }, 'bids-tied': {} },
  endings: ['more-points', 'tie'],

  deal(table) {
    for (const player of players) {
      const suit = fullDeck.filter((card) => suitOf(card) === player);
      table.move(suit, table.players[player].unspent);
    }
    table.draw(table.piles.prize);
  },
  // With both active, the library keeps the first bid secret until the second is in.
  activePlayers: () => players,
  moves: (table, player) => movesFor('bid', { card: table.players[player].unspent }),
  apply(table, ...bids) {
    const { prize, unclaimed } = table.piles;
    for (const { player, card } of bids) table.move(card, table.players[player].spent);
    const lowest = Math.min(...bids.map(({ card }) => rankOf(card)));
    const higher = bids.find(({ card }) => rankOf(card) > lowest);
    if (higher) {
      table.announce({ type: 'prize-won', by: higher.player, points: worth(prize) });
      table.move(prize, table.players[higher.player].won);
    } else {
      table.announce({ type: 'bids-tied' });
      if (!table.rules.carryOver || table.stack.length === 0) table.move(prize, unclaimed);
    }
    if (table.stack.length > 0) {
      table.draw(prize);
      return;
    }

    const scores = byPlayer(players, (player) => worth(table.players[player].won));
    if (scores.spades === scores.clubs) table.end({ reason: 'tie', winners: [], scores });
    else table.end({ reason: 'more-points', winners: winnersOf(scores), scores });
  },

  explainRefusal: (_, { card }) => ({
    reason: 'not-held',
    message: `you do not hold ${formatCard(card)}`,
  }),
  preview: ({ piles }) => ({ pointsAtStake: worth(piles.prize) }),
  describeAction: ({ piles }, { card }) =>
    `Bid ${formatCard(card)} for a prize of ${worth(piles.prize)}`,
  describeEvent: (event) => (event.type === 'bids-tied' ? 'The bids are equal' : undefined),
  describeOutcome: ({ reason, scores }) =>
    reason === 'tie' ? `The game is tied, at ${scores?.spades ?? 0} points each` : undefined,
  // Take a prize that settles the game with a card that cannot lose. Otherwise rate the sound bids
  // alike, so that a bot picks among them at random. Of the rest, a higher one at least may win.
  rateMove({ piles, players: seats }, { card, player }) {
    const [mine, theirs] = [seats[player], seats[nextPlayer(players, player)]];
    const stake = worth(piles.prize);
    const turnedUp = [...piles.prize, ...piles.unclaimed, ...mine.won, ...theirs.won];
    const toCome = prizes.filter((prize) => !turnedUp.includes(prize));
    const settles = worth(mine.won) + stake > worth(theirs.won) + worth(toCome);
    if (settles && beatsAll(card, theirs.unspent)) return 1;
    const place = placeOf(rankOf(card), mine.unspent);
    return isSoundBid(place, placeOf(stake, toCome), mine.unspent.length) ? 0 : place - 13;
  },

  goal: 'Win more points in prizes than your rival.',
  shortRules: ({ carryOver }) => [
    'One player holds the spades and the other the clubs. The diamonds are the prizes, and are turned up one at a time.',
    'For each prize, both players bid a card in secret. The higher bid takes it, and both cards are spent.',
    `On equal bids, ${carryOver ? 'it is added to the next prize, if there is one' : 'nobody gets it'}.`,
    'Aces are low, and a prize is worth its rank. After 13 rounds, more points win.',
  ],
  labels: { rules: { carryOver: 'On equal bids, the prize is added to the next one' } },
  roles: { prize: 'fan', unclaimed: 'heap', unspent: 'fan', spent: 'heap', won: 'won' },
  facts: ({ piles: { prize } }) => ({ 'At stake': prize.length > 0 && worth(prize) }),
  playerFacts: (table, player) => ({ Points: worth(table.players[player].won) }),
});
