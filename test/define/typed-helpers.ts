// The helpers with real tables, with and without jokers, and with no cast. It is compiled, and never run.
import {
  type Card,
  createRandom,
  fullDeck,
  isJoker,
  type Joker,
  stackDeck,
  suitOf,
} from 'standard-deck-rules';
import {
  anyOf,
  dealRound,
  defineGame,
  fillHand,
  groupsByRank,
  highRankOf,
  movesFor,
  partnerOf,
  playableCards,
  playToTrick,
  type Ranking,
  seatsFrom,
  suits,
  trickWinner,
  wouldWin,
} from 'standard-deck-rules/define';

const players = ['ann', 'ben'] as const;

export const plain = defineGame({
  id: 'plain',
  players,
  piles: { trick: 'everyone', columns: { seenBy: 'everyone', count: 2 } },
  actions: { play: { card: 'card' }, call: { suit: suits } },
  endings: ['done'],
  data: { turn: anyOf(...players), trumps: anyOf(null, ...suits) },
  roles: { trick: 'trick', columns: 'column' },
  deal(table) {
    dealRound(table, seatsFrom(players, 'ben'), 3);
    // @ts-expect-error -- no such player
    fillHand(table, 'eve', 3);
    // @ts-expect-error -- no such player
    table.score({ eve: 1 });
  },
  activePlayers: ({ data }) => [data.turn],
  moves: ({ players, piles }, player) =>
    movesFor('play', { card: playableCards(players[player].hand, piles.trick) }),
  apply(table, action) {
    if (action.type !== 'play') return;
    playToTrick(table, action.player, action.card, table.data);
    playToTrick(table, 'ann', 'AS');
    fillHand(table, partnerOf(players, action.player), 3);
    table.data.turn = trickWinner(players, table.piles.trick, action.player, table.data);
    table.score({ [table.data.turn]: groupsByRank(table.piles.trick, highRankOf).length });
  },
  explainRefusal: () => ({ reason: 'follow-suit', message: 'follow suit' }),
  rateMove: ({ piles }) => Number(wouldWin('AS', piles.trick)),
});

stackDeck(plain, { piles: { trick: ['AS'], columns: [['2S'], []] } }, createRandom(1));
// @ts-expect-error -- a row takes a list for each pile
stackDeck(plain, { piles: { columns: ['2S'] } }, createRandom(1));

const ranking: Ranking<Card | Joker> = {
  trumps: 'spades',
  suitOf: (card) => (isJoker(card) ? 'spades' : suitOf(card)),
  rankOf: (card) => (isJoker(card) ? 15 : highRankOf(card)),
};
const cards: (Card | Joker)[] = [...fullDeck, 'RJ'];

export const withJoker = defineGame({
  id: 'with-joker',
  players,
  cards,
  piles: { trick: 'everyone' },
  actions: { play: { card: 'card' } },
  endings: ['done'],
  deal(table) {
    dealRound(table, players);
  },
  activePlayers: () => ['ann'],
  moves: ({ players, piles }) =>
    movesFor('play', { card: playableCards(players.ann.hand, piles.trick, ranking) }),
  apply(table, { player, card }) {
    playToTrick(table, player, card, ranking);
    table.score({ [trickWinner(players, table.piles.trick, player, ranking)]: 1 });
  },
});
