import * as v from 'valibot';
import { mostActions } from '../../core/limits';
import type { GameTypes } from '../../core/types';
import { isSameJson, readJson } from '../../input/json';
import { fail } from '../../input/rules-error';
import { listOf, readOption, wholeNumber } from '../../input/schema';
import { type Fields, guarded, isRecord, reject } from '../../input/untrusted';
import {
  addEndings,
  addLength,
  addWins,
  emptyTally,
  makeReport,
  type Report,
  type GamesCovered,
} from './report';

/** A report's whole numbers, as it gives them. */
interface Shard extends GamesCovered<GameTypes> {
  readonly wins: Map<string, number>;
  readonly noWinner: number;
  readonly endings: Map<string, number>;
  readonly lengths: readonly number[];
}

/**
 * Merges the shards of one run, from workers or machines and in any order, into exactly the report
 * that a single `simulate` would give. A report does not record its bots: use the same in each.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game } from 'standard-deck-rules';
 * import { mergeReports, randomBot, simulate } from 'standard-deck-rules/bots';
 *
 * const bots = randomBot(game);
 * const shards = [0, 100].map((first) => simulate(game, { bots, seed: 1, first, count: 100 }));
 * console.log(mergeReports(shards).count); // 200
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for an empty list, a
 * damaged report, a gap, an overlap, or a shard of another game, seed or rules.
 * @category Simulation
 */
export function mergeReports<T extends GameTypes>(reports: readonly Report<T>[]): Report<T> {
  const shards = guarded('invalid-options', 'reports', () => {
    const given: unknown = reports;
    if (!Array.isArray(given) || given.length === 0) {
      reject('invalid-options', 'reports', 'a list of reports from simulate', given);
    }
    return Array.from(given, (report, index) => readShard(report, `reports.${index}`));
  }).sort((a, b) => a.first - b.first);
  const run = joinRuns(shards);
  const tally = emptyTally([...run.wins.keys()], listedEndings(shards));
  for (const { wins, noWinner, endings, lengths } of shards) {
    for (const [player, count] of wins) addWins(tally, player, count);
    for (const [reason, count] of endings) addEndings(tally, reason, count);
    tally.noWinner += noWinner;
    lengths.forEach((times, actions) => {
      if (times > 0) addLength(tally, actions, times);
    });
  }
  return makeReport<T>(run, tally);
}

/** Validates a report, which may have come from anywhere. */
function readShard(value: unknown, what: string): Shard {
  const natural = wholeNumber(0);
  const share = v.pipe(
    v.object({ count: natural }),
    v.transform(({ count }) => count),
  );
  const fields = v.custom<Fields>(isRecord);
  const report = readOption(
    v.object({
      game: v.string('text'),
      seed: v.string('text'),
      rules: fields,
      first: natural,
      count: wholeNumber(1),
      wins: fields,
      noWinner: share,
      endings: fields,
      length: v.object({ counts: listOf(natural, mostActions + 1) }),
    }),
    value,
    what,
  );
  // A schema's record would skip a player or an ending by the name of `constructor`.
  const [wins, endings] = (['wins', 'endings'] as const).map((part) => {
    const entries = Object.entries(report[part]);
    return new Map(
      entries.map(([name, each]) => [name, readOption(share, each, `${what}.${part}.${name}`)]),
    );
  }) as [Map<string, number>, Map<string, number>];

  const { count, noWinner, length } = report;
  const sum = (counts: Iterable<number>): number => [...counts].reduce((a, b) => a + b, 0);
  if (
    sum(length.counts) !== count ||
    sum(endings.values()) !== count ||
    sum(wins.values()) + noWinner < count ||
    Math.max(...wins.values()) + noWinner > count
  ) {
    fail('invalid-options', `the counts in ${what} do not add up to its ${count} games`);
  }
  const rules = readJson(report.rules, 'invalid-options', `${what}.rules`) as Fields;
  return { ...report, rules, wins, endings, lengths: length.counts };
}

/** The endings that every shard begins with: its game's list, whichever game that is. */
function listedEndings(shards: readonly Shard[]): string[] {
  return shards
    .map(({ endings }) => [...endings.keys()])
    .reduce((common, reasons) => {
      const parting = common.findIndex((reason, index) => reason !== reasons[index]);
      return parting < 0 ? common : common.slice(0, parting);
    });
}

/** The first of some shards in order, with the count of them all. */
function joinRuns(shards: readonly Shard[]): Shard {
  const traitsOf = ({ game, seed, rules, wins }: Shard): Fields => ({
    game,
    seed,
    rules,
    players: [...wins.keys()].sort(),
  });
  return shards.reduce((joined, run) => {
    for (const [name, trait] of Object.entries(traitsOf(run))) {
      if (!isSameJson(trait, traitsOf(joined)[name])) {
        fail('invalid-options', `the report from game ${run.first} differs in its ${name}`);
      }
    }
    const next = joined.first + joined.count;
    if (run.first > next) {
      fail('invalid-options', `there is a gap: no report has games ${next} to ${run.first - 1}`);
    }
    if (run.first < next) {
      fail('invalid-options', `there is an overlap: two reports have game ${run.first}`);
    }
    return { ...joined, count: joined.count + run.count };
  });
}
