// The expert's strength and speed. Every seed starts with `bench`, and no training seed does.
import { tsImport } from 'tsx/esm/api';
import { compareBots, expertBot, heuristicBot, playMatch, searchBot } from '../../dist/bots.js';
import { crisisIn4D, games } from '../../dist/index.js';
import { rivals } from './expert-rivals.js';
import { quantile, scaled } from './figures.js';

const fromTraining = (file) => tsImport(`../../src/expert-training/${file}.ts`, import.meta.url);
const { prize } = await fromTraining('course');

const points = (share) => (100 * share).toFixed(1);

/** A row for `bot` against `baseline`, each in every seat of the same deals. */
function compare(game, [bot, baseline], opponents, deals, rules = {}) {
  const count = scaled(deals);
  const { values, gain } = compareBots(game, {
    bots: [bot, baseline],
    opponents,
    count,
    rules,
    seed: 'bench/expert',
    utility: prize,
  });
  return {
    deals: count,
    points: points(values[0]),
    baseline: points(values[1]),
    gain: `${points(gain.mean)} ± ${points(gain.interval[1] - gain.mean)}`,
  };
}

/** Prints a table with the rows of each game, or of the one whose id is in `GAME`. */
async function report(title, rowsOf) {
  console.log(`\n${title}`);
  for (const game of games.filter(({ id }) => id === (process.env.GAME ?? id))) {
    console.log(game.name);
    console.table(await rowsOf(game, expertBot(game), heuristicBot(game)));
  }
}

export const expert = () =>
  report('expertBot over heuristicBot, against heuristic bots', (game, bot, heuristic) => {
    const houseRules = Object.keys(game.defaultRules).filter(
      (rule) => game.defaultRules[rule] === false,
    );
    const row = (count, rules) => compare(game, [bot, heuristic], heuristic, count, rules);
    return {
      default: row(5000),
      ...Object.fromEntries(houseRules.map((rule) => [rule, row(2000, { [rule]: true })])),
    };
  });

export const expertRivals = () =>
  report('expertBot over heuristicBot, against players it never met', (game, bot, heuristic) =>
    Object.fromEntries(
      Object.entries(rivals[game.id]).map(([name, rival]) => [
        name,
        compare(game, [bot, heuristic], rival, 1500),
      ]),
    ),
  );

export const expertSeat = () =>
  report('expertBot over searchBot at its default, against experts', (game, bot) => [
    compare(game, [bot, searchBot(game)], bot, game === crisisIn4D ? 100 : 400),
  ]);

export const expertPolicy = () =>
  report(
    'searchBot with the expert as its policy, over the same with the heuristic, against experts; 50 iterations, for the prize',
    (game, bot) => {
      const search = (policy) => searchBot(game, { iterations: 50, utility: prize, policy });
      return [
        compare(game, [search(bot), search('heuristic')], bot, game === crisisIn4D ? 80 : 400),
      ];
    },
  );

export const expertExploit = () =>
  report(
    'A learner trained against the frozen expert, over an expert in its seat',
    async (game, bot) => {
      const { exploiter } = await fromTraining('exploit');
      const row = async (start) => {
        const { learner, games: trainedOn } = await exploiter(game.id, start);
        return { trainedOn, ...compare(game, [learner, bot], bot, 2000) };
      };
      return { fresh: await row('fresh'), "from the expert's weights": await row('expert') };
    },
  );

export const expertSpeed = () =>
  report('A decision of expertBot, in ms; moves with no alternative left out', (game, bot) => {
    const row = (rules) => {
      const times = [];
      const timed = (view, random) => {
        const began = performance.now();
        const move = bot(view, random);
        if (view.legalMoves.length > 1) times.push(performance.now() - began);
        return move;
      };
      for (let number = 0; number < 500; number++)
        playMatch(game, { bots: timed, rules, seed: `bench/${number}` });
      const [median, slow] = [0.5, 0.99].map((share) => quantile(times, share).toFixed(3));
      return { decisions: times.length, median, '99th percentile': slow };
    };
    return {
      default: row({}),
      ...(game !== crisisIn4D && { refillHands: row({ refillHands: true }) }),
    };
  });
