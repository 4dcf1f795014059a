import { type Advisor, advisorFor } from '../bots/advisor';
import type { Random } from '../cards/random';
import type { Opening } from '../core/openings';
import type { GameTypes, GameAction, GameState } from '../core/types';
import { attempt } from './breach';
import { anyActionOf, sampledOpenings } from './open-moves';
import { patience, pickByType } from './picking';
import type { Subject } from './subject';
import { isSame, pick } from './values';

/** Chooses one of the legal `moves` after `index` actions, or `undefined` to stop. */
export type Driver = (
  moves: readonly GameAction[],
  state: GameState,
  index: number,
) => GameAction | undefined;

export function randomDriver(random: Random): Driver {
  return (moves) => pick(moves, random);
}

/** Gives each type of action an equal chance, however rare, and puts off the end. */
function lastingDriver({ game }: Subject, random: Random): Driver {
  return (moves, state) => {
    for (let tries = 1; ; tries++) {
      const move = pickByType(moves, random);
      if (tries === 4 || !attempt(() => game.outcome(game.reducer(state, move)))) return move;
    }
  };
}

/** Always follows the game's rules of thumb, for the first of the active players. */
export function faithfulDriver(
  { engine, meter }: Subject,
  advisor: Advisor<GameTypes>,
  random: Random,
): Driver {
  return (moves, state) => {
    meter.charge(2);
    const { player } = moves[0] as GameAction;
    const favourite = advisor.favouriteMove(engine.open(state), player, random);
    return (
      moves.find((each) => each.type === favourite.type && isSame(each, favourite)) ?? moves[0]
    );
  };
}

/** Mostly follows the game's rules of thumb, which reach positions that chance does not. */
function skilledDriver(subject: Subject, random: Random): Driver {
  const advisor = advisorFor(subject.engine);
  if (!advisor) return lastingDriver(subject, random);
  const faithful = faithfulDriver(subject, advisor, random);
  return (moves, state, index) => {
    const move = pick(moves, random);
    if (random() < 0.1) return move;
    const own = moves.filter(({ player }) => player === move.player);
    return attempt(() => faithful(own, state, index)) ?? move;
  };
}

/** Leaves the first `count` actions to a driver, and plays on at random. */
export function thenAtRandom(driver: Driver, count: number, random: Random): Driver {
  const atRandom = randomDriver(random);
  return (moves, state, index) => (index < count ? driver : atRandom)(moves, state, index);
}

/** The ways to play, taken in turn. */
export function driverFor(subject: Subject, turn: number, random: Random): Driver {
  if (turn % 3 === 0) return venturing(subject, randomDriver(random), random);
  const careful = (turn % 3 === 1 ? skilledDriver : lastingDriver)(subject, random);
  return venturing(subject, thenAtRandom(careful, patience, random), random);
}

/** Half the time that a driver takes an open move, takes one that `legalMoves` may have left out. */
function venturing(subject: Subject, driver: Driver, random: Random): Driver {
  return (moves, state, index) => {
    const move = driver(moves, state, index);
    const opening = move && openingFor(subject, state, move);
    if (!opening || random() < 0.5) return move;
    const other = anyActionOf(subject, opening, random);
    return subject.game.whyIllegal(state, other) ? move : other;
  };
}

function openingFor(subject: Subject, state: GameState, move: GameAction): Opening | undefined {
  return sampledOpenings(subject, state, move.player).find((opening) => opening.allows(move));
}

/** Takes these actions in order, passing over any that is not legal when its turn comes. */
export function scriptedDriver(subject: Subject, script: readonly GameAction[]): Driver {
  let next = 0;
  return (moves, state) => {
    while (next < script.length) {
      const action = script[next++] as GameAction;
      const wanted = JSON.stringify(action);
      const move = moves.find((each) => JSON.stringify(each) === wanted);
      if (move) return move;
      if (openingFor(subject, state, action) && !subject.game.whyIllegal(state, action))
        return action;
    }
    return undefined;
  };
}
