import type { Random } from '../cards/random';
import { formatCard } from '../cards/spelling';
import { type AnyAction, type AnyMove, type Plan, type Spot } from '../define/definition/plan';
import { isOwnEvent } from '../define/events';
import { playersToAct } from '../define/turns';
import { attempt, wordsOf } from './breach';
import { firstOf } from './laws/law';
import { afterCalls, type Step, take, type Taken, withShuffles } from './step';
import { actionAfter, pairUp, pileOf, pilesAfter, type Swap } from './swaps';
import { type Leg, type Trace, traceOf } from './trace';
import { difference, isSame } from './values';

// A tell is a swap that a viewer's memory allows before and after a step, and that changes the step.
// A viewer's unseen cards are paired at random and all swapped at once, so a step with no tell costs
// two runs. Only if that changes something are the swaps halved, down to the one at fault. A `gather`
// owes nothing to where the cards lay, so its order is searched as a deal of its own. In a step that
// ends a round, a swap is excused if it changes the events or `data` as far as `endRound`, since what
// follows may rest on those.

/** What a step gives away, and the type of action that is to blame. */
export interface Told {
  readonly type: string;
  readonly fault: string;
}

/** The tells that are not looked for. */
export interface Ignored {
  /** The types of action that may be illegal after a swap. */
  readonly deductions: readonly string[];
  /** The types of action whose tells are known already. */
  readonly types: readonly string[];
}

/** What a swap does to a step. */
type Effect =
  | { readonly kind: 'deduction'; readonly action: AnyAction }
  | { readonly kind: 'leak'; readonly change: string }
  /** `isPossible` refuses the swap, or it changes what is exempt. */
  | { readonly kind: 'excused' };

/** A step is exempt as far as one of these events. What follows it is checked. */
const closingEvents: readonly string[] = ['round-ended', 'game-over'];

/** How many of a step's events are exempt. */
function exemptCount(plan: Plan, events: readonly AnyMove[]): number {
  const closes = (event: AnyMove): boolean =>
    closingEvents.includes(event.type) && isOwnEvent(plan, event);
  return events.map(closes).lastIndexOf(true) + 1;
}

export function typesOf({ actions }: Step): string[] {
  return actions.length === 0 ? ['deal'] : actions.map(({ type }) => type);
}

/** One of the tells that a step has for a viewer, if a random pairing of their unseen cards meets any. */
export function findTell(
  plan: Plan,
  step: Step,
  viewer: string,
  ignored: Ignored,
  random: Random,
): Told | undefined {
  const real = attempt(() => take(plan, step, viewer));
  // Nothing follows the end of a game, and nothing is applied while an action waits.
  if (real?.result !== 'taken' || real.position.outcome || real.position.waiting.length > 0) {
    return undefined;
  }
  const trace = traceOf(plan, step, real, viewer);
  if (!trace) return undefined;
  const effectOf = createTrial(plan, step, viewer, real, trace);

  /** Most steps tell nothing, so many swaps are tried at once, and halved only if they do something. */
  const search = (leg: Leg, swaps: readonly Swap[]): Told | undefined => {
    const [swap] = swaps;
    const effect = swap && effectOf(swaps);
    if (!effect) return undefined;
    const half = swaps.length >> 1;
    if (half > 0) return search(leg, swaps.slice(0, half)) ?? search(leg, swaps.slice(half));
    if (effect.kind === 'excused') return undefined;
    const action = effect.kind === 'deduction' ? effect.action : blamed(plan, step, trace, swap);
    const type = action?.type ?? 'deal';
    const isAllowed = effect.kind === 'deduction' && ignored.deductions.includes(type);
    if (isAllowed || ignored.types.includes(type)) return undefined;
    if (!leg.before.allows(swap) || !leg.after.allows(swap)) return undefined;
    return { type, fault: explain(plan, leg, swap, effect, action, viewer) };
  };
  return firstOf(trace.legs, (leg) => search(leg, untoldSwaps(leg, random)));
}

function untoldSwaps(leg: Leg, random: Random): Swap[] {
  return pairUp(leg.before, (swap) => leg.after.mayAllow(swap) && !leg.shows(swap), random);
}

function createTrial(
  given: Plan,
  step: Step,
  viewer: string,
  real: Taken,
  trace: Trace,
): (swaps: readonly Swap[]) => Effect | undefined {
  const { legs, shuffles } = trace;
  const isExempt = exemptCount(given, real.events) > 0;
  let dataAtClose = '';
  const plan = isExempt
    ? afterCalls(given, ['endRound'], ({ data }) => (dataAtClose = JSON.stringify(data)))
    : given;
  /** What the viewer has had by the end of the round, of the step that was taken last. */
  const closing = ({ events }: Taken): unknown => [
    events.slice(0, exemptCount(plan, events)),
    dataAtClose,
  ];
  const expectedClosing = isExempt && closing(take(plan, step, viewer) as Taken);
  const shown = ({ position, events }: Taken): object => ({
    events,
    data: position.table.data,
    activePlayers: position.outcome ? [] : playersToAct(plan, position),
  });
  const expected = shown(real);

  /** Whether the same actions do the same: a guess names a card, and tells nothing of its place. */
  function isGuess(twin: Step, swaps: readonly Swap[]): boolean {
    const again = attempt(() => take(plan, { ...twin, actions: step.actions }, viewer));
    const { after } = legs[legs.length - 1] as Leg;
    return (
      again?.result === 'taken' &&
      isSame(shown(again), expected) &&
      isSame(again.position.ledger.piles, pilesAfter(after.pieces, swaps))
    );
  }

  function effectOn(twin: Step): Effect | undefined {
    dataAtClose = '';
    try {
      const tried = take(plan, twin, viewer);
      if (tried.result === 'impossible') return { kind: 'excused' };
      if (tried.result === 'illegal') {
        const action = step.actions[twin.actions.indexOf(tried.action)] as AnyAction;
        return isExempt ? { kind: 'excused' } : { kind: 'deduction', action };
      }
      // What follows a round may rest on all that its end has shown.
      if (isExempt && !isSame(closing(tried), expectedClosing)) return { kind: 'excused' };
      const change = difference('', expected, shown(tried))?.slice(1);
      return change === undefined ? undefined : { kind: 'leak', change };
    } catch (error) {
      if (isExempt && dataAtClose === '') return { kind: 'excused' };
      return { kind: 'leak', change: `the rules throw ${wordsOf(error)}` };
    }
  }

  return (swaps) => {
    const actions = actionsAfter(plan, step, trace, swaps);
    const piles = pilesAfter(legs[0].before.pieces, swaps);
    const twin = withShuffles({ ...step, piles, actions }, pilesAfter(shuffles, swaps));
    const effect = effectOn(twin);
    return effect && !isSame(actions, step.actions) && isGuess(twin, swaps) ? undefined : effect;
  };
}

function actionsAfter(
  plan: Plan,
  { actions }: Step,
  { legs: [{ before }], moved }: Trace,
  swaps: readonly Swap[],
): AnyAction[] {
  return actions.map((action) => actionAfter(plan, action, before.pieces, swaps, moved));
}

/** Of a turn's actions, the one that names a swapped card, or else the last. */
function blamed(plan: Plan, step: Step, trace: Trace, swap: Swap): AnyAction | undefined {
  const { actions } = step;
  const changed = actionsAfter(plan, step, trace, [swap]);
  return actions.find((action, at) => !isSame(changed[at], action)) ?? actions[actions.length - 1];
}

function explain(
  plan: Plan,
  { before }: Leg,
  swap: Swap,
  effect: Exclude<Effect, { kind: 'excused' }>,
  action: AnyAction | undefined,
  viewer: string,
): string {
  const [one, other] = swap.map((piece) => {
    const { pile, player, index } = plan.spots[pileOf(before.pieces, piece)] as Spot;
    const name = index === undefined ? pile : `${pile}[${index}]`;
    return `${formatCard(piece.card)} in ${player === null ? 'the' : `${player}'s`} ${name}`;
  }) as [string, string];
  const who = action ? `${action.player}'s "${action.type}"` : 'the deal';
  const opening = `${who} tells ${viewer} about unseen cards: had ${one} changed places with ${other}`;
  return effect.kind === 'deduction'
    ? `${opening}, it would be illegal. Declare what it shows with table.lacks or table.reveal, or list it in allowTells if neither can`
    : `${opening}, they would get something else (${effect.change}). Keep that secret, or declare it with table.reveal or table.lacks`;
}
