// What a row measures. Each gives lines of Markdown: a row of the table, or items of the list below it.
import { botFor, randomBot } from '../../../dist/bots.js';
import { rankOf } from '../../../dist/index.js';
import { cpuMilliseconds } from '../figures.js';
import { dealSeedOf, duel, playDeal } from './deals.js';
import { counted, meanInWords, shareInWords, timesInWords } from './wording.js';

/** A level's bot, and the CPU time of each of its decisions that was not forced. */
function timed(game, level) {
  const [choose, times] = [botFor(game, level), []];
  function bot(view, random) {
    let action;
    const time = cpuMilliseconds(() => (action = choose(view, random)));
    if (view.legalMoves.length > 1) times.push(time);
    return action;
  }
  return { bot, times };
}

/** Each level over the one below. A patience's deals also give each level's share of wins. */
export function levels(row) {
  const { game, title = game.name, unit, deals, quickDeals } = row;
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((level) => timed(game, level));
  const duels = [
    duel(row, easy.bot, randomBot(game), quickDeals),
    duel(row, normal.bot, easy.bot, quickDeals),
    duel(row, hard.bot, normal.bot, deals),
  ];
  const cells = [
    title,
    unit,
    ...duels.map(({ gain }) => meanInWords(gain)),
    `${counted(quickDeals)}, ${counted(deals)}`,
    ...[easy, normal, hard].map(({ times }) => timesInWords(times)),
  ];
  const line = `| ${cells.join(' | ')} |`;
  if (game.players.length > 1 || unit === 'points') return [line];
  const wins = duels.map(({ worth: { mean, count } }) =>
    shareInWords(Math.round((mean * count) / 100), count),
  );
  return [line, `- ${title}: easy wins ${wins[0]}; normal ${wins[1]}; hard ${wins[2]}.`];
}

/** The lead of `normal` and of `hard` over a scripted rival. */
export function against(row) {
  const { game, title, rival, deals, quickDeals } = row;
  const leadOf = (level, count) =>
    `${meanInWords(duel(row, botFor(game, level), rival, count).gain)} in ${counted(count)} deals`;
  return [
    `- ${title}: normal leads by ${leadOf('normal', quickDeals)}, and hard by ${leadOf('hard', deals)}.`,
  ];
}

const highCardPoints = (card) => (rankOf(card) === 1 ? 4 : Math.max(0, rankOf(card) - 10));
const sides = [
  ['north', 'south'],
  ['east', 'west'],
];
const gameLevels = { notrump: 3, spades: 4, hearts: 4, diamonds: 5, clubs: 5 };

/** The side that holds 26 high-card points, if there is one. */
function strongSide(game, state) {
  const pointsOf = (side) =>
    side
      .flatMap((player) => game.view(state, player).hand)
      .reduce((sum, card) => sum + highCardPoints(card), 0);
  return sides.find((side) => pointsOf(side) >= 26);
}

/** A board's contract, if any, and whether it was made: only then does the declarer score. */
function board(row, number, bidder, player) {
  let contract;
  function bot(view, random) {
    if (view.data.isPlaying) ({ contract } = view.data);
    return (view.data.isPlaying ? player : bidder)(view, random);
  }
  const { scores } = row.game.outcome(playDeal(row, number, () => bot).state);
  return { contract, isMade: contract !== undefined && scores[contract.by] > 0 };
}

/** Few deals give a side 26 points, so this many times as many are looked at for their auctions. */
const auctionsPerBoard = 3;

function contractsAmong(row, level, count) {
  const { game } = row;
  const [bot, quick] = [botFor(game, level), botFor(game, 'normal')];
  let [contracts, made, strongDeals, games] = [0, 0, 0, 0];
  for (let number = 0; number < count * auctionsPerBoard; number++) {
    const strong = strongSide(game, game.setup({ seed: dealSeedOf(row, number) }));
    const isPlayed = number < count;
    if (!isPlayed && !strong) continue;
    const { contract, isMade } = board(row, number, bot, isPlayed ? bot : quick);
    if (isPlayed && contract) [contracts, made] = [contracts + 1, made + Number(isMade)];
    if (!strong) continue;
    strongDeals++;
    if (strong.includes(contract?.by) && contract.level >= gameLevels[contract.strain]) games++;
  }
  return `- Bridge among four ${level} bots: contracts made, ${shareInWords(made, contracts)}; game bid by a side with 26 high-card points, ${shareInWords(games, strongDeals)}.`;
}

export const contracts = (row) => [
  contractsAmong(row, 'normal', row.quickDeals),
  contractsAmong(row, 'hard', row.deals),
];
