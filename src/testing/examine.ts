import { shuffled } from '../cards/deck';
import { createRandom, type Random } from '../cards/random';
import type { GameState } from '../core/types';
import { type Breach, breachFrom } from './breach';
import type { LawId } from './law-ids';
import { diagnoses, laws } from './laws';
import type { Law, Moment } from './laws/law';
import type { Played } from './play';
import type { Subject } from './subject';

/** A breach, with the game that shows it and the law whose check met it, if any did. */
export interface Failure {
  readonly played: Played;
  readonly breach: Breach;
  readonly checker?: Law | undefined;
}

/** What a law may spend on one game, unless it says otherwise. */
const usualEffort = 30;

export function appliesTo({ internals }: Subject, law: Law): boolean {
  return !law.needsPiles || internals !== undefined;
}

/** Checks one law at one position. */
function visit(
  subject: Subject,
  played: Played,
  law: Law,
  index: number,
  source: Random,
): Failure | undefined {
  const moment: Moment = {
    ...subject,
    played,
    index,
    state: played.states[index] as GameState,
    action: played.actions[index],
    next: played.states[index + 1],
    tried: undefined,
    random() {
      // A sample that `isPossible` makes hard to find shows in how much chance it takes.
      subject.meter.spent += 0.02;
      return source();
    },
  };
  let breach: Breach | undefined;
  try {
    const finding = law.check(moment);
    breach = finding && { ...finding, law: law.id, index };
  } catch (error) {
    breach = breachFrom(error, index, moment.tried);
  }
  return breach && { played, breach, checker: law };
}

/** Checks a law at these positions in turn, until `effort` is spent: at the first three at least. */
export function visitEach(
  subject: Subject,
  played: Played,
  law: Law,
  indexes: readonly number[],
  effort: number,
  random: Random,
): Failure | undefined {
  const limit = subject.meter.spent + effort;
  for (const [count, index] of indexes.entries()) {
    if (count >= 3 && subject.meter.spent > limit) break;
    const failure = visit(subject, played, law, index, random);
    if (failure) return failure;
  }
  return undefined;
}

/**
 * The first law that a game breaks, but for those `known` to be broken. Each looks at its ends, and
 * at as much between as it can afford.
 */
export function examine(
  subject: Subject,
  played: Played,
  random: Random,
  known: ReadonlySet<LawId> = new Set(),
): Failure | undefined {
  if (played.breach && known.has(played.breach.law)) return undefined;
  const failure = played.breach
    ? { played, breach: played.breach }
    : survey(subject, played, random, known);
  return failure && (diagnose(subject, failure) ?? failure);
}

function survey(
  subject: Subject,
  played: Played,
  random: Random,
  known: ReadonlySet<LawId>,
): Failure | undefined {
  const last = played.actions.length;
  const between = [...played.actions.keys()].slice(1);
  for (const law of laws) {
    if (!appliesTo(subject, law) || known.has(law.id)) continue;
    const indexes = [...new Set([0, last, ...shuffled(between, random)])];
    const failure = visitEach(subject, played, law, indexes, law.effort ?? usualEffort, random);
    if (failure && !known.has(failure.breach.law)) return failure;
  }
  return undefined;
}

/** Some faults break other laws in passing, so a failure is first put down to one of those. */
export function diagnose(
  subject: Subject,
  { played, breach, checker }: Failure,
): Failure | undefined {
  // A game that changes its states has left no record to go by.
  if (breach.law === 'arguments-are-untouched') return undefined;
  const random = createRandom('diagnosis');
  const backwards = [...played.states.keys()].slice(0, breach.index + 2).reverse();
  // Chance can agree with itself, so the position at fault is tried many times.
  const again = (count: number): number[] =>
    backwards.includes(breach.index) ? Array<number>(count).fill(breach.index) : [];
  const indexes = [...again(4), ...backwards, ...again(40)];
  for (const law of diagnoses) {
    if (law === checker && law.id === breach.law) break;
    if (!appliesTo(subject, law)) continue;
    const failure = visitEach(subject, played, law, indexes, 1500, random);
    if (failure?.breach.law === law.id) return failure;
  }
  return undefined;
}
