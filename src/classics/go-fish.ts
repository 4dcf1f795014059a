/**
 * Go Fish. Two or three players get seven cards each, and more get five. Ask someone for a rank
 * that you hold: they hand over all of it, or else you draw. If you got that rank either way, go
 * again. Lay four of a rank down as a book, on your turn. An empty hand draws a card, while there
 * is one. The most books win. So that every game ends, it also stops after 50 misses in a row.
 *
 * @module standard-deck-rules/games/go-fish
 */
import { type Card, rankOf } from 'standard-deck-rules';
import {
  anyOf,
  byPlayer,
  defineGame,
  fillHand,
  movesFor,
  nextPlayer,
  type Pile,
  winnersOf,
} from 'standard-deck-rules/define';

const names = ['ann', 'ben', 'cat', 'dan', 'eve'] as const;
const ranks = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;
const isOf =
  (rank: string) =>
  (card: Card): boolean =>
    card.startsWith(rank);
const countOf = (cards: Pile, rank: string): number => cards.filter(isOf(rank)).length;
const nameOf = (player: string): string => player.charAt(0).toUpperCase() + player.slice(1);

/**
 * Go Fish for two to five players: Ann, Ben, Cat, Dan and Eve. A player's score is their books.
 *
 * @category Classics
 */
export function goFish(count: 2 | 3 | 4 | 5) {
  const players = names.slice(0, count);
  return defineGame({
    id: `go-fish-${count}`,
    name: `Go Fish for ${count}`,
    players,
    playerPiles: { books: 'everyone', catch: 'owner' }, // so that `lacks` can tell of one card
    actions: { ask: { of: players, rank: ranks }, book: { rank: ranks } },
    announcements: { 'go-fish': { by: players } },
    endings: ['all-books', 'stalled'],
    data: { turn: anyOf(...names), misses: 0 },
    deal(table) {
      for (const player of players) table.draw(table.players[player].hand, count < 4 ? 7 : 5);
    },
    activePlayers: ({ data }) => [data.turn],
    moves({ players: seats }, player) {
      const held = ranks.filter((rank) => seats[player].hand.some(isOf(rank)));
      const books = held.filter((rank) => countOf(seats[player].hand, rank) === 4);
      if (books.length > 0) return movesFor('book', { rank: books });
      const others = players.filter((other) => other !== player && seats[other].hand.length > 0);
      return movesFor('ask', { of: others, rank: held });
    },
    apply(table, action) {
      const { announce, data, draw, end, lacks, move, players: seats, reveal } = table;
      const { hand, books, catch: caught } = seats[action.player];
      const isWanted = isOf(action.rank);
      if (action.type === 'book') move(hand.filter(isWanted), books);
      else {
        const asked = seats[action.of].hand;
        const given = asked.filter(isWanted);
        reveal(given);
        move(given, hand);
        lacks(asked, isWanted);
        if (given.length === 0) {
          announce({ type: 'go-fish', by: action.of });
          draw(caught);
        }
        const isHit = given.length > 0 || caught.some(isWanted);
        if (isHit) reveal(caught);
        else lacks(caught, isWanted);
        move(caught, hand);
        data.misses = isHit ? 0 : data.misses + 1;
        if (!isHit) data.turn = nextPlayer(players, action.player);
      }
      for (const player of players) fillHand(table, player, 1);
      const holders = players.filter((player) => seats[player].hand.length > 0);
      if (holders.length === 0 || data.misses === 50) {
        const scores = byPlayer(players, (player) => seats[player].books.length / 4);
        end({ reason: holders[0] ? 'stalled' : 'all-books', winners: winnersOf(scores), scores });
      } else if (!holders.includes(data.turn)) {
        data.turn = nextPlayer(players, data.turn, (player) => holders.includes(player));
      }
    },

    // Ask for what you saw them get, and never for what they are known to lack. Else go round the
    // ranks, so that a rival has drawn since you last asked, with more turns for those nearest a book.
    // The larger hand is the likelier to have it.
    rateMove({ known, players: seats, stack }, action) {
      if (action.type === 'book') return 0;
      const { hand } = seats[action.of];
      const { certain, possible } = known(hand);
      if (!possible.some(isOf(action.rank))) return -Infinity;
      const rota = (ranks.indexOf(action.rank) + 2 * stack.length) % 13;
      const held = countOf(seats[action.player].hand, action.rank);
      return 30 * countOf(certain, action.rank) + 4 * held + rota + hand.length / 10;
    },
    explainRefusal({ players: seats }, { type, player, rank }) {
      const { hand } = seats[player];
      if (type === 'book')
        return { reason: 'not-a-book', message: 'a book is all four cards of a rank' };
      if (countOf(hand, rank) === 0)
        return { reason: 'rank-not-held', message: 'ask for a rank that you hold' };
      if (ranks.some((each) => countOf(hand, each) === 4))
        return { reason: 'book-first', message: 'lay down your book first' };
      return { reason: 'ask-another', message: 'ask another player who has cards' };
    },
    describeEvent: (event) =>
      event.type === 'go-fish' ? `${nameOf(event.by)} says "Go fish"` : undefined,
    describeOutcome({ reason, winners, scores }) {
      if (!scores) return;
      const who = `${winners.map(nameOf).join(' and ')} ${winners.length > 1 ? 'tie' : 'wins'}`;
      const books = players.map((player) => `${nameOf(player)} ${scores[player]}`).join(', ');
      return `${reason === 'stalled' ? 'After 50 misses in a row, ' : ''}${who} with the most books (${books})`;
    },

    goal: 'Collect the most books: all four cards of a rank.',
    shortRules: [
      'Ask another player for a rank that you hold. They hand over all that they have, or say "Go fish", and you draw a card.',
      'If you get that rank either way, go again. Lay four of a rank down as a book.',
      'An empty hand draws a card, while there is one. Play ends when all 13 books are down.',
    ],
    roles: { books: 'won' },
    handOrder: (_, card) => rankOf(card),
    playerFacts: ({ players: seats }, player) => ({ Books: seats[player].books.length / 4 }),
  });
}
