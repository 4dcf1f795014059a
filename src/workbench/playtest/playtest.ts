import { Changes, type Comparison } from './figures/changes';
import { type Figures, Tally } from './figures/tally';
import type { Unfinished } from './playing/batch';
import type { GameRecord } from './playing/play-game';
import type { BotName } from './playing/players';
import { playSeries, type Venue } from './playing/series';
import { budgets } from './playing/work';
import { type Contest, measureSkill, type SkillOptions, workOfSkill } from './skill';
import type { Variants } from './variants';

/** The deals that count in no figure, because a game on them did not end. */
export interface LeftOut {
  /** Of the playtest's own deals, and of those played to measure skill. */
  readonly deals: number;
  readonly skillDeals: number;
  /** Why the first of them did not end, and the command that replays it. */
  readonly reason: string;
  readonly replay: string;
}

/** All that a playtest measured, as plain JSON. No figure depends on the machine. */
export interface Results {
  readonly name: string;
  readonly seed: string;
  readonly bots: BotName;
  /** How many deals each variant was played to the end on. */
  readonly games: number;
  readonly isInterrupted: boolean;
  readonly variants: readonly Figures[];
  /** Each later variant against the first. */
  readonly comparisons: readonly Comparison[];
  readonly skill: readonly Contest[];
  readonly leftOut: LeftOut | null;
}

export interface PlaytestOptions extends SkillOptions {
  readonly skill: boolean;
}

/** By default no more are played, since a rate is by then known to a point. */
const mostGames = 10_000;

/** Gives `null` if it is interrupted before the end of the first deal, and fails if no deal ends. */
export async function playtest(
  given: Venue,
  variants: Variants,
  options: PlaytestOptions,
): Promise<Results | null> {
  const { seed, bots, games: asked } = options;
  const unfinished: { count: number; first?: Unfinished; hasStuck?: boolean } = { count: 0 };
  const venue: Venue = {
    ...given,
    onUnfinished(deal) {
      unfinished.count++;
      unfinished.first ??= deal;
      unfinished.hasStuck ||= deal.isStuck;
    },
  };
  const tallies = variants.map((variant) => new Tally(variant));
  const changes = variants.slice(1).map(() => new Changes());
  const series = {
    name: 'playing',
    seed,
    seatings: variants.map(({ game }, variant) => ({
      variant,
      lineups: [game.players.map(() => bots)],
    })),
    most: asked ?? mostGames,
    budget: asked === undefined ? budgets.games : undefined,
    later: options.skill ? workOfSkill(variants, options) : 0,
  };
  let games = 0 as number;
  const isPlayed = await playSeries(venue, series, (records, number) => {
    games++;
    records.forEach((record, at) => {
      tallies[at]?.add(record, `${seed}/${number}`);
      if (at > 0) changes[at - 1]?.add(records[0] as GameRecord, record);
    });
  });
  if (games === 0) return unfinished.first ? venue.fail(unfinished.first) : null;
  const deals = unfinished.count;
  // Search plays so many games that it would meet an endless loop on almost every deal.
  const { contests, isWhole } =
    isPlayed && options.skill && !unfinished.hasStuck
      ? await measureSkill(venue, variants, options)
      : { contests: [], isWhole: isPlayed && !options.skill };
  const figures = tallies.map((tally) => tally.figures(variants.length, deals));
  const { first, count } = unfinished;
  return {
    name: variants[0].game.name,
    seed,
    bots,
    games,
    isInterrupted: !isWhole,
    variants: figures,
    comparisons: changes.map((each, at) =>
      each.figures(figures[0] as Figures, figures[at + 1] as Figures, changes.length),
    ),
    skill: contests,
    leftOut: first
      ? {
          deals,
          skillDeals: count - deals,
          reason: first.text.split('\n')[0] as string,
          replay: variants[first.variant]?.replayCommand(first.seed, first.seats) ?? '',
        }
      : null,
  };
}
