// Two questions about Crisis that a playtest of any game does not ask.
import { createSimulator, playMatch } from '../../dist/bots.js';
import { createRandom, crisisIn4D as game, matchLog } from '../../dist/index.js';
import { cooperator } from './cooperator.js';

/** Three turns, with their quick actions, are at most twelve actions. */
const firstRound = 12;

/** Whether the game of `playMatch` is won so soon. Most are not, and need not be played out. */
function isWonEarly(bot, seed) {
  const simulator = createSimulator(game, game.setup({ seed }));
  const streams = new Map(game.players.map((each) => [each, createRandom(`${seed}/${each}`)]));
  for (let count = 0; count < firstRound && !simulator.outcome(); count++) {
    const [player] = simulator.activePlayers();
    if (bot === 'heuristic') simulator.apply(simulator.heuristicMove(player, streams.get(player)));
    else {
      const moves = simulator.legalMoves(player);
      simulator.apply(moves[Math.floor(streams.get(player)() * moves.length)]);
    }
  }
  return simulator.outcome()?.winners.length > 0;
}

/** How many games are won within the first turn, and within the first three. */
export function earlyWins(bot, makeBot, seed, count) {
  const bots = makeBot(game);
  const wins = { firstTurn: 0, firstRound: 0 };
  for (let number = 0; number < count; number++) {
    if (!isWonEarly(bot, `${seed}/${number}`)) continue;
    const turns = matchLog(game, playMatch(game, { bots, seed: `${seed}/${number}` }), 'spectator')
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

/** How many games among cooperators had no winner, one, two and three. */
export function cooperativeWinners(rules, seed, count) {
  const counts = [0, 0, 0, 0];
  for (let number = 0; number < count; number++) {
    const { state } = playMatch(game, { bots: cooperator, rules, seed: `${seed}/${number}` });
    counts[game.outcome(state).winners.length]++;
  }
  return counts;
}
