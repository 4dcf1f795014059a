import type { GameTypes, Own } from '../../core/types';
import { z95 } from '../statistics';

/**
 * How often something happened in a run of games.
 *
 * @category Simulation
 */
export interface Share {
  /** In how many games. */
  readonly count: number;
  /** As a fraction of all the games. */
  readonly rate: number;
  /** The 95% Wilson score interval of `rate`. */
  readonly interval: readonly [low: number, high: number];
}

/**
 * What happened in a run of games, as plain JSON.
 *
 * @category Simulation
 */
export interface Report<T extends GameTypes = GameTypes> {
  /** The game's id. */
  readonly game: T['id'];
  /** The run's seed, as text. */
  readonly seed: string;
  /** The rules in force. */
  readonly rules: T['rules'];
  /** The number of the first game. */
  readonly first: number;
  /** How many games were played. */
  readonly count: number;
  /** The games that each player won. A shared win counts for each winner. */
  readonly wins: Readonly<Record<T['player'], Share>>;
  /** The games that nobody won. */
  readonly noWinner: Share;
  /**
   * The games with each ending, those that never came included. A `Game` written by hand has no
   * list of its endings, so its report has only those that were reached.
   */
  readonly endings: Readonly<Record<Own<T['outcome']>['reason'], Share>>;
  /** How many actions the games took. */
  readonly length: {
    /** The average. */
    readonly mean: number;
    /** The fewest. */
    readonly min: number;
    /** The most. */
    readonly max: number;
    /** `counts[n]` games took exactly `n` actions. */
    readonly counts: readonly number[];
  };
}

/** Which games a report is on. */
export type GamesCovered<T extends GameTypes> = Pick<
  Report<T>,
  'game' | 'seed' | 'rules' | 'first' | 'count'
>;

/** A report's whole numbers. All else derives from them, so shards merge exactly. */
export interface Tally {
  readonly wins: Map<string, number>;
  noWinner: number;
  /** The game's own list comes first, in its order. */
  readonly listedEndings: Map<string, number>;
  readonly otherEndings: Map<string, number>;
  readonly lengths: number[];
}

export function emptyTally(players: readonly string[], endings: readonly string[]): Tally {
  const zeros = (names: readonly string[]): Map<string, number> =>
    new Map(names.map((name) => [name, 0]));
  return {
    wins: zeros(players),
    noWinner: 0,
    listedEndings: zeros(endings),
    otherEndings: new Map(),
    lengths: [],
  };
}

export function addWins({ wins }: Tally, player: string, count: number): void {
  wins.set(player, (wins.get(player) ?? 0) + count);
}

export function addEndings(tally: Tally, reason: string, count: number): void {
  const endings = tally.listedEndings.has(reason) ? tally.listedEndings : tally.otherEndings;
  endings.set(reason, (endings.get(reason) ?? 0) + count);
}

export function addLength({ lengths }: Tally, actions: number, count: number): void {
  while (lengths.length <= actions) lengths.push(0);
  lengths[actions] = (lengths[actions] as number) + count;
}

function shareOf(count: number, total: number): Share {
  const middle = (count + z95 ** 2 / 2) / (total + z95 ** 2);
  const reach =
    (z95 * Math.sqrt((count * (total - count)) / total + z95 ** 2 / 4)) / (total + z95 ** 2);
  // At the ends the bound is exact, and rounding must not move it past the rate.
  const interval = [
    count === 0 ? 0 : middle - reach,
    count === total ? 1 : middle + reach,
  ] as const;
  return { count, rate: count / total, interval };
}

export function makeReport<T extends GameTypes>(
  { game, seed, rules, first, count }: GamesCovered<T>,
  { wins, noWinner, listedEndings, otherEndings, lengths }: Tally,
): Report<T> {
  const shares = <Name extends string>(counts: [string, number][]): Record<Name, Share> =>
    Object.fromEntries(counts.map(([name, times]) => [name, shareOf(times, count)])) as Record<
      Name,
      Share
    >;
  const others = [...otherEndings].sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    game,
    seed,
    rules,
    first,
    count,
    wins: shares([...wins]),
    noWinner: shareOf(noWinner, count),
    endings: shares([...listedEndings, ...others]),
    length: {
      mean: lengths.reduce((sum, times, actions) => sum + times * actions, 0) / count,
      min: lengths.findIndex((times) => times > 0),
      max: lengths.length - 1,
      counts: lengths,
    },
  };
}
