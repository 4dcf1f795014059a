import { shuffled } from '../cards/deck';
import type { Random } from '../cards/random';
import { type Evidence, explain } from './disclosure-words';
import { firstOf } from './laws/law';
import { tryToTake } from './step';
import { pairUp, type Piece, type Swap } from './swaps';
import { type Leg, traceOf } from './trace';
import { createTrial, type Trial, type Watched } from './trial';

// A step discloses a card if a swap that the viewer's memory allows, before and after, changes the step.
// The viewer's unseen cards are paired at random and all swapped at once, so a step that discloses
// nothing costs two runs. Only if that changes something are the swaps cut down to those at fault.

/** A leak changes what the viewer is given. A tell only makes the action illegal. */
export type Kind = 'leak' | 'tell';

/** What a step gives away, and the type of action that is to blame. */
export interface Disclosure {
  readonly kind: Kind;
  readonly type: string;
  readonly fault: string;
}

export interface Search {
  isWanted(kind: Kind, type: string): boolean;
  /** How many pairings to try on a step that has these types of event. */
  pairingsFor(eventTypes: readonly string[]): number;
  readonly random: Random;
}

/** How many other partners each card of a swap is tried with, to see which of them matters. */
const otherPartners = 8;

/** One thing that a step gives away to a viewer, if a pairing of their unseen cards meets any. */
export function findDisclosure(watched: Watched, search: Search): Disclosure | undefined {
  const { plan, step, viewer } = watched;
  const real = tryToTake(plan, step, viewer);
  // Nothing is applied while an action waits.
  if (!real || real.position.waiting.length > 0) return undefined;
  const trace = traceOf(plan, step, real, viewer);
  if (!trace) return undefined;
  const trial = createTrial(watched, real, trace);
  const { random } = search;

  function judge(leg: Leg, swaps: readonly Swap[]): Disclosure | undefined {
    const effect = swaps.length > 0 ? trial.effectOf(leg, swaps) : undefined;
    if (!effect) return undefined;
    const half = swaps.length >> 1;
    const inHalf = half > 0 && (judge(leg, swaps.slice(0, half)) ?? judge(leg, swaps.slice(half)));
    if (inHalf) return inHalf;
    // Neither half does it alone, as when the rules ask whether a hand has any heart.
    if (effect.kind === 'impossible' || !isWanted({ leg, swaps, effect })) return undefined;
    if (!leg.allows(swaps)) return undefined;
    const evidence = culpritFirst(trial, fewest(trial, { leg, swaps, effect }), random);
    if (!isWanted(evidence)) return undefined;
    const action = actionOf(evidence);
    const fault = explain(plan, evidence, action, viewer);
    return { kind: effect.kind, type: action?.type ?? 'deal', fault };
  }
  const actionOf = ({ leg, swaps, effect }: Evidence): ReturnType<Trial['blamed']> =>
    effect.kind === 'tell' ? effect.action : trial.blamed(leg, swaps);
  const isWanted = (evidence: Evidence): boolean =>
    search.isWanted(evidence.effect.kind, actionOf(evidence)?.type ?? 'deal');

  const pairings = search.pairingsFor(real.events.map(({ type }) => type));
  return firstOf(Array.from({ length: pairings }, () => trace.legs).flat(), (leg) =>
    judge(leg, pairUp(leg.before, leg.mayAllow, random)),
  );
}

/** The evidence without the swaps that it does not need. */
function fewest(trial: Trial, evidence: Evidence): Evidence {
  const { leg } = evidence;
  return evidence.swaps.reduce((least, spare) => {
    const swaps = least.swaps.filter((swap) => swap !== spare);
    const effect = swaps.length > 0 ? trial.effectOf(leg, swaps) : undefined;
    return effect?.kind === least.effect.kind && leg.allows(swaps) ? { leg, swaps, effect } : least;
  }, evidence);
}

/** Of two swapped cards, the one given away is that which does the same with more other partners. */
function culpritFirst(trial: Trial, evidence: Evidence, random: Random): Evidence {
  const { leg, effect } = evidence;
  const [[one, other], ...rest] = evidence.swaps as [Swap, ...Swap[]];
  const free = leg.before.unseen.filter((piece) => !evidence.swaps.flat().includes(piece));
  const weightOf = (piece: Piece): number =>
    shuffled(free, random)
      .filter((partner) => leg.mayAllow([piece, partner]))
      .slice(0, otherPartners)
      .filter((partner) => trial.effectOf(leg, [[piece, partner], ...rest])?.kind === effect.kind)
      .length;
  const first: Swap = weightOf(other) > weightOf(one) ? [other, one] : [one, other];
  return { ...evidence, swaps: [first, ...rest] };
}
