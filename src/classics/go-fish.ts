// Go Fish. Two or three players get seven cards each, and more get five. Ask someone for a rank
// that you hold: they hand over all of it, or else you draw. If you got that rank either way, go
// again. Lay four of a rank down as a book, on your turn. An empty hand draws a card, while there
// is one. The most books win. So that every game ends, it also stops after 50 misses in a row.
import { type Card, rankOf } from 'standard-deck-rules';
import {
  anyOf,
  byPlayer,
  defineGame,
  movesFor,
  nextPlayer,
  type Pile,
  winnersOf,
} from 'standard-deck-rules/define';

const names = ['ann', 'ben', 'cat', 'dan', 'eve'] as const;
const ranks = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;
const isOf = (rank: string) => (card: Card) => card.startsWith(rank);
const countOf = (cards: Pile, rank: string) => cards.filter(isOf(rank)).length;

export function goFish(count: 2 | 3 | 4 | 5) {
  const players = names.slice(0, count);
  return defineGame({
    id: `go-fish-${count}`,
    name: `Go Fish for ${count}`,
    players,
    playerPiles: { books: 'everyone', catch: 'owner' }, // so that `lacks` can tell of one card
    actions: { ask: { of: players, rank: ranks }, book: { rank: ranks } },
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
    apply({ data, draw, end, lacks, move, players: seats, reveal }, action) {
      const { hand, books, catch: caught } = seats[action.player];
      const isWanted = isOf(action.rank);
      if (action.type === 'book') move(hand.filter(isWanted), books);
      else {
        const asked = seats[action.of].hand;
        const given = asked.filter(isWanted);
        reveal(given);
        move(given, hand);
        lacks(asked, isWanted);
        if (given.length === 0) draw(caught);
        const isHit = given.length > 0 || caught.some(isWanted);
        if (isHit) reveal(caught);
        else lacks(caught, isWanted);
        move(caught, hand);
        data.misses = isHit ? 0 : data.misses + 1;
        if (!isHit) data.turn = nextPlayer(players, action.player);
      }
      for (const player of players) if (seats[player].hand.length === 0) draw(seats[player].hand);
      const holders = players.filter((player) => seats[player].hand.length > 0);
      if (holders.length === 0 || data.misses === 50) {
        const scores = byPlayer(players, (player) => seats[player].books.length / 4);
        end({ reason: holders[0] ? 'stalled' : 'all-books', winners: winnersOf(scores), scores });
      } else if (!holders.includes(data.turn)) {
        data.turn = nextPlayer(players, data.turn, (player) => holders.includes(player));
      }
    },

    // Ask for what you saw them get, or else go round the ranks that they may have.
    rateMove({ known, players: seats, stack }, action) {
      if (action.type === 'book') return 0;
      const { certain, possible } = known(seats[action.of].hand);
      const rota = (ranks.indexOf(action.rank) + 2 * stack.length) % 13;
      return possible.some(isOf(action.rank)) ? 13 * countOf(certain, action.rank) + rota : -1;
    },
    explainRefusal({ players: seats }, { type, player, rank }) {
      if (type === 'book') return 'a book is all four cards of a rank';
      if (countOf(seats[player].hand, rank) === 0) return 'ask for a rank that you hold';
      return 'lay down any book first, and ask another player who has cards';
    },
    goal: 'Collect the most books: all four cards of a rank.',
    shortRules: ['Ask for a rank that you hold. If they have none, draw. If you get it, go again.'],
    handOrder: (_, card) => rankOf(card),
    playerFacts: ({ players: seats }, player) => ({ Books: seats[player].books.length / 4 }),
  });
}
