import { createRandom } from '../../cards/random';
import type { Game } from '../../core/game';
import type { Internals } from '../../core/internals';
import { type AnyTable, planOf } from '../../define/definition/plan';
import { open } from '../../define/open';
import { isPossible } from '../../define/play';
import type { Stored } from '../../define/position';
import { type AnyView, sample } from '../../define/view';
import { attempt, wordsOf } from '../breach';
import { cardsOf } from '../subject';
import { difference, pick, viaJson } from '../values';
import { finding, type Law, lawOfPiles, lawOfPlans, type Moment } from './law';

export const realPlayIsPossible = lawOfPlans('real-play-is-possible', ({ state, meter }, plan) => {
  meter.charge(1);
  return attempt(() => isPossible(plan, open(plan, state as Stored))) === false
    ? { fault: 'isPossible is false of a position that real play reaches' }
    : undefined;
});

export const sampleGivesTheViewBack: Law = {
  id: 'sample-gives-the-view-back',
  effort: 300,
  check(moment) {
    const { game, engine, internals, state, action, index, viewers, random } = moment;
    if (game.outcome(state)) return undefined;
    const viewer = action && random() < 0.5 ? action.player : pick(viewers, random);
    const isLibrarys = internals && engine.game.sample === internals.game.sample;
    try {
      const claim = 'isPossible is so narrow that sample and searchBot will throw';
      const rarity = isLibrarys ? tooRare(moment, internals, viewer) : undefined;
      if (rarity) return finding(claim, rarity, { viewer });
      // One position can be narrow alone, so the dearer check leaves the effort to visit many.
      if (isLibrarys && index > 0 && random() > 0.1) return undefined;
      return finding('a sample gives another view', changeOfView(moment, viewer), { viewer });
    } catch (cause) {
      const claim = 'no valid sample was made (isPossible may be too strict, or too lax)';
      return finding(claim, wordsOf(cause), { viewer, cause });
    }
  },
};

function changeOfView({ game, state, random, meter }: Moment, viewer: string): string | undefined {
  const view = game.view(state, viewer);
  meter.charge(6);
  const world = game.sample(random() < 0.5 ? view : viaJson(view), random);
  return difference('view', game.view(game.parseState(viaJson(world)), viewer), view);
}

/**
 * The tries that a sample may take on average. At one placing in 500, `sample` gives up once in
 * 500 million calls. At one in 1000 it does so once in 22,000, which a few searches make.
 */
const fairTries = 700;
/** Samples at one placing in 500 run this far over their allowance about once in a million times. */
const mostExcess = 14_000;

/** Samples until the tries are within their allowance, or so far over it that luck is no excuse. */
function tooRare(moment: Moment, internals: Internals, viewer: string): string | undefined {
  const { state, meter } = moment;
  const plan = planOf(internals);
  meter.charge(2);
  if (!plan?.author.isPossible) return undefined;
  const view = internals.game.view(state, viewer) as AnyView;
  const random = createRandom(String(moment.random()));
  let tries = 0;
  const counting = (table: AnyTable): unknown => (tries++, plan.author.isPossible?.(table));
  const counted = { ...plan, author: { ...plan.author, isPossible: counting } };
  for (let samples = 1; ; samples++) {
    sample(counted, view, random);
    // A first sample has to be quick to settle the matter, since it may be a lucky one.
    const excess = tries - fairTries * (samples - 1) - 100;
    if (excess > 0 && excess < mostExcess) continue;
    meter.spent += tries / 5;
    return excess > 0
      ? `it holds for about one placing of the hidden cards in ${Math.round(tries / samples)}, and must for one in 500`
      : undefined;
  }
}

/** With only two ways for the cards to lie, this many fair samples agree once in 10^12 times. */
const mostSamples = 40;

export const sampleVaries = lawOfPiles('sample-varies', (moment, internals) => {
  const { game, engine, state, viewers, random } = moment;
  // The library's own `sample` is the measure of whether there is anything to vary.
  if (engine.game.sample === internals.game.sample || game.outcome(state)) return undefined;
  const viewer = pick(viewers, random);
  const varies = (sampler: Game): boolean => {
    const view = sampler.view(state, viewer);
    const world = (): string => cardsOf(internals, sampler.sample(view, random)).join();
    const first = world();
    return Array.from({ length: mostSamples }).some(() => world() !== first);
  };
  return varies(game) || !varies(internals.game)
    ? undefined
    : { fault: 'sample always puts the hidden cards in the same places', viewer };
});
