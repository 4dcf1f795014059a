// Tiny games whose best play is plain from their rules.
import { rankOf, suitOf } from 'standard-deck-rules';
import { defineGame, movesFor } from 'standard-deck-rules/define';

/** Show a card of the wanted suit. Four of the six cards are dealt, so the hand always has one. */
export const findSuit = {
  id: 'find-suit',
  players: ['solo'],
  rules: { wanted: 'spades', unused: false },
  cards: ['2S', '3S', '4S', '2H', '3H', '4H'],
  actions: { show: { card: 'card' } },
  endings: ['shown'],
  deal: ({ draw, players }) => draw(players.solo.hand, 4),
  activePlayers: () => ['solo'],
  moves: ({ players }) => movesFor('show', { card: players.solo.hand }),
  apply: ({ end, rules }, { card }) =>
    end({ reason: 'shown', winners: suitOf(card) === rules.wanted ? ['solo'] : [] }),
};

/** A game in which everyone says a word or a number at once. */
export const sayAtOnce = (players, choices, outcomeOf, more = {}) =>
  defineGame({
    id: 'say-at-once',
    players,
    actions: { say: { what: choices.length > 20 ? 'number' : choices } },
    endings: ['said'],
    deal() {},
    activePlayers: () => players,
    moves: () => movesFor('say', { what: choices }),
    apply: ({ end }, ...said) =>
      end({ reason: 'said', ...outcomeOf(said.map(({ what }) => what)) }),
    ...more,
  });

/** In each round, every player scores the rank of the card that they play. */
export function highestCard(players, more = {}) {
  const deal = (table) => {
    for (const player of players) table.draw(table.players[player].hand, 3);
  };
  return defineGame({
    id: 'highest-card',
    players,
    aim: 'score',
    actions: { play: { card: 'card' } },
    endings: ['played'],
    deal,
    activePlayers: () => players,
    moves: (table, player) => movesFor('play', { card: table.players[player].hand }),
    apply(table, ...plays) {
      table.endRound((player) => rankOf(plays[players.indexOf(player)].card));
      if (table.roundsPlayed === 3) return table.end({ reason: 'played', winners: [] });
      table.gather();
      deal(table);
    },
    ...more,
  });
}

/** How often a bot does something, in the first view of many deals. */
export function shareOf(game, bot, isSo, { player = game.players[0], rules, count = 300 } = {}) {
  const results = Array.from({ length: count }, (_, seed) => {
    const view = game.view(game.setup({ seed, rules }), player);
    return isSo(
      bot(view, () => (seed * 0.618034) % 1),
      view,
    );
  });
  return results.filter(Boolean).length / count;
}
