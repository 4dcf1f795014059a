import { shuffled } from '../../cards/deck';
import { createRandom, lazyRandom, type Random, randomIndex } from '../../cards/random';
import type { Engine, Position } from '../../core/engine/engine';
import { deepFreeze } from '../../core/freeze';
import type { GameTypes } from '../../core/types';
import { advisorFor, imagine } from '../advisor';
import type { Decision } from '../bot';
import { addValue, boundedInterval, type Moments, noMoments } from '../statistics';
import { watchRange } from '../utility';
import type { Aim } from './aim';
import { createRace, type Entrant, gamesOf } from './race';
import { runTrial } from './trial';

/**
 * What an analysis has found of one move.
 *
 * @category Search
 */
export interface MoveValue<T extends GameTypes = GameTypes> {
  /** The move. */
  readonly action: T['action'];
  /** How many simulated games began with it. The better it looks, the more it gets. */
  readonly games: number;
  /** Its mean utility in those games, or `null` while it has none. */
  readonly value: number | null;
  /** A 95% interval for `value`, or `null` likewise. */
  readonly interval: readonly [low: number, high: number] | null;
}

/** What `analyze` and `searchBot` both run. */
export interface Search<T extends GameTypes> {
  /** Simulates a game, or as much of it as `mostEffort` allows, and gives the effort that it took. */
  simulateOne(mostEffort?: number): number;
  moves(this: void): readonly MoveValue<T>[];
}

interface Candidate<T extends GameTypes> extends Entrant {
  readonly action: T['action'];
  readonly utilities: Moments;
  /** Kept apart from the running mean, whose rounding would break ties at random. */
  utilitySum: number;
  scoreSum: number;
}

/** A point of score counts so little that only a tie in utility lets it decide. */
const scoreWeight = 1e-9;

/** How many worlds are kept. An older one is imagined again, from its seed. */
const keptWorlds = 1024;

export function startSearch<T extends GameTypes>(
  engine: Engine<T>,
  decision: Decision<T>,
  aim: Aim<T>,
  random: Random,
): Search<T> {
  const { view } = decision;
  const { note, range } = watchRange(engine, aim.ownUtility);
  const advisor = advisorFor(engine);
  const shortlist = advisor?.shortlist(decision, random) ?? shuffled(decision.moves, random);
  const candidates = [...new Set([...shortlist, ...decision.moves])].map(
    (action, place): Candidate<T> => ({
      action: engine.internals ? action : deepFreeze(engine.readAction(action)),
      isContender: place < shortlist.length,
      totals: [0],
      utilities: noMoments(),
      utilitySum: 0,
      scoreSum: 0,
    }),
  );
  // Without a heuristic's order, a late move is as likely to be the best as an early one.
  const race = createRace(candidates, advisor ? 10 : 3);
  const worldAt = imagineWorlds(engine, view, random);
  let worst: number | undefined;

  function simulateOne(mostEffort = Infinity): number {
    const candidate = race.next();
    const { world, seed } = worldAt(gamesOf(candidate));
    const stream = lazyRandom(`${seed}/play`);
    const trial = runTrial(engine, engine.copy(world), candidate.action, aim, stream, mostEffort);
    // A caller's utility cannot value an unfinished game, which counts as the worst so far.
    const worth = note(trial.worth ?? worst ?? 0);
    worst = Math.min(worst ?? worth, worth);
    addValue(candidate.utilities, worth);
    candidate.utilitySum += worth;
    candidate.scoreSum += trial.score;
    race.record(candidate, worth + scoreWeight * trial.score);
    return trial.effort;
  }

  function valueOf({ action, utilities, utilitySum }: Candidate<T>): MoveValue<T> {
    const games = utilities.count;
    if (games === 0) return { action, games, value: null, interval: null };
    const value = utilitySum / games;
    return { action, games, value, interval: boundedInterval(utilities, value, range()) };
  }

  return { simulateOne, moves: () => deepFreeze([...candidates].sort(byMerit).map(valueOf)) };
}

/** By mean utility, then mean score, then games. Moves with no games come last. */
function byMerit<T extends GameTypes>(a: Candidate<T>, b: Candidate<T>): number {
  const [aGames, bGames] = [gamesOf(a), gamesOf(b)];
  return (
    b.utilitySum / bGames - a.utilitySum / aGames ||
    b.scoreSum / bGames - a.scoreSum / aGames ||
    bGames - aGames
  );
}

interface World<T extends GameTypes> {
  readonly number: number;
  readonly seed: string;
  readonly world: Position<T>;
}

/** An endless, fixed row of worlds that give a view. */
function imagineWorlds<T extends GameTypes>(
  engine: Engine<T>,
  view: T['view'],
  random: Random,
): (number: number) => World<T> {
  const salt = randomIndex(2 ** 32, random).toString(36);
  const kept: (World<T> | undefined)[] = [];
  return (number) => {
    const known = kept[number % keptWorlds];
    if (known?.number === number) return known;
    const seed = `${salt}/${number}`;
    const world = imagine(engine, view, createRandom(seed));
    return (kept[number % keptWorlds] = { number, seed, world });
  };
}

/** The move to make: the best of those tried most, since one that has few games can top the list by luck. */
export function bestOf<T extends GameTypes>(ranked: readonly MoveValue<T>[]): T['action'] {
  const most = ranked.reduce((sofar, { games }) => Math.max(sofar, games), 0);
  return (ranked.find(({ games }) => games >= most - 1) as MoveValue<T>).action;
}
