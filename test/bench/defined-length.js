import { defineGame } from '../../dist/define.js';
import {
  advanceMatch,
  loadMatch,
  reshuffleMatch,
  rewindMatch,
  saveMatch,
  startMatch,
} from '../../dist/index.js';
import { median, milliseconds } from './figures.js';

const lengths = [100, 1000, 10_000];

/** A game that lasts as long as its rules say: draw a card, discard it, and reshuffle when out. */
const game = defineGame({
  id: 'treadmill',
  players: ['runner'],
  rules: { length: 1 },
  piles: { discards: 'everyone' },
  actions: { discard: { card: 'card' } },
  endings: ['tired'],
  data: { steps: 0 },
  longestGame: lengths.at(-1),
  deal: ({ draw, players }) => draw(players.runner.hand, 5),
  activePlayers: () => ['runner'],
  moves: ({ players }) => players.runner.hand.map((card) => ({ type: 'discard', card })),
  apply(table, { card }) {
    table.move(card, table.piles.discards);
    if (table.stack.length === 0) {
      table.move(table.piles.discards, table.stack);
      table.shuffle(table.stack);
    }
    table.draw(table.players.runner.hand);
    if (++table.data.steps === table.rules.length) table.end({ reason: 'tired', winners: [] });
  },
});

/** Each task for a game of one length, ready to time. */
function tasks(length) {
  const start = startMatch(game, { seed: 'length', rules: { length } });
  const actions = [];
  for (let { state } = start; !game.outcome(state); state = game.reducer(state, actions.at(-1))) {
    actions.push(game.legalMoves(state)[0]);
  }
  const advance = () => actions.reduce((match, each) => advanceMatch(game, match, each), start);
  const match = advance();
  const save = saveMatch(game, match);
  const undone = rewindMatch(game, match, length - 1);
  return {
    reducer: () => actions.reduce((state, each) => game.reducer(state, each), start.state),
    advanceMatch: advance,
    saveMatch: () => saveMatch(game, match),
    loadMatch: () => loadMatch(game, save),
    reshuffleMatch: () => reshuffleMatch(game, undone),
  };
}

export function definedLength() {
  console.log('\nA whole game, in ms (and times the row above); median of 3 runs');
  const times = lengths.map((length) => {
    // Short games are repeated, so that every run is long enough to time.
    const repeats = Math.ceil(10_000 / length);
    return Object.entries(tasks(length)).map(([name, task]) => {
      const run = () => {
        for (let count = 0; count < repeats; count++) task();
      };
      return [name, median([run, run, run].map(milliseconds)) / repeats];
    });
  });
  console.table(
    times.map((row, index) => ({
      actions: lengths[index],
      ...Object.fromEntries(
        row.map(([name, time], column) => {
          const growth = index > 0 ? ` (${(time / times[index - 1][column][1]).toFixed(1)})` : '';
          return [name, time.toFixed(2) + growth];
        }),
      ),
    })),
  );
}
