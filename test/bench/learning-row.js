// Trains one game of the `learning` section, and prints its figures.
import assert from 'node:assert';
import { gzipSync } from 'node:zlib';
import { compareBots, heuristicBot, learnedBot } from '../../dist/bots.js';
import { createRandom } from '../../dist/index.js';
import { train } from '../../dist/learning.js';
import { importExample, importTypeScript } from './examples.js';
import { cpuMilliseconds, median, milliseconds } from './figures.js';

const [row, seconds] = [process.argv[2], Number(process.argv[3])];
const measuringSeconds = 20 + seconds / 8;
const { exampleGames } = await importExample('games/index.ts');
const { exploitability, ...pokers } = await importTypeScript('test/learning/pokers.ts');
const isUnaided = row === 'hearts-unaided';
const original = pokers[row] ?? exampleGames.find(({ id }) => id === (isUnaided ? 'hearts' : row));
const game = isUnaided ? await heartsWithoutRulesOfThumb() : original;
const rules = 'oneRound' in game.defaultRules ? { oneRound: true } : {};

async function heartsWithoutRulesOfThumb() {
  const edit = (source) =>
    source.replace('defineGame(', '((all) => defineGame({ ...all, rateMove: undefined }))(');
  const { hearts } = await importTypeScript('src/classics/hearts.ts', edit);
  assert.throws(() => heuristicBot(hearts));
  return hearts;
}

const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
const controller = new AbortController();
/** The most megabytes held in each half of the training. */
const memory = [0, 0];
const model = await train(game, {
  seed: 'bench',
  rules,
  signal: controller.signal,
  onProgress() {
    const half = Number(cpuSeconds() > seconds / 2);
    memory[half] = Math.max(memory[half], Math.round(process.memoryUsage.rss() / 2 ** 20));
    if (cpuSeconds() >= seconds) controller.abort();
  },
});
const bot = learnedBot(game, model);

/** On as many deals as a first few show to fit in the time. */
function gainOverRulesOfThumb() {
  const heuristic = heuristicBot(original);
  const compare = (count, seed) =>
    compareBots(original, { bots: [bot, heuristic], opponents: heuristic, count, seed, rules });
  compare(6, 'warm');
  const each = cpuMilliseconds(() => compare(10, 'pilot')) / 10;
  const count = Math.min(10_000, Math.ceil((measuringSeconds * 1000) / each));
  const { mean, interval } = compare(count, 'fresh').gain;
  const [middle, low, high] = [mean, ...interval].map((value) => value.toFixed(3));
  return `gain ${middle} (${low} to ${high}) in ${count} deals`;
}

function medianDecision() {
  const [random, times] = [createRandom(1), []];
  for (let seed = 0; times.length < 2000; seed++) {
    for (let state = game.setup({ seed, rules }); !state.outcome && times.length < 2000;) {
      const [player] = game.activePlayers(state);
      const view = game.view(state, player);
      let move;
      const time = milliseconds(() => (move = bot(view, random)));
      if (game.legalMoves(state, player).length > 1) times.push(time);
      state = game.reducer(state, move);
    }
  }
  return median(times).toFixed(2);
}

const strength = pokers[row]
  ? `best responses gain ${exploitability(game, bot).toFixed(3)}`
  : gainOverRulesOfThumb();
const size = Math.round(gzipSync(JSON.stringify(model)).length / 1000);
console.log(
  `${row}: ${strength}; ${model.games} games, ${medianDecision()} ms a decision, ${size} kB, ${memory.join(' then ')} MB`,
);
