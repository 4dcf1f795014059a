import * as v from 'valibot';
import { isSameJson } from '../../input/json';
import {
  finiteNumber,
  listOf,
  oneOf,
  read,
  recordOf,
  type Schema,
  wholeNumber,
} from '../../input/schema';
import { type Fields, guarded, isRecord } from '../../input/untrusted';
import { checkAgreement, possible } from '../schemas';
import type { Forfeit, Forfeits, ForfeitOutcome, GameState, Outcome } from '../types';
import { canWin, isForfeitOutcome, outcomeWith, type Roster } from './outcome';

// A state with forfeits is its rulebook's state, with these fields put around it.

export interface Marks {
  /** The outcome that everyone is told. */
  readonly outcome: Outcome | null;
  readonly forfeits?: Forfeits;
  /** The rulebook's, if it has one and that is not the one told. */
  readonly ownOutcome?: Outcome;
}

export const causes = ['resigned', 'timed-out'] as const;

export function withForfeits<State extends GameState>(
  state: State,
  forfeits: Forfeits,
  outcome: Outcome | null,
): State {
  const own = (state as State & Marks).outcome;
  return isForfeitOutcome(outcome)
    ? { ...state, outcome, forfeits, ...(own && { ownOutcome: own }) }
    : { ...state, forfeits };
}

/** A state or a view as its rulebook knows it. */
export function withoutForfeits<Value extends object>(value: Value): Value {
  const { forfeits, ownOutcome = null, ...rest } = value as Value & Marks;
  if (forfeits === undefined) return value;
  return (claimsForfeit(rest.outcome) ? { ...rest, outcome: ownOutcome } : rest) as Value;
}

/** As `isForfeitOutcome`, of a caller's value. */
export function claimsForfeit(outcome: unknown): boolean {
  return isRecord(outcome) && isForfeitOutcome(outcome as object as Outcome);
}

export function forfeitFields<Player extends string>(
  players: readonly Player[],
): { player: Schema<Player>; cause: Schema<Forfeit['cause']>; actionCount: Schema<number> } {
  return { player: oneOf(players), cause: oneOf(causes), actionCount: wholeNumber(0) };
}

function forfeitsSchema(players: readonly string[]): Schema<Forfeit[]> {
  const forfeit = v.object({ ...forfeitFields(players), isAlone: v.exactOptional(oneOf([true])) });
  return listOf(forfeit, players.length);
}

export function forfeitOutcomeSchema(players: readonly string[]): Schema<ForfeitOutcome> {
  return v.object({
    winners: listOf(oneOf(players), players.length),
    reason: oneOf(['forfeit']),
    forfeits: possible(
      forfeitsSchema(players),
      ({ length }) => length > 0,
      'a list of at least one forfeit',
    ),
    scores: v.exactOptional(recordOf(players, finiteNumber())),
  });
}

/** The forfeits of a caller's state or view, and its outcome if that is by forfeit. */
interface Parted {
  readonly rest: Fields;
  readonly forfeits: Forfeits | undefined;
  readonly outcome: ForfeitOutcome | undefined;
}

export function partForfeits(players: readonly string[], value: Fields, what: string): Parted {
  return guarded('invalid-state', what, () => {
    if (value.forfeits === undefined)
      return { rest: value, forfeits: undefined, outcome: undefined };
    const list = read(forfeitsSchema(players), value.forfeits, 'invalid-state', `${what}.forfeits`);
    const outcome = claimsForfeit(value.outcome)
      ? read(forfeitOutcomeSchema(players), value.outcome, 'invalid-state', `${what}.outcome`)
      : undefined;
    return { rest: withoutForfeits(value), forfeits: list.length > 0 ? list : undefined, outcome };
  });
}

/** Refuses forfeits that disagree with the public facts of a state or a view. */
export function checkForfeits(
  roster: Roster<never>,
  { forfeits = [], outcome }: Parted,
  rest: { readonly actionCount: number; readonly outcome: Outcome | null },
): void {
  const isInOrder = forfeits.every(
    ({ actionCount }, at) => actionCount <= (forfeits[at + 1] ?? rest).actionCount,
  );
  const isEachOnce = new Set(forfeits.map(({ player }) => player)).size === forfeits.length;
  checkAgreement('forfeits', isInOrder && isEachOnce);
  const winners = (outcome ?? rest.outcome)?.winners ?? [];
  const allowed = roster.players.filter(
    (player) => winners.includes(player) && canWin(roster, forfeits, player),
  );
  checkAgreement(
    'outcome',
    isSameJson(winners, allowed) && (!outcome || isSameJson(outcome.forfeits, forfeits)),
  );
}

/** Refuses a stated outcome that the forfeits do not give. Heirs rest on the past, so they are taken as stated. */
export function checkOutcome<P extends { readonly outcome: Outcome | null }>(
  roster: Roster<P>,
  position: P,
  { forfeits = [], outcome }: Parted,
): void {
  const told = outcomeWith(roster, position, forfeits, () => outcome?.winners ?? []);
  checkAgreement('outcome', isSameJson(told, outcome ?? position.outcome));
}
