import * as v from 'valibot';
import { oneOf, readOption } from '../../input/schema';
import { guarded, isRecord } from '../../input/untrusted';
import type { Rulebook } from '../rulebook';
import { capitalised, describeWin, inWords } from '../words';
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
  const names = winners.map((player) => nameOf(book, player));
  const why = forfeits.map(({ player, cause }) => `${nameOf(book, player)} ${deeds[cause].then}`);
  return capitalised(describeWin(names, inWords(why), scores && book.words.nameScores?.(scores)));
}

export function describeForfeitEvent(book: Speaker, value: unknown): string | undefined {
  const { type, outcome } = guarded('invalid-options', 'event', () =>
    isRecord(value) ? { type: value.type, outcome: value.outcome } : {},
  );
  if (type === 'game-over') return describeForfeitOutcome(book, outcome, 'event.outcome');
  if (type !== 'forfeited') return undefined;
  const schema = v.object({ player: oneOf(book.players), cause: oneOf(causes) });
  const { player, cause } = readOption(schema, value, 'event');
  return `${capitalised(nameOf(book, player))} ${deeds[cause].now}`;
}
