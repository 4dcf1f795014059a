import type { ScoredOutcome } from '../core/types';
import { readJson } from '../input/json';
import { recoded } from '../input/rules-error';
import { finiteNumber, readOption, recordOf } from '../input/schema';
import type { Fields } from '../input/untrusted';
import { type Plan, teamOf } from './definition/plan';
import { tell } from './events';
import type { DefinedPosition } from './position';

// The ends of rounds and of the game. A playout stores nothing, so it leaves their checks to real play.

export function endRound(plan: Plan, position: DefinedPosition, given: unknown): void {
  const { totals, table } = position;
  const scores = scoresFrom(plan, given);
  const sums = scoresFrom(
    plan,
    (player: string) => (totals[player] as number) + (scores[player] as number),
  );
  if (!position.playout) {
    const schema = recordOf(plan.players, finiteNumber());
    recoded('invalid-definition', 'table.endRound: ', () => {
      readOption(schema, typeof given === 'function' ? scores : given, 'scores');
      readOption(schema, sums, 'totals');
    });
  }
  // The table's `totals` is live, like a pile.
  Object.assign(totals, sums);
  table.roundsPlayed = ++position.roundsPlayed;
  tell(position, { type: 'round-ended', scores, totals: sums });
  position.witness?.atRoundEnd?.();
}

export function end(plan: Plan, position: DefinedPosition, given: unknown): void {
  const stated = (given ?? {}) as Omit<ScoredOutcome, 'scores'> & { scores?: unknown };
  const { reason, scores: source = position.roundsPlayed > 0 ? position.totals : undefined } =
    stated;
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
