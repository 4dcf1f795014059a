import { createRandom, type Random } from '../cards/random';
import type { GameTypes, GameState, Setup } from '../core/types';
import { attempt } from './breach';
import { type Driver, driverFor, randomDriver, scriptedDriver } from './drivers';
import { type Failure, visitEach } from './examine';
import { endlessFrom, play, type Played } from './play';
import type { Subject } from './subject';

/** What each of the three ways to shorten may spend. */
const effort = 6000;

/** The same failure in as few actions as can be found: earlier, in another game, or with some cut. */
export function shorten(subject: Subject, failure: Failure): Failure {
  const random = createRandom('shorten');
  if (failure.breach.law === 'game-ends') return shortenEndless(subject, failure, random);
  const { meter } = subject;
  const { checker, breach } = failure;
  let best = failure;

  function consider(played: Played): boolean {
    const indexes = [...played.states.keys()].slice(0, best.breach.index);
    const found = checker
      ? visitEach(subject, played, checker, indexes, effort, random)
      : played.breach && { played, breach: played.breach };
    if (found?.breach.law !== breach.law || found.breach.index >= best.breach.index) return false;
    best = found;
    return true;
  }
  const tryGame = (setup: Setup<GameTypes>, driver: Driver): boolean =>
    consider(
      play(subject, setup, (moves, state, index) =>
        index < best.breach.index ? driver(moves, state, index) : undefined,
      ),
    );

  consider(failure.played);

  let limit = meter.spent + effort;
  for (let turn = 0; turn < 300 && best.breach.index > 0 && meter.spent < limit; turn++) {
    const { rules } = best.played.setup;
    const setup = attempt(() => subject.engine.readSetup({ seed: `shorter ${turn}`, rules }));
    if (setup) tryGame(setup, driverFor(subject, turn, random));
  }

  limit = meter.spent + effort;
  for (let size = best.breach.index; size > 0; size = size > 4 ? size >> 1 : size - 1) {
    for (let start = 0; start + size <= best.breach.index && meter.spent < limit;) {
      const { played, breach: at } = best;
      const last = at.action ?? played.actions[at.index];
      const script = [...played.actions.slice(0, at.index), ...(last ? [last] : [])];
      script.splice(start, size);
      if (!tryGame(played.setup, scriptedDriver(subject, script))) start += size > 4 ? size : 1;
    }
  }
  return best;
}

/** An endless game is cut where random play, tried twice, no longer gets out of it. */
function shortenEndless(subject: Subject, failure: Failure, random: Random): Failure {
  const { played, breach } = failure;
  for (let index = 0; index < breach.index; index += 1 + (index >> 1)) {
    if (isEndless(subject, played, index, random) && isEndless(subject, played, index, random)) {
      const fault = `${breach.fault} (random play from the save does not end)`;
      return { played, breach: { ...breach, fault, index, action: undefined } };
    }
  }
  return failure;
}

function isEndless(subject: Subject, played: Played, from: number, random: Random): boolean {
  const state = played.states[from] as GameState;
  if (subject.engine.internals) return endlessFrom(subject, state, random) !== undefined;
  const atRandom = randomDriver(random);
  const driver: Driver = (moves, at, index) =>
    index < from ? played.actions[index] : atRandom(moves, at, index);
  return play(subject, played.setup, driver).breach?.law === 'game-ends';
}
