import type { AnyCard } from '../cards/card';
import type { GameTypes, Setup } from '../core/types';
import type { AnyAction, AnyMove, AnyTable, Plan } from '../define/definition/plan';
import { isAnnouncement } from '../define/events';
import { Ledger } from '../define/ledger/ledger';
import { createPosition } from '../define/open';
import { apply, dealAnyway, isPossible } from '../define/play';
import type { DefinedPosition, Stored } from '../define/position';
import { isListed, playersToAct } from '../define/turns';
import { pilesIn } from '../define/view';
import { attempt } from './breach';
import type { Played } from './play';
import type { Lists } from './swaps';

/** One call of a definition's `deal` or `apply`, with what it started from. */
export interface Step {
  readonly setup: Setup<GameTypes>;
  /** The state before it, if it is not the deal. */
  readonly state: Stored | undefined;
  readonly piles: Lists;
  /** All of a turn's actions, the waiting ones first. The deal has none. */
  readonly actions: readonly AnyAction[];
}

export interface Taken {
  readonly result: 'taken';
  readonly position: DefinedPosition;
  readonly events: readonly AnyMove[];
}

export type Attempt =
  | Taken
  | { readonly result: 'illegal'; readonly action: AnyAction }
  /** `isPossible` refuses the cards. */
  | { readonly result: 'impossible' };

/** The step that led to a game's position after `index` actions. */
export function stepTo(plan: Plan, { setup, states, actions }: Played, index: number): Step {
  const state = states[index - 1] as Stored | undefined;
  if (state) {
    const turn = [...state.waiting, actions[index - 1] as AnyAction];
    return { setup, state, piles: pilesIn(plan, state), actions: turn };
  }
  const piles = plan.allPiles.map((_, pile) => (pile === 0 ? [...setup.deck].reverse() : []));
  return { setup, state, piles, actions: [] };
}

export function deckOf(piles: Lists): AnyCard[] {
  return [...(piles[0] ?? [])].reverse();
}

/** The same step, whose shuffles leave their piles in these orders. */
export function withShuffles(step: Step, shuffles: Lists): Step {
  const { setup, state } = step;
  const first = state?.shuffleCount ?? 0;
  const orders = Object.fromEntries(shuffles.map((pile, at) => [first + at, [...pile].reverse()]));
  const pastShuffles = { keys: [], orders };
  return { ...step, setup: { ...setup, pastShuffles }, state: state && { ...state, pastShuffles } };
}

/** The same plan, in which `visit` follows each of these calls on the table, with its first argument. */
export function afterCalls(
  plan: Plan,
  names: readonly (keyof AnyTable)[],
  visit: (table: AnyTable, given: unknown) => void,
): Plan {
  const { author } = plan;
  const watched = (table: AnyTable): AnyTable =>
    new Proxy(table, {
      get(_, name: keyof AnyTable): unknown {
        const member = table[name];
        if (!names.includes(name)) return member;
        return (...parts: unknown[]) => {
          (member as (...parts: unknown[]) => void)(...parts);
          visit(table, parts[0]);
        };
      },
    });
  return {
    ...plan,
    author: {
      ...author,
      deal: (table) => author.deal(watched(table)),
      apply: (table, ...actions) => author.apply(watched(table), ...actions),
    },
  };
}

/** Takes a step by the definition's own rules, as a viewer watches. */
export function take(plan: Plan, { setup, state, piles, actions }: Step, viewer: string): Attempt {
  const events: AnyMove[] = [];
  const witness = { viewer, events };
  if (!state) {
    const position = dealAnyway(plan, { ...setup, deck: deckOf(piles) }, witness);
    return isPossible(plan, position)
      ? { result: 'taken', position, events }
      : { result: 'impossible' };
  }
  const progress = { ...state, waiting: [], actionCount: state.actionCount - state.waiting.length };
  const ledger = Ledger.open(plan, piles, state.memory);
  const position = createPosition(plan, progress, ledger, state.data);
  if (!isPossible(plan, position)) return { result: 'impossible' };
  position.witness = witness;
  for (const action of actions) {
    const isActive = playersToAct(plan, position).includes(action.player);
    if (!isActive || !isListed(plan, position, action)) return { result: 'illegal', action };
    apply(plan, position, action);
  }
  return { result: 'taken', position, events };
}

/** As `take`, but gives `undefined` for a step that is refused or throws. */
export function tryToTake(plan: Plan, step: Step, viewer: string): Taken | undefined {
  const tried = attempt(() => take(plan, step, viewer));
  return tried?.result === 'taken' ? tried : undefined;
}

/** The events that the library made, from who sees each pile. They alone are taken on trust. */
export function ownEvents(events: readonly object[]): AnyMove[] {
  return (events as readonly AnyMove[]).filter((event) => !isAnnouncement(event));
}
