import * as v from 'valibot';
import { oneOf, readOption } from '../../input/schema';
import { guarded, isRecord } from '../../input/untrusted';
import type { Rulebook } from '../rulebook';
import type { GameTypes } from '../types';
import { capitalised, inWords } from '../words';
import { causes, claimsForfeit, forfeitOutcomeSchema } from './stored';

// Forfeits in plain English. Each function gives `undefined` for a value that is the rulebook's to word.

interface Speaker {
  readonly players: readonly string[];
  readonly words: Pick<Rulebook['words'], 'namePlayer' | 'nameScores'>;
}

const deeds = {
  resigned: { now: 'resigns', then: 'resigned' },
  'timed-out': { now: 'runs out of time', then: 'ran out of time' },
};

function nameOf({ words }: Speaker, player: string): string {
  return words.namePlayer?.(player) ?? `the ${player}`;
}

export function describeForfeitOutcome(
  book: Speaker,
  value: unknown,
  what = 'outcome',
): string | undefined {
  if (!guarded('invalid-options', what, () => claimsForfeit(value))) return undefined;
  const { winners, forfeits, scores } = readOption(forfeitOutcomeSchema(book.players), value, what);
  const who = inWords(winners.map((player) => nameOf(book, player))) || 'nobody';
  const why = forfeits.map(({ player, cause }) => `${nameOf(book, player)} ${deeds[cause].then}`);
  const tally = scores && book.words.nameScores ? ` (${book.words.nameScores(scores)})` : '';
  return `${capitalised(who)} ${winners.length > 1 ? 'win' : 'wins'}: ${inWords(why)}${tally}`;
}

export function describeForfeitEvent(book: Speaker, value: unknown): string | undefined {
  const { type, cause, outcome } = guarded('invalid-options', 'event', () =>
    isRecord(value) ? { type: value.type, cause: value.cause, outcome: value.outcome } : {},
  );
  if (type === 'game-over') return describeForfeitOutcome(book, outcome, 'event.outcome');
  // An author may have an announcement of this name.
  const known = causes.find((each) => each === cause);
  if (type !== 'forfeited' || !known) return undefined;
  const { player } = readOption(v.object({ player: oneOf(book.players) }), value, 'event');
  return `${capitalised(nameOf(book, player))} ${deeds[known].now}`;
}
