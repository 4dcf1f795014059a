// Plays the shards that it is sent.
import { parentPort } from 'node:worker_threads';
import { heuristicBot, playMatch, randomBot, searchBot, simulate } from '../../dist/bots.js';
import { getGame, matchLog } from '../../dist/index.js';

const makers = {
  random: randomBot,
  heuristic: heuristicBot,
  search: (game) => searchBot(game, { iterations: 200 }),
};

/** How many games of Crisis are won within the first turn, and within the first three. */
function earlyWins(game, { bots, seed, first, count }) {
  const wins = { firstTurn: 0, firstRound: 0 };
  for (let number = first; number < first + count; number++) {
    const match = playMatch(game, { bots, seed: `${seed}/${number}` });
    // Three turns, with their quick actions, are at most twelve actions.
    if (match.actions.length > 12 || game.outcome(match.state).winners.length === 0) continue;
    const turns = matchLog(game, match, 'spectator')
      .flat()
      .filter(({ type }) => type === 'turn-begun');
    const seats = ['jack', ...turns.map(({ player }) => player)].map((name) =>
      game.players.indexOf(name),
    );
    if (seats.length === 1) wins.firstTurn++;
    if (seats.every((seat, at) => at === 0 || seat > seats[at - 1])) wins.firstRound++;
  }
  return wins;
}

parentPort.on('message', ({ task, id, seats, ...options }) => {
  const game = getGame(id);
  const bots = Object.fromEntries(game.players.map((name, at) => [name, makers[seats[at]](game)]));
  parentPort.postMessage({ simulate, earlyWins }[task](game, { bots, ...options }));
});
