import type { Game } from '../core/game';
import { type AnyAction, type AnyMove, arrange, type Plan } from '../define/definition/plan';
import { playersToAct } from '../define/turns';
import { attempt, wordsOf } from './breach';
import { type Step, take, tryToTake, type Taken, withShuffles } from './step';
import { actionAfter, pilesAfter, type Swap } from './swaps';
import type { Leg, Trace } from './trace';
import { type Difference, firstDifference, isSame } from './values';

/** What swaps do to a step. */
export type Effect =
  /** One of its actions becomes illegal. */
  | { readonly kind: 'tell'; readonly action: AnyAction }
  /** The viewer is given something else. */
  | { readonly kind: 'leak'; readonly change: Difference }
  /** `isPossible` refuses the cards. */
  | { readonly kind: 'impossible' };

/** A step, as one viewer watches it. */
export interface Watched {
  readonly plan: Plan;
  readonly step: Step;
  readonly viewer: string;
  /** A spread copy of the plan's game, whose `events` may say more than the rules do. */
  readonly copy: Game | undefined;
}

/** A step, to be taken again with cards swapped that one viewer does not see. */
export interface Trial {
  effectOf(leg: Leg, swaps: readonly Swap[]): Effect | undefined;
  /** Of a turn's actions, the one that names a swapped card, or else the last. The deal has none. */
  blamed(leg: Leg, swaps: readonly Swap[]): AnyAction | undefined;
}

/** All that a step gives a viewer. The totals and the outcome come as events. */
interface Given {
  readonly events: readonly AnyMove[];
  readonly data: unknown;
  readonly activePlayers: readonly string[];
}

export function createTrial(
  { plan, step, viewer, copy }: Watched,
  real: Taken,
  { legs, shuffles, moved }: Trace,
): Trial {
  const [opening] = legs;
  const givenBy = ({ position, events }: Taken): Given => ({
    events,
    data: position.table.data,
    activePlayers: position.outcome ? [] : playersToAct(plan, position),
  });
  const expected = givenBy(real);

  function eventsOfCopy({ state, piles, actions }: Step): readonly AnyMove[] | undefined {
    if (!copy || !state) return undefined;
    const cards = arrange(plan, (_, pile) => piles[pile]);
    const memory = plan.viewers.map(() => null);
    const world = { ...state, ...cards, memory, waiting: actions.slice(0, -1) };
    const action = actions[actions.length - 1] as AnyAction;
    return attempt(() => copy.events(copy.parseState(world), action, viewer) as AnyMove[]);
  }
  const expectedOfCopy = eventsOfCopy(step);

  function changeInCopy(twin: Step): Difference | undefined {
    const events = expectedOfCopy && eventsOfCopy(twin);
    return events && changeInEvents(expectedOfCopy, events);
  }

  /** The viewer knows what their own action named, so it stays as it was. */
  const actionsAfter = (leg: Leg, swaps: readonly Swap[]): AnyAction[] =>
    step.actions.map((action) =>
      leg === opening && action.player !== viewer
        ? actionAfter(plan, action, opening.before.pieces, swaps, moved)
        : action,
    );

  function twinOf(leg: Leg, swaps: readonly Swap[]): Step {
    const piles = leg === opening ? pilesAfter(opening.before.pieces, swaps) : step.piles;
    const orders = [
      ...pilesAfter(shuffles.slice(0, leg.firstShuffle), []),
      ...pilesAfter(shuffles.slice(leg.firstShuffle), swaps),
    ];
    return withShuffles({ ...step, piles, actions: actionsAfter(leg, swaps) }, orders);
  }

  /** Whether the same actions do the same: a guess names a card, and tells nothing of its place. */
  function isGuess(twin: Step, swaps: readonly Swap[]): boolean {
    if (isSame(twin.actions, step.actions)) return false;
    const again = tryToTake(plan, { ...twin, actions: step.actions }, viewer);
    const { after } = legs[legs.length - 1] as Leg;
    return (
      again !== undefined &&
      isSame(givenBy(again), expected) &&
      !changeInCopy({ ...twin, actions: step.actions }) &&
      isSame(again.position.ledger.piles, pilesAfter(after.pieces, swaps))
    );
  }

  function effectOn(twin: Step): Effect | undefined {
    try {
      const tried = take(plan, twin, viewer);
      if (tried.result === 'impossible') return { kind: 'impossible' };
      if (tried.result === 'illegal') {
        const action = step.actions[twin.actions.indexOf(tried.action)] as AnyAction;
        return { kind: 'tell', action };
      }
      const change = changeBetween(expected, givenBy(tried)) ?? changeInCopy(twin);
      return change && { kind: 'leak', change };
    } catch (error) {
      return { kind: 'leak', change: { path: 'an error', one: undefined, other: wordsOf(error) } };
    }
  }

  return {
    effectOf(leg, swaps) {
      const twin = twinOf(leg, swaps);
      const effect = effectOn(twin);
      return effect && isGuess(twin, swaps) ? undefined : effect;
    },
    blamed(leg, swaps) {
      const { actions } = step;
      const changed = actionsAfter(leg, swaps);
      return actions.find((each, at) => !isSame(changed[at], each)) ?? actions[actions.length - 1];
    },
  };
}

function changeBetween(real: Given, twin: Given): Difference | undefined {
  return (
    changeInEvents(real.events, twin.events) ??
    firstDifference('data', real.data, twin.data) ??
    firstDifference('activePlayers', real.activePlayers, twin.activePlayers)
  );
}

/** An event is named by its type, which an author can search their rules for. */
function changeInEvents(
  real: readonly AnyMove[],
  twin: readonly AnyMove[],
): Difference | undefined {
  if (isSame(real, twin)) return undefined;
  const at = [...real, undefined].findIndex((event, index) => !isSame(event, twin[index]));
  const [one, other] = [real[at], twin[at]];
  if (!one || one.type !== other?.type) {
    return { path: 'which events happen', one: one?.type, other: other?.type };
  }
  const change = firstDifference('', one, other) as Difference;
  return { ...change, path: `${change.path.slice(1)} of the event "${one.type}"` };
}
