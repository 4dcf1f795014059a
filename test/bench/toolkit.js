import { createRequire } from 'node:module';
import * as bots from '../../dist/bots.js';
import * as library from '../../dist/index.js';
import { median, milliseconds, quantile, scaled, spread } from './figures.js';

const { createSimulator, encoding, searchBot } = bots;
const { createRandom, games } = library;
const runs = 11;

const dealsOf = (game, count) => Array.from({ length: count }, (_, seed) => game.setup({ seed }));
const openingsOf = (game, count) =>
  dealsOf(game, count).map((state) => game.view(state, game.players[0]));

/** A row for each way to do the same `amount` of work. They take turns, and the first run only warms up. */
function interleaved(game, ways, amount, unit) {
  const times = Array.from({ length: runs + 1 }, () => Object.values(ways).map(milliseconds)).slice(
    1,
  );
  return Object.keys(ways).map((way, at) => ({
    game: game.name,
    way,
    [`${unit} a second`]: spread(
      times.map((run) => (1000 * amount) / run[at]),
      0,
    ),
    'times as long': spread(
      times.map((run) => run[at] / run[0]),
      2,
    ),
  }));
}

export function deadline() {
  const count = scaled(100);
  console.log(`\nHow far searchBot overruns milliseconds, in ms; ${count} decisions each`);
  const rows = games.flatMap((game) =>
    [5, 50].map((limit) => {
      const bot = searchBot(game, { milliseconds: limit });
      const random = createRandom('deadline');
      const overruns = openingsOf(game, count).map(
        (view) => milliseconds(() => bot(view, random)) - limit,
      );
      return {
        game: game.name,
        milliseconds: limit,
        median: median(overruns).toFixed(2),
        '95th percentile': quantile(overruns, 0.95).toFixed(2),
        most: Math.max(...overruns).toFixed(2),
      };
    }),
  );
  console.table(rows);
}

export function rollouts() {
  const [count, iterations] = [scaled(20), 500];
  console.log(
    `\nHeuristic rollouts: ${iterations} from each of ${count} openings, every move in the same worlds; ` +
      `median (and middle half) of ${runs} interleaved runs`,
  );
  const rows = games.flatMap((game) => {
    const views = openingsOf(game, count);
    const random = createRandom('rollouts');
    const bot = searchBot(game, { iterations });
    const flatSearch = (finish) => () => {
      for (const view of views) {
        const moves = view.legalMoves;
        let world;
        for (let number = 0; number < iterations; number++) {
          if (number % moves.length === 0) world = createSimulator(game, view, random);
          const trial = world.clone();
          trial.apply(moves[number % moves.length]);
          finish(trial);
        }
      }
    };
    const ways = {
      searchBot: () => views.forEach((view) => bot(view, random)),
      playOut: flatSearch((trial) => trial.playOut(random, 'heuristic')),
      'heuristicMove and apply': flatSearch((trial) => {
        while (!trial.outcome())
          trial.apply(trial.heuristicMove(trial.activePlayers()[0], Math.random));
      }),
    };
    return interleaved(game, ways, count * iterations, 'rollouts');
  });
  console.table(rows);
}

export function encodingSteps() {
  const steps = scaled(50_000);
  console.log(
    `\nA loop of view, legalMask, observe, actionFromId and apply, with random ids: ${steps} steps; ` +
      `median (and middle half) of ${runs} interleaved runs`,
  );
  const rows = games.flatMap((game) => {
    const { actionFromId, idCount, legalMask, observationSize, observe } = encoding(game);
    const [mask, input] = [new Uint8Array(idCount), new Float32Array(observationSize)];
    const starts = dealsOf(game, 200);
    const random = createRandom('learning');
    const loop = (choose) => () => {
      for (let step = 0, deal = 0; step < steps; deal++) {
        const simulator = createSimulator(game, starts[deal % starts.length]);
        for (; step < steps && !simulator.outcome(); step++)
          simulator.apply(choose(simulator.view(simulator.activePlayers()[0])));
      }
    };
    const place = (view) => Math.floor(random() * view.legalMoves.length);
    const ways = {
      'the whole loop': loop((view) => {
        legalMask(view, mask);
        observe(view, input);
        let id = -1;
        for (let left = place(view); left >= 0; left--) id = mask.indexOf(1, id + 1);
        return actionFromId(view, id);
      }),
      'view and apply alone': loop((view) => view.legalMoves[place(view)]),
    };
    return interleaved(game, ways, steps, 'steps');
  });
  console.table(rows);
}

export function formats() {
  const require = createRequire(import.meta.url);
  const builds = {
    import: { ...library, ...bots },
    require: { ...require('../../dist/index.cjs'), ...require('../../dist/bots.cjs') },
  };
  const count = scaled(30_000);
  console.log(
    `\nplayout by import and by require: ${count} games; median (and middle half) of ${runs} interleaved runs`,
  );
  const rows = games.flatMap((game) => {
    const ways = Object.entries(builds).map(([way, { createRandom, getGame, playout }]) => {
      const own = getGame(game.id);
      const starts = dealsOf(own, 200);
      const play = () => {
        const random = createRandom('formats');
        for (let number = 0; number < count; number++)
          playout(own, starts[number % starts.length], random);
      };
      return [way, play];
    });
    return interleaved(game, Object.fromEntries(ways), count, 'games');
  });
  console.table(rows);
}
