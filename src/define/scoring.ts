import type { ScoredOutcome } from '../core/types';
import { readJson } from '../input/json';
import { recoded } from '../input/rules-error';
import { finiteNumber, readOption, recordOf } from '../input/schema';
import { type Fields, isRecord } from '../input/untrusted';
import { type Plan, type Scores, teamOf } from './definition/plan';
import { tell } from './events';
import { type DefinedPosition, hasTotals } from './position';

// Scores, and the ends of rounds and of the game. A playout stores nothing, so it leaves their checks to
// real play.

export function score(plan: Plan, position: DefinedPosition, given: unknown): void {
  const whole = isRecord(given) ? { ...plan.noTotals, ...given } : given;
  const scores = addToTotals(plan, position, whole, 'score');
  if (plan.players.every((player) => scores[player] === 0)) return;
  position.roundScores = sumOf(plan, position.roundScores, scores);
  tell(position, { type: 'totals-changed', scores, totals: { ...position.totals } });
}

export function endRound(plan: Plan, position: DefinedPosition, given: unknown): void {
  const scores = sumOf(plan, position.roundScores, addToTotals(plan, position, given, 'endRound'));
  position.roundScores = undefined;
  position.table.roundsPlayed = ++position.roundsPlayed;
  tell(position, { type: 'round-ended', scores, totals: { ...position.totals } });
  position.witness?.atRoundEnd?.();
}

/** Gives the scores that it added. */
function addToTotals(plan: Plan, position: DefinedPosition, given: unknown, call: string): Scores {
  const scores = scoresFrom(plan, given);
  const sums = sumOf(plan, position.totals, scores);
  if (!position.playout) {
    const schema = recordOf(plan.players, finiteNumber());
    recoded('invalid-definition', `table.${call}: `, () => {
      readOption(schema, typeof given === 'function' ? scores : given, 'scores');
      readOption(schema, sums, 'totals');
      readOption(schema, sumOf(plan, position.roundScores, scores), 'roundScores');
    });
  }
  // The table's `totals` is live, like a pile.
  Object.assign(position.totals, sums);
  return scores;
}

function sumOf(plan: Plan, before: Scores | undefined, scores: Scores): Scores {
  return scoresFrom(plan, (player: string) => (before?.[player] ?? 0) + (scores[player] as number));
}

export function end(plan: Plan, position: DefinedPosition, given: unknown): void {
  const stated = (given ?? {}) as Omit<ScoredOutcome, 'scores'> & { scores?: unknown };
  const { reason, scores: source = hasTotals(position) ? position.totals : undefined } = stated;
  const scores = source === undefined ? undefined : scoresFrom(plan, source);
  if (!position.playout) {
    const whole = typeof source === 'function' ? { ...stated, scores } : given;
    recoded('invalid-definition', 'table.end: ', () =>
      readOption(plan.outcome, readJson(whole, 'invalid-options', 'outcome'), 'outcome'),
    );
  }
  const winners = plan.players.filter((player) =>
    teamOf(plan, player).some((partner) => stated.winners.includes(partner)),
  );
  position.outcome = scores ? { winners, reason, scores } : { winners, reason };
  tell(position, { type: 'game-over', outcome: position.outcome });
}

/** Each player's score, from a record or a function. They are still to be checked. */
function scoresFrom({ players }: Plan, given: unknown): Record<string, number> {
  const scores: Record<string, number> = {};
  for (const player of players) {
    const score =
      typeof given === 'function'
        ? (given as (player: string) => unknown)(player)
        : (given as Fields | null | undefined)?.[player];
    // As in JSON, there is no -0.
    scores[player] = score === 0 ? 0 : (score as number);
  }
  return scores;
}
