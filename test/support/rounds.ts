// A game of many rounds, whose scores can be worked out by hand.
import { defineGame } from '../../src/define';

/**
 * In each round, each player in turn takes 1 point, or 3 and gives each other player `gift`. The
 * highest total after the last round wins.
 */
export const takings = (changes = {}) =>
  defineGame({
    id: 'takings',
    players: ['ann', 'bob', 'cyd', 'dee'],
    cards: ['AS', '2S', '3S', '4S', '5S', '6S'],
    rules: { rounds: 3, gift: 0 },
    actions: { take: { points: [1, 3] } },
    endings: ['done'],
    data: { taken: [] },
    deal(table) {
      for (const { hand } of Object.values(table.players)) table.draw(hand);
    },
    activePlayers: ({ data, players }) => [Object.keys(players)[data.taken.length]],
    moves: () => [1, 3].map((points) => ({ type: 'take', points })),
    apply(table, { points }) {
      const { data, rules, totals } = table;
      const players = Object.keys(table.players);
      if (data.taken.push(points) < players.length) return;
      table.endRound((player) => {
        const others = data.taken.filter((_, seat) => players[seat] !== player);
        const gifts = others.filter((each) => each === 3).length;
        return data.taken[players.indexOf(player)] + gifts * rules.gift;
      });
      data.taken = [];
      table.gather();
      this.deal(table);
      if (table.roundsPlayed < rules.rounds) return;
      const best = Math.max(...Object.values(totals));
      table.end({ reason: 'done', winners: players.filter((each) => totals[each] === best) });
    },
    rateMove: (_, { points }) => -points,
    ...changes,
  });

export const pairs = [
  ['ann', 'cyd'],
  ['bob', 'dee'],
];

/** A bot that always takes so many points. */
export const taking =
  (points) =>
  ({ viewer }) => ({ type: 'take', player: viewer, points });
