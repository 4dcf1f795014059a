import { analyze, compareBots, heuristicBot, playMatch } from '../../dist/bots.js';
import { createRandom, crisisIn4D, games } from '../../dist/index.js';
import { importExample } from './examples.js';
import { meanWithInterval, scaled } from './figures.js';

/** A bot and `heuristicBot`, each in about `size` games against heuristic bots. */
function besideHeuristic(game, bot, size) {
  const opponents = heuristicBot(game);
  const count = scaled(size / game.players.length);
  const { values, gain } = compareBots(game, {
    bots: [bot, opponents],
    opponents,
    count,
    seed: 'bench',
  });
  const points = (share) => (100 * share).toFixed(1);
  return {
    deals: count,
    games: count * game.players.length,
    heuristicBot: points(values[1]),
    search: points(values[0]),
    gain: `${points(gain.mean)} ± ${points(gain.interval[1] - gain.mean)}`,
  };
}

export async function recipe() {
  const { treeSearchBot } = await importExample('recipes/bot.ts');
  console.log("\nThe recipe's tree search in Crisis: win rate against heuristic bots, in %");
  console.table(
    [200, 1000].map((iterations) => ({
      iterations,
      ...besideHeuristic(crisisIn4D, treeSearchBot(crisisIn4D, iterations), 900),
    })),
  );
}

/** One position from each game, so that the results in a group are independent. */
function valuedPosition(game, number) {
  const heuristic = heuristicBot(game);
  const seed = `calibration/${number}`;
  const random = createRandom(`${seed}/choice`);
  // Which position is analysed must not depend on how long the game turns out to be.
  let wait = Math.floor(random() * (game === crisisIn4D ? 20 : 8));
  let valued;
  const bots = (view) => {
    if (wait-- !== 0) return heuristic(view, random);
    const analysis = analyze(game, view, { random });
    analysis.step(500);
    const moves = analysis.moves();
    const most = Math.max(...moves.map(({ games }) => games));
    const { action, value } = moves.find(({ games }) => games >= most - 1);
    valued = { player: view.viewer, value };
    return action;
  };
  const { winners } = game.outcome(playMatch(game, { bots, seed }).state);
  return valued ? [{ value: valued.value, won: Number(winners.includes(valued.player)) }] : [];
}

export function calibration() {
  const count = scaled(5000);
  for (const game of games) {
    const positions = Array.from({ length: count }, (_, number) =>
      valuedPosition(game, number),
    ).flat();
    console.log(
      `\n${game.name}: ${positions.length} positions from ${count} games, by the value of the move played ` +
        '(500 iterations), in %; heuristic bots play on in every seat',
    );
    const rows = [0, 1, 2, 3, 4].map((fifth) => {
      const group = positions.filter(({ value }) => Math.min(4, Math.floor(5 * value)) === fifth);
      const mean = (field) =>
        group.length > 1 ? meanWithInterval(group.map((each) => each[field])) : '';
      return {
        values: `${20 * fifth} to ${20 * fifth + 20}`,
        positions: group.length,
        'mean value': mean('value'),
        'went on to win': mean('won'),
      };
    });
    console.table(rows);
  }
}
