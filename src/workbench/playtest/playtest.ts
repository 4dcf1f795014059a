import { Changes, type Comparison } from './figures/changes';
import { type Figures, Tally } from './figures/tally';
import type { GameRecord } from './playing/play-game';
import type { BotName } from './playing/players';
import { playSeries, type Venue } from './playing/series';
import { budgets } from './playing/work';
import { type Contest, measureSkill, type SkillOptions, workOfSkill } from './skill';
import type { Variants } from './variants';

/** All that a playtest measured, as plain JSON. No figure depends on the machine. */
export interface Results {
  readonly name: string;
  readonly seed: string;
  readonly bots: BotName;
  /** How many deals each variant was played on. */
  readonly games: number;
  readonly isInterrupted: boolean;
  readonly variants: readonly Figures[];
  /** Each later variant against the first. */
  readonly comparisons: readonly Comparison[];
  /** On the first variant. */
  readonly skill: readonly Contest[];
}

export interface PlaytestOptions extends SkillOptions {
  readonly skill: boolean;
}

/** By default no more are played, since a rate is by then known to a point. */
const mostGames = 10_000;

/** Gives `null` if it is interrupted before the end of the first deal. */
export async function playtest(
  venue: Venue,
  variants: Variants,
  options: PlaytestOptions,
): Promise<Results | null> {
  const { seed, bots, games: asked } = options;
  const tallies = variants.map((variant) => new Tally(variant));
  const changes = variants.slice(1).map(() => new Changes());
  const series = {
    name: 'playing',
    seed,
    sittings: variants.map(({ game }, variant) => ({
      variant,
      lineups: [game.players.map(() => bots)],
    })),
    most: asked ?? mostGames,
    budget: asked === undefined ? budgets.games : undefined,
    later: options.skill ? workOfSkill(variants[0], bots) : 0,
  };
  let games = 0 as number;
  const isPlayed = await playSeries(venue, series, (records, number) => {
    games++;
    records.forEach((record, at) => {
      tallies[at]?.add(record, `${seed}/${number}`);
      if (at > 0) changes[at - 1]?.add(records[0] as GameRecord, record);
    });
  });
  if (games === 0) return null;
  const { contests, isWhole } =
    isPlayed && options.skill
      ? await measureSkill(venue, variants[0], options)
      : { contests: [], isWhole: isPlayed };
  const figures = tallies.map((tally) => tally.figures(variants.length));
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
  };
}
