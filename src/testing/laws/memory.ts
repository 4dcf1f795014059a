import { cardsNamedIn } from '../../cards/scan';
import type { GameState } from '../../core/types';
import type { AnyAction, Plan } from '../../define/definition/plan';
import type { Stored } from '../../define/position';
import type { AnyView } from '../../define/view';
import { attempt } from '../breach';
import { deckOf, stepTo, take } from '../step';
import { cardsOf, type Subject } from '../subject';
import {
  actionAfter,
  allowsState,
  pairUp,
  piecesOf,
  pilesAfter,
  sceneIn,
  stateAfter,
  type Swap,
} from '../swaps';
import { isSame, pick } from '../values';
import { firstOf, lawOfPlans, type Moment } from './law';

function memoryIn({ game }: Subject, state: GameState, viewer: string): string | undefined {
  return (game.view(state, viewer) as AnyView).memory;
}

export const memoryIsNeverWrong = lawOfPlans('memory-is-never-wrong', (moment, plan) => {
  const { state, viewers, random, meter } = moment;
  const viewer = pick(viewers, random);
  const memory = memoryIn(moment, state, viewer);
  meter.charge(2);
  return memory === undefined || allowsState(plan, memory, viewer, state as Stored)
    ? undefined
    : { fault: `the memory of ${viewer} rules out the true position`, viewer };
});

export const memoryHoldsOnlyWhatWasShown = lawOfPlans(
  'memory-holds-only-what-was-shown',
  (moment, plan) => {
    const { index, state, action, next, viewers, random, meter } = moment;
    const viewer = pick(viewers, random);
    const fault = `two games that show ${viewer} the same leave them different memories`;
    const differs = (real: GameState, twin: GameState | undefined): boolean =>
      twin !== undefined && memoryIn(moment, real, viewer) !== memoryIn(moment, twin, viewer);
    meter.charge(2);
    const dealt = index === 0 ? attempt(() => dealtAlike(moment, plan, viewer)) : undefined;
    if (differs(state, dealt)) return { fault, viewer };
    const played = next && attempt(() => playedAlike(moment, plan, viewer));
    return next && differs(next, played) ? { fault, viewer, action } : undefined;
  },
);

/** The deal with two cards swapped, if it looks the same to a viewer. */
function dealtAlike(
  { game, played, random }: Moment,
  plan: Plan,
  viewer: string,
): GameState | undefined {
  const step = stepTo(plan, played, 0);
  const pieces = piecesOf(step.piles);
  const all = pieces.flat();
  const piles = pilesAfter(pieces, [[pick(all, random), pick(all, random)]]);
  const [real, twin] = [step, { ...step, piles }].map((each) => {
    const tried = take(plan, each, viewer);
    return tried.result === 'taken' && tried.events;
  });
  return isSame(real, twin) ? game.setup({ ...played.setup, deck: deckOf(piles) }) : undefined;
}

/** The result of the action with unseen cards swapped, if it looks the same to a viewer. */
function playedAlike(moment: Moment, plan: Plan, viewer: string): GameState | undefined {
  const { game, state, random } = moment;
  const action = moment.action as AnyAction;
  const scene = sceneIn(plan, state as Stored, viewer);
  const events = game.events(state, action, viewer);
  const named = cardsNamedIn(events);
  const all = pairUp(scene, (swap) => !swap.some(({ card }) => named.includes(card)), random);
  const playedWith = (swaps: readonly Swap[]): GameState | undefined => {
    const twin = game.parseState(stateAfter(plan, state as Stored, scene, swaps, viewer));
    const move = actionAfter(plan, action, scene.pieces, swaps);
    return isSame(game.events(twin, move, viewer), events) ? game.reducer(twin, move) : undefined;
  };
  // Many swaps are surest to meet the card at fault, and one is likeliest to look the same.
  return attempt(() => playedWith(all)) ?? playedWith(all.slice(0, 1));
}

export const sampleKeepsToMemory = lawOfPlans(
  'sample-keeps-to-memory',
  (moment, plan, internals) => {
    const { game, state, viewers, random, meter } = moment;
    const viewer = pick(viewers, random);
    const view = game.view(state, viewer) as AnyView;
    meter.charge(4);
    // A sample that fails, or has other cards in sight, is for `sample-gives-the-view-back`.
    const sample = attempt(() => game.sample(view, random)) as Stored | undefined;
    const inSight = (world: GameState): unknown => attempt(() => cardsOf(internals, world, viewer));
    if (!sample || !isSame(inSight(sample), inSight(state))) return undefined;
    if (view.memory !== undefined && !allowsState(plan, view.memory, viewer, sample)) {
      return { fault: `a sample puts a card where ${viewer} knows that it is not`, viewer };
    }
    return firstOf(plan.viewers, (other) => {
      const memory = sample.memory?.[plan.viewers.indexOf(other)];
      return typeof memory !== 'string' || allowsState(plan, memory, other, sample)
        ? undefined
        : { fault: `in a sample, ${other} remembers something false`, viewer };
    });
  },
);
