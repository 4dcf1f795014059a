import { abilitiesOf } from 'standard-deck-rules/bots';
import { isBuiltIn, playsForScore } from '../common/opponents';
import { type Difference, Sample } from './figures/statistics';
import { type GameRecord, meanOf } from './playing/play-game';
import type { BotName } from './playing/players';
import { playSeries, type Series, type Venue } from './playing/series';
import { sidesOf } from './playing/sides';
import { budgets, workOfDeal } from './playing/work';
import type { Variant } from './variants';

/** What one bot gains by taking a side from another, on the same deals, against that other. */
export interface Contest {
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
};

/** The contests before search's: each bot that is in use, against the next weaker. */
function ladderOf({ game }: Variant, bots: BotName): BotName[] {
  const simple: BotName[] = abilitiesOf(game).heuristic ? ['random', 'heuristic'] : ['random'];
  return bots === 'expert' || bots === 'model' ? [...simple, bots] : simple;
}

export const workOfSkill = (variant: Variant, bots: BotName): number =>
  (ladderOf(variant, bots).length - 1) * budgets.skill + budgets.search;

/** Plays the contests on the first variant, as far as it gets. */
export async function measureSkill(
  venue: Venue,
  variant: Variant,
  { seed, bots, games }: SkillOptions,
): Promise<{ contests: Contest[]; isWhole: boolean }> {
  const { game } = variant;
  const [sides, isForScore] = [sidesOf(game), playsForScore(game)];
  const ladder = ladderOf(variant, bots);
  const most = games === undefined ? mostDeals : Math.ceil(games / 4);
  const contests: Contest[] = [];
  let later = workOfSkill(variant, bots);

  async function contest(bot: BotName, over: BotName, limits: Partial<Series>): Promise<boolean> {
    const [before, after] = [new Sample(), new Sample()];
    const gain = new Sample(isForScore ? undefined : [-1, 1]);
    const lineups = sides.map((side) =>
      game.players.map((each) => (side.includes(each) ? bot : over)),
    );
    const sittings = [[game.players.map(() => over)], lineups].map((each) => ({
      variant: 0,
      lineups: each,
    }));
    let hasRounds = false as boolean;
    const series = { name: `${bot} against ${over}`, seed, sittings, most, later, ...limits };
    const isWhole = await playSeries(venue, series, (records, number) => {
      const [was = 0, is = 0] = records.map((each) => worthOf(each, number % sides.length));
      before.add(was);
      after.add(is);
      gain.add(is - was);
      hasRounds ||= records.some(({ ending }) => ending === '');
    });
    if (!isWhole && gain.count === 0) return false;
    contests.push({
      bot,
      over,
      deals: gain.count,
      unit: isForScore ? (hasRounds ? 'points in a round' : 'points') : 'wins',
      values: [before.estimate().mean, after.estimate().mean],
      gain: gain.difference(ladder.length),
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
    if (!(await contest(bot, ladder[at] as BotName, { budget })))
      return { contests, isWhole: false };
  }

  // A search for score looks no further than the round, so one round is a fair and far cheaper trial.
  const isOneRound = isForScore;
  const over = ladder.includes('heuristic') ? 'heuristic' : 'random';
  const sittings = [{ variant: 0, lineups: [game.players.map((): BotName => over)] }];
  const pilot = { name: 'sizing up search', seed, sittings, isOneRound, later };
  const costs: number[] = [];
  const isSized = await playSeries(venue, { ...pilot, most: search.pilotDeals }, ([record]) =>
    costs.push(workOfIteration(isBuiltIn(game), record as GameRecord) / sides.length),
  );
  if (!isSized) return { contests, isWhole: false };
  const cost = Math.max(1, meanOf(costs));
  const fitting = 10 * Math.floor(budgets.search / search.dealsWanted / cost / 10);
  const iterations = Math.min(search.mostIterations, Math.max(search.fewestIterations, fitting));
  const work = iterations * cost;
  const affordable = Math.floor(budgets.search / work);
  const isWhole = await contest(`search:${iterations}`, over, {
    most: affordable < search.fewestDeals ? 0 : Math.min(most, mostDeals, affordable),
    workOfDeal: work,
    isOneRound,
    later: 0,
  });
  return { contests, isWhole };
}

/** The work of simulating one game at each of a game's choices. On average, half of it is left. */
function workOfIteration(isOurs: boolean, { length, forced, playoutWork }: GameRecord): number {
  return (length - forced) * (workOfDeal(isOurs) + playoutWork / 2);
}
