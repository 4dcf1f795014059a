import * as v from 'valibot';
import type { Engine } from '../core/engine/engine';
import { type Marks, withoutForfeits } from '../core/forfeit/stored';
import type { GameTypes, ScoredOutcome } from '../core/types';
import { inWords } from '../core/words';
import { isSameJson } from '../input/json';
import { fail } from '../input/rules-error';
import { finiteNumber, listOf, read, text, wholeNumber } from '../input/schema';
import { matchResult } from './forfeit';
import type { Match, MatchResult } from './types';

// An author may change a game after it was saved, so its save records how the match then stood.

type Result = Pick<MatchResult, 'winners' | 'outcome'>;

export interface MatchRecord {
  readonly gameVersion: number;
  readonly actionCount: number;
  readonly result: Result | null;
}

export function recordOf<T extends GameTypes>(engine: Engine<T>, match: Match<T>): MatchRecord {
  const { state, actions } = match;
  const result = matchResult(engine.game, match);
  // It is the rules that may change, so the outcome on record is theirs.
  const { outcome } = engine.internals
    ? (withoutForfeits(state) as T['state'] & Marks)
    : engine.open(state);
  return {
    gameVersion: state.version,
    actionCount: actions.length,
    result: result && { winners: result.winners, outcome },
  };
}

export function readRecord(value: unknown): MatchRecord | undefined {
  if (value === undefined) return undefined;
  const winners = listOf(text(), 100);
  const outcome = v.looseObject({ winners, reason: text() });
  const record = v.object({
    gameVersion: finiteNumber(),
    actionCount: wholeNumber(0),
    result: v.nullable(v.object({ winners, outcome: v.nullable(outcome) })),
  });
  return read(record, value, 'invalid-save', 'whenSaved');
}

/** Words that begin a refusal, if the game's version is not the one that was saved. */
export function versionNote(
  saved: Pick<MatchRecord, 'gameVersion'> | undefined,
  version: number,
): string {
  return !saved || saved.gameVersion === version
    ? ''
    : `this was saved by version ${saved.gameVersion} of the game, which is now version ${version}: `;
}

/** Refuses a replay that ends otherwise. An unfinished save may be played on by hand, to any end. */
export function checkRecord(saved: MatchRecord, now: MatchRecord): void {
  const hasChanged = saved.result
    ? !isSameJson(saved.result, now.result)
    : saved.actionCount === now.actionCount && Boolean(now.result?.outcome);
  if (!hasChanged) return;
  const cause =
    versionNote(saved, now.gameVersion) || "the game's rules or the save's moves have changed: ";
  const change = `the match was saved ${nameResult(saved.result)}, and now replays ${nameResult(now.result)}`;
  fail('invalid-save', `${cause}${change}; to load it so, delete "whenSaved"`, {
    problem: 'other-result',
    saved: saved.result,
    replayed: now.result,
    savedVersion: saved.gameVersion,
    gameVersion: now.gameVersion,
  });
}

function nameResult(result: Result | null): string {
  if (!result) return 'as unfinished';
  const { reason = 'forfeit', scores } = (result.outcome ?? {}) as Partial<ScoredOutcome>;
  const tally = scores ? `, ${JSON.stringify(scores).slice(0, 60)}` : '';
  return `as won by ${inWords(result.winners) || 'nobody'} (${reason}${tally})`;
}
