// Each player in turn cuts a card, and the highest rank wins: pure luck, until a house rule says otherwise.
import { rankOf } from 'standard-deck-rules';
import { byPlayer, defineGame, movesFor, winnersOf } from 'standard-deck-rules/define';

export function cut(count = 2, more = {}) {
  const players = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'].slice(0, count);
  return defineGame({
    id: 'cut',
    players,
    rules: {
      headStart: 0,
      idle: false,
      mayConcede: false,
      isFaulty: false,
      isEndless: false,
      afterKing: 'play',
    },
    data: { turn: 0, conceded: [] },
    playerPiles: { shown: 'everyone' },
    actions: { cut: {}, concede: {}, juggle: {} },
    endings: ['highest', 'flood'],
    longestGame: 20,
    deal() {},
    activePlayers: ({ data }) => [players[data.turn % count]],
    moves: ({ rules }) => [...movesFor('cut'), ...(rules.mayConcede ? movesFor('concede') : [])],
    apply(table, { type, player }) {
      const { data, rules } = table;
      if (rules.isEndless) return;
      const [first] = table.players.a.shown;
      if (first && rankOf(first) === 13) {
        if (rules.afterKing === 'stall') return;
        if (rules.afterKing === 'exit') process.exit(3);
        if (rules.afterKing === 'loop') for (;;);
      }
      table.draw(table.players[player].shown);
      if (rules.isFaulty && rankOf(table.players[player].shown[0]) === 13)
        throw new Error('a king');
      if (type === 'concede') data.conceded.push(player);
      if (++data.turn < count) return;
      const scores = byPlayer(players, (each) =>
        data.conceded.includes(each)
          ? 0
          : rankOf(table.players[each].shown[0]) + (each === 'a' ? rules.headStart : 0),
      );
      table.end({ reason: 'highest', winners: winnersOf(scores), scores });
    },
    rateMove: (_, { type }) => Number(type === 'cut'),
    ...more,
  });
}

export default cut();
