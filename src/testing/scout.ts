import { type Advisor, advisorFor } from '../bots/advisor';
import { createRandom, type Random, randomKey } from '../cards/random';
import type { GameTypes, Setup } from '../core/types';
import { breachFrom } from './breach';
import type { Coverage, Milestones } from './coverage';
import { type Driver, faithfulDriver, thenAtRandom } from './drivers';
import type { Subject } from './subject';

/** Picks one of the numbered deals to play wholly by rules of thumb, if they finish any. */
export type Scout = (
  deal: (tries: number) => Setup<GameTypes>,
  random: Random,
) => { readonly setup: Setup<GameTypes>; readonly driver: Driver } | undefined;

/** Rules of thumb that have not finished after this many actions are taken to go in circles. */
const longestRehearsal = 2000;
/** The most deals that are rehearsed for one game. */
const mostDeals = 25;
/** Once rehearsals have cost this much in all, each game gets only one. */
const effort = 50_000;

/**
 * Good play wins few deals of a patience, and a game is far cheaper to play than to examine. So the
 * scout rehearses deals with no law watching, and prefers one that comes to something new.
 */
export function createScout(subject: Subject, coverage: Coverage): Scout {
  const advisor = advisorFor(subject.engine);
  let spent = 0;
  return (deal, random) => {
    if (!advisor) return undefined;
    const wanted = coverage.unreached();
    const isAllReached = wanted.endings.length + wanted.actions.length === 0;
    let chosen: ReturnType<Scout>;
    for (let tries = 0; tries === 0 || (tries < mostDeals && spent < effort); tries++) {
      const setup = deal(tries);
      // The game must break its ties as its rehearsal did.
      const ties = randomKey(random);
      const { length, result } = rehearse(subject, advisor, setup, wanted, createRandom(ties));
      spent += length * subject.meter.price;
      if (result === 'endless') continue;
      const driver = thenAtRandom(
        faithfulDriver(subject, advisor, createRandom(ties)),
        length,
        random,
      );
      if (result === 'new' || isAllReached) return { setup, driver };
      chosen ??= { setup, driver };
    }
    return chosen;
  };
}

function rehearse(
  { engine }: Subject,
  advisor: Advisor<GameTypes>,
  setup: Setup<GameTypes>,
  wanted: Milestones,
  random: Random,
): { length: number; result: 'new' | 'known' | 'endless' } {
  let length = 0;
  let isNew = false;
  try {
    const position = engine.deal(setup);
    while (!position.outcome) {
      if (length++ === longestRehearsal) return { length, result: 'endless' };
      const action = advisor.favouriteMove(
        position,
        engine.activePlayers(position)[0] as string,
        random,
      );
      isNew ||= wanted.actions.includes(action.type);
      engine.apply(position, action);
    }
    isNew ||= wanted.endings.includes(position.outcome.reason);
    return { length, result: isNew ? 'new' : 'known' };
  } catch (error) {
    // Any other error is met again, and reported, when the deal is played in earnest.
    return { length, result: breachFrom(error, length).law === 'game-ends' ? 'endless' : 'new' };
  }
}
