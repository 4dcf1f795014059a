import type { CourseId } from './courses';

/** Whether the learner's rivals are all itself, all the heuristic, all an earlier version, or a mix with styles. */
export type TableKind = 'self' | 'heuristic' | 'elder' | 'mixed';

/** A setting that slides from its first value to its last, over a stage. */
type Slide = readonly [first: number, last: number];

export interface Stage<Setting = Slide> {
  readonly rounds: number;
  /** How many shards of games a round has. */
  readonly shards: number;
  /** The odds of each kind of table. */
  readonly tables: Partial<Record<TableKind, number>>;
  /** By default the course draws them for each game. */
  readonly rules?: Readonly<Record<string, unknown>> | undefined;
  /** Whether the learner copies the heuristic. */
  readonly imitates?: boolean;
  /** How hard scores are pulled towards zero. */
  readonly anchor?: number;
  readonly rate: Setting;
  /** The reward for entropy. */
  readonly bonus: Setting;
}

export function roundsIn(stages: readonly Stage[]): number {
  return stages.reduce((sum, { rounds }) => sum + rounds, 0);
}

/** A round's stage, with the rate and the bonus that it has come to. */
export function stageAt(stages: readonly Stage[], round: number): Stage<number> {
  const stage = stages[0] as Stage;
  if (round >= stage.rounds) return stageAt(stages.slice(1), round - stage.rounds);
  const slide = ([first, last]: Slide): number => first + ((last - first) * round) / stage.rounds;
  return { ...stage, rate: slide(stage.rate), bonus: slide(stage.bonus) };
}

export const seed = 'training';

const tables = { self: 2, heuristic: 5, elder: 1, mixed: 3 };

const anchor = 1e-3;

/** A start from the heuristic's moves. The large bonus leaves room to try others. */
const imitation: Stage = {
  rounds: 6,
  shards: 8,
  tables: { self: 1 },
  imitates: true,
  rate: [2e-3, 1e-3],
  bonus: [0.8, 0.8],
};

const selfPlay = { shards: 8, tables, anchor };

/** How the shipped weights are trained. */
export const expertStages: Record<CourseId, readonly Stage[]> = {
  'crisis-in-4d': [
    imitation,
    { ...selfPlay, rounds: 294, rate: [7e-4, 6e-4], bonus: [0.08, 0.04] },
    { ...selfPlay, rounds: 900, rate: [6e-4, 3e-5], bonus: [0.04, 0.02] },
  ],
  'space-station-escape': [
    imitation,
    { ...selfPlay, rounds: 294, rate: [6e-4, 5e-4], bonus: [0.12, 0.06] },
    { ...selfPlay, rounds: 600, rate: [5e-4, 2e-5], bonus: [0.06, 0.03] },
  ],
};

const duel = { shards: 8, tables: { elder: 1 }, rules: {}, anchor };

/** How the learners that try to exploit the expert are trained, under the default rules. */
export const exploitStages: Record<'fresh' | 'expert', readonly Stage[]> = {
  fresh: [
    { ...imitation, rules: {} },
    { ...duel, rounds: 74, rate: [6e-4, 2e-4], bonus: [0.08, 0.02] },
  ],
  // The first stage lets the critic catch up.
  expert: [
    { ...duel, rounds: 5, rate: [1e-4, 3e-4], bonus: [0.02, 0.02] },
    { ...duel, rounds: 45, rate: [3e-4, 1e-4], bonus: [0.02, 0.01] },
  ],
};
