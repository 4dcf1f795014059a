import { defineGame } from '../../dist/define.js';
import {
  advanceMatch,
  loadMatch,
  matchLog,
  reshuffleMatch,
  revealedSince,
  rewindMatch,
  saveMatch,
  startMatch,
  undoMatch,
} from '../../dist/index.js';
import { cpuMilliseconds, median } from './figures.js';

const roundCounts = [2, 20, 200];
const players = ['north', 'east', 'south', 'west'];

/** A game of as many rounds as its rules say. In each, all play out 13 cards, and the last scores. */
const game = defineGame({
  id: 'treadmill',
  players,
  rules: { rounds: 1 },
  piles: { discards: 'everyone' },
  actions: { discard: { card: 'card' } },
  endings: ['tired'],
  longestGame: 52 * roundCounts.at(-1),
  deal(table) {
    for (const player of players) table.draw(table.players[player].hand, 13);
  },
  activePlayers: ({ piles }) => [players[piles.discards.length % players.length]],
  moves: (table, player) => table.players[player].hand.map((card) => ({ type: 'discard', card })),
  apply(table, { card, player }) {
    table.move(card, table.piles.discards);
    if (table.piles.discards.length < 52) return;
    table.endRound((each) => Number(each === player));
    if (table.roundsPlayed === table.rules.rounds) {
      table.end({ reason: 'tired', winners: [player] });
      return;
    }
    table.gather();
    this.deal(table);
  },
});

/** Each task for a game of one length, ready to time. */
function tasks(rounds) {
  const start = startMatch(game, { seed: 'length', rules: { rounds } });
  const actions = [];
  for (let { state } = start; !game.outcome(state); state = game.reducer(state, actions.at(-1))) {
    actions.push(game.legalMoves(state)[0]);
  }
  const advance = () => actions.reduce((match, each) => advanceMatch(game, match, each), start);
  const match = advance();
  const save = saveMatch(game, match);
  const undone = rewindMatch(game, match, actions.length - 1);
  return {
    reducer: () => actions.reduce((state, each) => game.reducer(state, each), start.state),
    advanceMatch: advance,
    saveMatch: () => saveMatch(game, match),
    loadMatch: () => loadMatch(game, save),
    matchLog: () => matchLog(game, match, 'north'),
    rewindMatch: () => rewindMatch(game, match, actions.length - 1),
    reshuffleMatch: () => reshuffleMatch(game, undone),
    undoMatch: () => undoMatch(game, match, actions.length - 1, { people: ['north'] }),
    revealedSince: () => revealedSince(game, match, 0),
  };
}

export function definedLength() {
  console.log('\nA whole game, in µs of CPU time for each action; median of 3 runs');
  console.table(
    roundCounts.map((rounds) => {
      // Short games are repeated, so that every run has as many actions.
      const repeats = roundCounts.at(-1) / rounds;
      const times = Object.entries(tasks(rounds)).map(([name, task]) => {
        const run = () => {
          for (let count = 0; count < repeats; count++) task();
        };
        const time = median([run, run, run].map(cpuMilliseconds));
        return [name, ((1000 * time) / (52 * rounds * repeats)).toFixed(1)];
      });
      return { rounds, actions: 52 * rounds, ...Object.fromEntries(times) };
    }),
  );
}
