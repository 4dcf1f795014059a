import { capital, counted, listed } from '../../common/text';
import type { Comparison } from '../figures/changes';
import type { Figures, Side } from '../figures/tally';
import { type BotName, iterationsOf } from '../playing/players';
import type { LeftOut, Results } from '../playtest';
import type { Contest } from '../skill';
import { amount, number, percent, shiftOf, withRange } from './numbers';

/** With fewer games, finding nothing says little. */
const enoughGames = 100;
/** The same for a gain in wins whose interval is wider than this. */
const widestUseful = 0.2;

const botNames: Partial<Record<BotName, string>> = {
  easy: 'the easy bot',
  normal: 'the normal bot',
  hard: 'the hard bot',
  random: 'random play',
  heuristic: 'rules of thumb',
  expert: 'the expert',
  search: 'search',
  model: 'the model',
};

export const botName = (bot: BotName): string =>
  botNames[bot] ?? `search (${iterationsOf(bot)} simulated games a move)`;

/** What was played, and by whom. */
export function summaryOf({ name, games, variants, bots, seed, isInterrupted }: Results): string {
  const each =
    variants.length > 1 ? ` of each of ${variants.length} variants, on the same deals` : '';
  const stop = isInterrupted ? ' It was stopped early.' : '';
  return `${name}: ${counted(games, 'game')}${each}, with ${botName(bots)} in every seat (--bots ${bots}, --seed ${seed}).${stop}`;
}

/** Says which deals count in no figure. The command that replays the first of them should follow. */
export function leftOutOf({ deals, skillDeals, reason }: LeftOut, games: number): string {
  const which = listed([
    ...(deals > 0 ? [`${number(deals)} of ${counted(deals + games, 'deal')}`] : []),
    ...(skillDeals > 0 ? [`${counted(skillDeals, 'deal')} played to measure skill`] : []),
  ]);
  return `Fault: a game never ended on ${which} (${reason}). The figures leave those out, which may skew them. To see the first, run:`;
}

/** The answers, in plain sentences. Ranges in brackets are 95% intervals. */
export function findingsOf(results: Results): string[] {
  const { variants, comparisons, skill, games } = results;
  /** What holds for every variant is said once. */
  const ofEach = (say: (figures: Figures) => string): string[] => {
    const said = variants.map(say);
    if (new Set(said).size === 1) return said.slice(0, 1);
    return variants.map(({ label }, at) => `With ${label}: ${said[at] as string}`);
  };
  const [first] = variants as [Figures];
  const withLabel = (label: string, said: string): string =>
    variants.length > 1 ? `With ${label}: ${said}` : said;
  return [
    ...comparisons.map((each) => changeOf(each, games)),
    ...ofEach(fairnessOf),
    withLabel(first.label, courseOf(first)),
    ...skill.map((contest) => withLabel(contest.variant, skillOf(contest))),
    ...ofEach((each) => deadOf(each, games)),
  ];
}

const ordinals = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

function fairnessOf({ sides, balance, noWinner, sharedWin }: Figures): string {
  const [first] = sides as [Side];
  if (sides.length === 1) return `The player wins ${withRange(first.wins, percent)} of games.`;
  if (noWinner.mean === 1) return 'Nobody won any game.';
  const kind = sides.some(({ players }) => players.length > 1) ? 'team' : 'seat';
  const rates = sides.map(({ wins }) => wins.mean);
  const even = percent(balance.even);
  const edges = (['ahead', 'behind'] as const).map((wanted) =>
    sides.flatMap(({ name, wins, edge }, at) =>
      edge === wanted
        ? `the ${ordinals[at] ?? 'next'} ${kind} (${name}) wins ${wanted === 'behind' ? 'only ' : ''}${percent(wins.mean)}`
        : [],
    ),
  );
  const told = edges.find((each) => each.length > 0);
  const [least, most] = [percent(Math.min(...rates)), percent(Math.max(...rates))];
  const spread = `each ${kind} wins ${least === most ? least : `${least} to ${most}`}`;
  const { widestGap, gapThatMatters } = balance;
  const gap = amount(100 * widestGap, 'percentage point');
  const isClose = widestGap < gapThatMatters;
  const bound = `no ${kind} is more than ${gap} from`;
  const margin = `a gap matters from ${number(100 * gapThatMatters)}`;
  const verdict = told
    ? `${capital(listed(told))}, which is more than luck: an even share is ${even}.${isClose ? ` That is small: ${bound} it, and ${margin}.` : ''}`
    : isClose
      ? `It looks fair: ${spread}. By the intervals, ${bound} an even share of ${even}, and ${margin}.`
      : `Too few games ${noWinner.mean > 1 / 2 ? 'had a winner ' : ''}to say whether it is fair: ${spread}, but one may be as much as ${gap} from an even share of ${even}, and ${margin}.`;
  return [
    verdict,
    ...(noWinner.count > 0 ? [`Nobody wins ${percent(noWinner.mean)} of games.`] : []),
    ...(sharedWin.count > 0 ? [`The win is shared in ${percent(sharedWin.mean)}.`] : []),
  ].join(' ');
}

function courseOf({ length, rounds, choices, endings }: Figures): string {
  const usual = endings.reduce((best, next) => (next.count > best.count ? next : best));
  const inRounds = rounds.mean > 1 ? ` in ${amount(rounds.mean, 'round')}` : '';
  const span =
    length.least === length.most
      ? ''
      : ` on average, from ${number(length.least)} to ${number(length.most)}`;
  return `A game takes ${amount(length.mean, 'action')}${inRounds}${span}, with ${amount(choices.mean, 'move')} on offer at a time; ${percent(usual.mean)} end in "${usual.ending}".`;
}

function skillOf({ bot, over, deals, unit, values, gain }: Contest): string {
  const [strong, weak] = [botName(bot), botName(over)];
  const unknown = `Too few games to say what is gained by ${strong} over ${weak}`;
  if (deals === 0)
    return 'Too few games to say what search gains: here it is too slow for its budget, which grows with --games.';
  const shift = shiftOf(values, gain, unit === 'wins');
  const figures =
    unit === 'wins'
      ? `wins go from ${shift.values.join(' to ')}, by ${shift.difference} percentage points (${shift.range}), over ${counted(deals, 'deal')}`
      : `${shift.difference} ${unit} (${shift.range}), over ${counted(deals, 'deal')}`;
  if (gain.isReal) {
    const verdict = gain.mean > 0 ? 'Skill matters: a player does better' : 'A player does worse';
    return `${verdict} with ${strong} than with ${weak}, by more than luck: ${figures}.`;
  }
  const [low, high] = gain.interval ?? [-1, 1];
  const isVague = unit === 'wins' ? high - low > widestUseful : deals < enoughGames;
  return isVague
    ? `${unknown}: ${figures}.`
    : `No gain is shown for ${strong} over ${weak}, beyond luck: ${figures}.`;
}

function deadOf({ endings, actions }: Figures, games: number): string {
  const kinds = {
    'Endings never reached': endings.filter(({ count }) => count === 0).map(({ ending }) => ending),
    'Actions never offered': actions.filter(({ offered }) => offered === 0).map(({ type }) => type),
    'Actions offered but never chosen': actions
      .filter(({ offered, chosen }) => offered > 0 && chosen === 0)
      .map(({ type }) => type),
  };
  const said = Object.entries(kinds)
    .filter(([, names]) => names.length > 0)
    .map(([kind, names]) => `${kind}: ${listed(names.map((name) => `"${name}"`))}.`);
  if (said.length === 0)
    return 'Nothing is dead: every ending was reached, and every action chosen.';
  if (games < enoughGames) said.push('These are too few games to say that they never would be.');
  return said.join(' ');
}

/** A sentence has room for this many changes. */
const mostChanges = 4;

function changeOf({ from, to, dealsChanged, changes }: Comparison, games: number): string {
  const opening = `From ${from} to ${to}`;
  if (dealsChanged === 0) return `${opening}, nothing changed on any of ${counted(games, 'deal')}.`;
  const real = changes.filter(({ isReal }) => isReal);
  if (real.length === 0) {
    const verdict =
      games < enoughGames
        ? 'there are too few games to say what changed'
        : 'no difference is more than luck';
    return `${opening}, ${verdict}, though ${percent(dealsChanged / games)} of deals went otherwise.`;
  }
  const told = real.slice(0, mostChanges).map((change) => {
    const { measure, isRate, values, mean, deals } = change;
    const shift = shiftOf(values, change, isRate).values.join(' to ');
    const basis =
      deals < games
        ? ` (on the ${number(deals)} of ${counted(games, 'deal')} that had scores in both)`
        : '';
    return `${measure.charAt(0).toLowerCase()}${measure.slice(1)} ${mean > 0 ? 'rise' : 'fall'} from ${shift}${basis}`;
  });
  const others = real.length - told.length;
  const rest = others > 0 ? ` The report has ${counted(others, 'more such difference')}.` : '';
  return `${opening}, ${listed(told)}, which is more than luck.${rest}`;
}

/** Why the figures may not hold for people. */
export function warningsOf({ bots, skill, games, variants }: Results): string[] {
  const warnings: string[] = [];
  const gains = ({ gain }: Contest): boolean => gain.isReal && gain.mean > 0;
  const unproven = skill.find((each) => each.bot === bots && each.deals > 0 && !gains(each));
  const better = skill.find((each) => each.over === bots && gains(each));
  const where = ({ variant }: Contest): string => (variants.length > 1 ? `with ${variant}, ` : '');
  const cure = 'improve rateMove, or train a model and give it to --bots';
  if (bots === 'random') {
    warnings.push(
      'Random bots are too weak to trust: people will play another game. Give the game a rateMove, or choose other --bots.',
    );
  } else if (unproven) {
    warnings.push(
      `These bots may be too weak to trust: ${where(unproven)}they were not shown to do better than ${botName(unproven.over)}. If the game is more than luck, ${cure}.`,
    );
  } else if (better) {
    warnings.push(
      `These bots may be too weak to trust: ${where(better)}${botName(better.bot)} does better. Check the findings with stronger --bots.`,
    );
  } else if (variants.some(({ noWinner }) => noWinner.mean === 1) && games >= enoughGames) {
    warnings.push('These bots never won, so they may be too weak to trust, or the game too hard.');
  }
  if (games < enoughGames)
    warnings.push(
      `Only large effects show in ${counted(games, 'game')}. Ask for more with --games.`,
    );
  return warnings;
}
