import { abilitiesOf } from 'standard-deck-rules/bots';
import { builtInBeneath, playsForScore } from '../common/game-kinds';
import { type Difference, Sample } from './figures/statistics';
import { type GameRecord, meanOf } from './playing/play-game';
import type { BotName } from './playing/players';
import { playSeries, type Series, type Venue } from './playing/series';
import { sidesOf } from './playing/sides';
import { budgets, mannerOf, workOfDeal } from './playing/work';
import type { Variant, Variants } from './variants';

/** What one bot gains by taking a side from another, on the same deals, against that other. */
export interface Contest {
  /** The label of the variant that they played. */
  readonly variant: string;
  readonly bot: BotName;
  readonly over: BotName;
  /** None, if search's budget would not cover enough to tell. */
  readonly deals: number;
  /** The rate of wins, or the lead in score: over a game, or over its first round. */
  readonly unit: 'wins' | 'points' | 'points in a round';
  readonly values: readonly [over: number, bot: number];
  readonly gain: Difference;
}

export interface SkillOptions {
  readonly seed: string;
  readonly bots: BotName;
  /** `--games`, if it was given. */
  readonly games?: number;
}

const mostDeals = 2000;
const search = {
  dealsWanted: 60,
  fewestDeals: 8,
  fewestIterations: 30,
  mostIterations: 400,
  pilotDeals: 8,
  /** Past this many `--games`, its budget grows as their square root, since it is so slow. */
  gamesInBudget: 100,
};

/** The contests before search's: each bot that is in use, against the next weaker. */
function ladderOf({ game }: Variant, bots: BotName): BotName[] {
  const simple: BotName[] = abilitiesOf(game).heuristic ? ['random', 'heuristic'] : ['random'];
  if (bots === 'easy') return simple.toSpliced(1, 0, bots);
  const isStronger = ['expert', 'model', 'briefSearch'].includes(mannerOf(game, bots));
  return isStronger ? [...simple, bots] : simple;
}

/** The work that search may take on one variant. */
const searchBudget = (games = 0): number =>
  budgets.search * Math.sqrt(Math.max(1, games / search.gamesInBudget));

export const workOfSkill = (variants: readonly Variant[], { bots, games }: SkillOptions): number =>
  variants.reduce(
    (sum, each) => sum + (ladderOf(each, bots).length - 1) * budgets.skill + searchBudget(games),
    0,
  );

/** Plays the contests on each variant, as far as it gets. */
export async function measureSkill(
  venue: Venue,
  variants: Variants,
  options: SkillOptions,
): Promise<{ contests: Contest[]; isWhole: boolean }> {
  const progress: Progress = { contests: [] };
  let isWhole = true;
  for (let at = 0; isWhole && at < variants.length; at++)
    isWhole = await measureVariant(venue, variants, at, options, progress);
  return { contests: progress.contests, isWhole };
}

interface Progress {
  readonly contests: Contest[];
  /** Search is sized on one variant, and thinks as hard on the rest, so that its gains compare. */
  iterations?: number;
}

/** Adds one variant's contests to `progress`, and says whether it came to their end. */
async function measureVariant(
  venue: Venue,
  variants: Variants,
  place: number,
  options: SkillOptions,
  progress: Progress,
): Promise<boolean> {
  const { seed, bots, games } = options;
  const variant = variants[place] as Variant;
  const { game, label } = variant;
  const [sides, isForScore] = [sidesOf(game), playsForScore(game)];
  const ladder = ladderOf(variant, bots);
  // A contest plays two games on each deal.
  const most = games === undefined ? mostDeals : Math.ceil(games / 2);
  const named = (name: string): string => (variants.length > 1 ? `${name}, with ${label}` : name);
  let later = workOfSkill(variants.slice(place), options);

  async function contest(bot: BotName, over: BotName, limits: Partial<Series>): Promise<boolean> {
    const [before, after] = [new Sample(), new Sample()];
    const gain = new Sample(isForScore ? undefined : [-1, 1]);
    const lineups = sides.map((side) =>
      game.players.map((each) => (side.includes(each) ? bot : over)),
    );
    const seatings = [[game.players.map(() => over)], lineups].map((each) => ({
      variant: place,
      lineups: each,
    }));
    let hasRounds = false as boolean;
    const series = {
      name: named(`${bot} against ${over}`),
      seed,
      seatings,
      most,
      later,
      ...limits,
    };
    const isWhole = await playSeries(venue, series, (records, number) => {
      const [was = 0, is = 0] = records.map((each) => worthOf(each, number % sides.length));
      before.add(was);
      after.add(is);
      gain.add(is - was);
      hasRounds ||= records.some(({ ending }) => ending === '');
    });
    if (gain.count === 0 && series.most > 0) return isWhole;
    progress.contests.push({
      variant: label,
      bot,
      over,
      deals: gain.count,
      unit: isForScore ? (hasRounds ? 'points in a round' : 'points') : 'wins',
      values: [before.estimate().mean, after.estimate().mean],
      gain: gain.difference(ladder.length * variants.length),
    });
    return isWhole;
  }

  /** What the bots play for. */
  function worthOf({ won, scores }: GameRecord, side: number): number {
    if (!isForScore || !scores) return Number(won[side]);
    return (scores[side] as number) - meanOf(scores.filter((_, at) => at !== side));
  }

  for (const [at, bot] of ladder.slice(1).entries()) {
    later -= budgets.skill;
    const budget = games === undefined ? budgets.skill : undefined;
    if (!(await contest(bot, ladder[at] as BotName, { budget }))) return false;
  }

  // A search for score looks no further than the round, so one round is a fair and far cheaper trial.
  const isOneRound = isForScore;
  const over = ladder.includes('heuristic') ? 'heuristic' : 'random';
  const seatings = [{ variant: place, lineups: [game.players.map((): BotName => over)] }];
  const pilot = { name: named('sizing up search'), seed, seatings, isOneRound, later };
  const costs: number[] = [];
  const isSized = await playSeries(venue, { ...pilot, most: search.pilotDeals }, ([record]) =>
    costs.push(
      workOfIteration(builtInBeneath(game) !== undefined, record as GameRecord) / sides.length,
    ),
  );
  if (!isSized || costs.length === 0) return isSized;
  const cost = Math.max(1, meanOf(costs));
  const fitting = 10 * Math.floor(budgets.search / search.dealsWanted / cost / 10);
  const iterations = (progress.iterations ??= Math.min(
    search.mostIterations,
    Math.max(search.fewestIterations, fitting),
  ));
  const work = iterations * cost;
  const affordable = Math.floor(searchBudget(games) / work);
  return contest(`search:${iterations}`, over, {
    most: affordable < search.fewestDeals ? 0 : Math.min(most, affordable),
    workOfDeal: work,
    isOneRound,
    later: later - searchBudget(games),
  });
}

/** The work of simulating one game at each of a game's choices. On average, half of it is left. */
function workOfIteration(isBuiltIn: boolean, { length, forced, playoutWork }: GameRecord): number {
  return (length - forced) * (workOfDeal(isBuiltIn) + playoutWork / 2);
}
