import { shuffled } from '../../cards/deck';
import { createRandom, lazyRandom, type Random, randomIndex, readRandom } from '../../cards/random';
import { engineOf } from '../../core/engine/engine-of';
import { deepFreeze } from '../../core/freeze';
import type { Game } from '../../core/game';
import type { AnyGameTypes, GameTypes, NoInfer, ScoredOutcome } from '../../core/types';
import { readOption, wholeNumber } from '../../input/schema';
import { readSettings } from '../../input/settings';
import { advisorFor } from '../advisor';
import { readDecision } from '../bot';
import { createSimulator, type Policy, readPolicy, type Simulator } from '../simulator';
import { addValue, boundedInterval, type Moments, noMoments } from '../statistics';
import { type Utility, watchUtility } from '../utility';
import { createRace, type Entrant, gamesOf } from './race';

/**
 * What a search aims for, and how it imagines the rest of the game.
 *
 * @category Search
 */
export interface SearchAim<T extends AnyGameTypes = GameTypes> {
  /** By default, 1 for a win, alone or shared. A game's `scores` only break ties. */
  readonly utility?: Utility<T> | undefined;
  /** By default the heuristic, where the game has one, and otherwise `'random'`. */
  readonly policy?: Policy<T> | undefined;
}

/**
 * An aim, and the stream from which worlds are imagined.
 *
 * @category Search
 */
export interface AnalyzeOptions<T extends AnyGameTypes = GameTypes> extends SearchAim<T> {
  /** The same view and stream give the same analysis. */
  readonly random: Random;
}

/**
 * What an analysis has found of one move.
 *
 * @category Search
 */
export interface MoveValue<T extends AnyGameTypes = GameTypes> {
  /** The move. */
  readonly action: T['action'];
  /** How many simulated games began with it. The better it looks, the more it gets. */
  readonly games: number;
  /** Its mean utility in those games, or `null` while it has none. */
  readonly value: number | null;
  /** A 95% interval for `value`, or `null` likewise. */
  readonly interval: readonly [low: number, high: number] | null;
}

/**
 * A search that can be paused.
 *
 * @category Search
 */
export interface Analysis<T extends AnyGameTypes = GameTypes> {
  /** Simulates this many more games. How they are sliced makes no difference to the result. */
  step(this: void, iterations: number): void;
  /** Every one of the view's `legalMoves`, best first. */
  moves(this: void): readonly MoveValue<T>[];
}

interface Candidate<T extends AnyGameTypes> extends Entrant {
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

/**
 * Starts a Monte Carlo search of a player's moves, for hints, win chances and reviews. It imagines
 * worlds that fit the view, tries the moves in the same worlds, and plays each game out with the
 * policy in every seat, the viewer's too. So a value is what a move is worth if all play on like that.
 *
 * The first 500 games go to the moves that the game's heuristic thinks worth a search.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game } from 'standard-deck-rules';
 * import { analyze } from 'standard-deck-rules/bots';
 *
 * const view = game.view(game.setup(), 'jack');
 * const analysis = analyze(game, view, { random: Math.random });
 * for (let slice = 0; slice < 10; slice++) analysis.step(100); // draw a frame between slices
 * for (const { action, value } of analysis.moves()) console.log(game.describeAction(view, action), value);
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` or `invalid-state`;
 * `game-over` or `not-your-turn` if the viewer has no move.
 * @category Search
 */
export function analyze<T extends AnyGameTypes>(
  game: Game<T>,
  view: T['view'],
  options: NoInfer<AnalyzeOptions<T>>,
): Analysis<T> {
  const engine = engineOf(game);
  const given = readSettings('options', ['random', 'utility', 'policy'], options);
  const random = readRandom(given.random);
  const { utility, range } = watchUtility<T>(given.utility);
  const advisor = advisorFor(engine);
  const { policy: asked = advisor ? 'heuristic' : 'random' } = given;
  const policy = readPolicy(engine, asked);
  const decision = readDecision(engine, view);
  const { viewer } = decision.view;

  const shortlist = advisor?.shortlist(decision) ?? shuffled(decision.moves, random);
  const candidates = [...new Set([...shortlist, ...decision.moves])].map(
    (action, place): Candidate<T> => ({
      action: engine.isDirect ? action : deepFreeze(engine.readAction(action)),
      isContender: place < shortlist.length,
      totals: [0],
      utilities: noMoments(),
      utilitySum: 0,
      scoreSum: 0,
    }),
  );
  // Without a heuristic's order, a late move is as likely to be the best as an early one.
  const race = createRace(candidates, advisor ? 10 : 3);
  const worldAt = imagineWorlds(game, decision.view, random);

  function simulateOne(): void {
    const candidate = race.next();
    const { world, seed } = worldAt(gamesOf(candidate));
    const trial = world.clone();
    trial.apply(candidate.action);
    const outcome = trial.playOut(lazyRandom(`${seed}/play`), policy);
    const worth = utility(outcome, viewer);
    const score = (outcome as ScoredOutcome).scores?.[viewer] ?? 0;
    addValue(candidate.utilities, worth);
    candidate.utilitySum += worth;
    candidate.scoreSum += score;
    race.record(candidate, worth + scoreWeight * score);
  }

  function valueOf({ action, utilities, utilitySum }: Candidate<T>): MoveValue<T> {
    const games = utilities.count;
    if (games === 0) return { action, games, value: null, interval: null };
    const value = utilitySum / games;
    return { action, games, value, interval: boundedInterval(utilities, value, range()) };
  }

  return {
    step(iterations) {
      for (let left = readOption(wholeNumber(0), iterations, 'iterations'); left > 0; left--)
        simulateOne();
    },
    moves: () => deepFreeze([...candidates].sort(byMerit).map(valueOf)),
  };
}

/** By mean utility, then mean score, then games. Moves with no games come last. */
function byMerit<T extends AnyGameTypes>(a: Candidate<T>, b: Candidate<T>): number {
  const [aGames, bGames] = [gamesOf(a), gamesOf(b)];
  return (
    b.utilitySum / bGames - a.utilitySum / aGames ||
    b.scoreSum / bGames - a.scoreSum / aGames ||
    bGames - aGames
  );
}

interface World<T extends AnyGameTypes> {
  readonly number: number;
  readonly seed: string;
  readonly world: Simulator<T>;
}

/** An endless, fixed row of worlds that give a view. */
function imagineWorlds<T extends AnyGameTypes>(
  game: Game<T>,
  view: T['view'],
  random: Random,
): (number: number) => World<T> {
  const salt = randomIndex(2 ** 32, random).toString(36);
  const kept: (World<T> | undefined)[] = [];
  return (number) => {
    const known = kept[number % keptWorlds];
    if (known?.number === number) return known;
    const seed = `${salt}/${number}`;
    const world = createSimulator(game, view, createRandom(seed));
    return (kept[number % keptWorlds] = { number, seed, world });
  };
}
