import * as v from 'valibot';
import { type Engine, engineOf } from '../../core/engine';
import { listOf, oneOf, parse, recordOf, wholeNumber } from '../../core/schema';
import type { GameTypes } from '../../core/types';
import { fail } from '../../errors/rules-error';
import { guarded, isRecord, reject } from '../../errors/untrusted';
import { getGame } from '../../games';
import {
  addGames,
  addLength,
  emptyTally,
  makeReport,
  nobody,
  type Report,
  type Run,
  type Tally,
} from './report';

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
  return guarded('invalid-options', 'reports', () => {
    const given: unknown = reports;
    const game = Array.isArray(given) && isRecord(given[0]) && getGame(given[0].game as string);
    if (!game) reject('invalid-options', 'reports', 'a list of reports from simulate', given);
    const engine = engineOf(game);
    const tally = emptyTally();
    const runs = Array.from(reports, (report, index) =>
      addReport(engine, tally, report, `reports.${index}`),
    );
    return makeReport(engine.book, joinRuns(runs), tally) as Report<T>;
  });
}

/** Validates a report, which may have come from anywhere, and adds its counts to the tally. */
function addReport(engine: Engine, tally: Tally, value: unknown, what: string): Run<GameTypes> {
  const { id, players, endings } = engine.book;
  const natural = wholeNumber(0, Number.MAX_SAFE_INTEGER);
  const share = v.object({ count: natural });
  const schema = v.object({
    game: oneOf([id]),
    seed: v.string('text'),
    rules: v.custom(isRecord),
    first: natural,
    count: wholeNumber(1, Number.MAX_SAFE_INTEGER),
    wins: recordOf(players, share),
    noWinner: share,
    endings: recordOf(endings, share),
    length: v.object({ counts: listOf(natural, 1000) }),
  });
  const report = parse(schema, value, 'invalid-options', what);
  const { count, wins, noWinner, length } = report;
  const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);
  const won = Object.values(wins).map((each) => each.count);
  if (
    sum(length.counts) !== count ||
    sum(Object.values(report.endings).map((each) => each.count)) !== count ||
    sum(won) + noWinner.count < count ||
    Math.max(...won) + noWinner.count > count
  ) {
    fail('invalid-options', `the counts in ${what} do not add up to its ${count} games`);
  }
  for (const [name, each] of Object.entries({ ...wins, ...report.endings, [nobody]: noWinner })) {
    addGames(tally, name, each.count);
  }
  length.counts.forEach((times, actions) => {
    if (times > 0) addLength(tally, actions, times);
  });
  return { seed: report.seed, rules: engine.readRules(report.rules), first: report.first, count };
}

function joinRuns(runs: Run<GameTypes>[]): Run<GameTypes> {
  return runs
    .sort((a, b) => a.first - b.first)
    .reduce((joined, run) => {
      for (const field of ['seed', 'rules'] as const) {
        if (JSON.stringify(run[field]) !== JSON.stringify(joined[field])) {
          fail('invalid-options', `the report from game ${run.first} differs in its ${field}`);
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
