import { shuffled } from '../../cards/deck';
import type { Random } from '../../cards/random';
import type { Engine } from '../../core/engine/engine';
import { deepFreeze } from '../../core/freeze';
import type { Rated } from '../../core/strategy';
import type { GameTypes } from '../../core/types';
import { advisorFor } from '../advisor';
import type { Decision } from '../bot';
import { addValue, boundedInterval, type Moments, noMoments } from '../statistics';
import { watchRange } from '../utility';
import type { Aim } from './aim';
import { budgets } from './effort';
import { judgeFor, type Terms } from './judge';
import { createRace, type Entrant, gamesOfProof } from './race';
import { createExaminer, plainReplies } from './replies';
import { runTrial } from './trial';
import { imagineWorlds } from './worlds';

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
  simulateOne(): void;
  /** The work done so far, in the units of `efforts`. */
  effort(): number;
  /** Whether more games are unlikely to find a better move. */
  isSettled(): boolean;
  best(this: void): T['action'];
  moves(this: void): readonly MoveValue<T>[];
}

interface Candidate<T extends GameTypes> extends Entrant {
  readonly action: T['action'];
  readonly utilities: Moments;
  /** Kept apart from the running mean, whose rounding would break ties at random. */
  utilitySum: number;
  scoreSum: number;
}

/** What a simulated game gave the player. Moves are compared by its `merit`. */
type Result = Readonly<Record<'worth' | 'score' | 'merit', number>>;

/** Moves that are not worth a search get games only for a value: after this many, about this share. */
const [headStart, othersShare] = [500, 1 / 8];
/** So that a game which goes round for ever cannot take a whole budget, there is room for this many. */
const fewestGames = 10;
/** So many games show how long a game is. */
const gamesOfSample = 6;

/** With a `budget` of effort only the move matters, so the search saves what it can, at the cost of its values. */
export function startSearch<T extends GameTypes>(
  engine: Engine<T>,
  decision: Decision<T>,
  aim: Aim<T>,
  random: Random,
  budget = Infinity,
): Search<T> {
  const { view } = decision;
  const { policy, ownUtility, usualUtility, endsWithRound } = aim;
  const { player } = decision.moves[0] as T['action'];
  const isBudgeted = budget < Infinity;
  const { note, range } = watchRange(engine, ownUtility);
  const advisor = advisorFor(engine);
  const shortlist =
    advisor?.shortlist(decision, random) ??
    shuffled(decision.moves, random).map((action) => ({ action, rating: 0 }));
  const candidateFor = (action: T['action'], isFavourite = false): Candidate<T> => ({
    action: engine.internals ? action : deepFreeze(engine.readAction(action)),
    isFavourite,
    merits: [],
    utilities: noMoments(),
    utilitySum: 0,
    scoreSum: 0,
  });
  const contenders = eachTypeEarly(shortlist).map(({ action, rating }) =>
    candidateFor(action, rating === shortlist[0]?.rating),
  );
  const listed = new Set(shortlist.map(({ action }) => action));
  const others = [...new Set(isBudgeted ? [] : decision.moves)]
    .filter((action) => !listed.has(action))
    .map((action) => candidateFor(action));
  const race = createRace(contenders, advisor !== undefined);
  const judge = judgeFor(engine, view, player, aim);
  const termsOfWorlds: Terms<T>[] = [];
  // Only totals can value a game that is cut short, and a brief search must finish some.
  const mostEffort =
    ownUtility || !engine.internals ? budget : Math.max(budgets.brief / 3, budget / fewestGames);
  let [games, effort] = [0, 0];
  const worldAt = imagineWorlds(engine, view, random, (spent) => (effort += spent));
  let worst: number | undefined;
  let cheapest = Infinity;

  function play({ action }: Candidate<T>, number: number, reply?: string): Result {
    const { world, seed } = worldAt(number);
    const terms = (termsOfWorlds[number] ??= judge.terms());
    const horizon = endsWithRound ? 'round' : isBudgeted && terms.isDealEnough ? 'deal' : 'game';
    const course = { policy, horizon, mostEffort, reply } as const;
    const trial = runTrial(engine, engine.copy(world), action, course, `${seed}/play`);
    const { outcome, standing } = trial;
    const given = ownUtility
      ? outcome && ownUtility(outcome, player)
      : usualUtility(standing, player);
    // A caller's utility cannot value an unfinished game, which counts as the worst so far.
    const worth = note(given ?? worst ?? 0);
    worst = Math.min(worst ?? worth, worth);
    effort += trial.effort;
    cheapest = Math.min(cheapest, trial.effort);
    judge.note(trial);
    return { worth, score: standing.scores?.[player] ?? 0, merit: terms.meritOf(trial, worth) };
  }

  const examiner = createExaminer(race, contenders[0] as Candidate<T>, {
    repliesTo({ action }) {
      // A caller's policy stands for their rivals, and a simultaneous move cannot be answered.
      if (policy !== 'heuristic' || view.activePlayers.length > 1) return [];
      const position = engine.copy(worldAt(0).world);
      engine.apply(position, action);
      return plainReplies(engine, position, player).map(({ type }) => type);
    },
    meritAgainst: (candidate, reply, number) => play(candidate, number, reply).merit,
    refute(refuted) {
      race.retire(({ action }) => action.type === refuted.action.type);
    },
  });

  function simulateOne(): void {
    const due = ((games++ - headStart) * othersShare) / others.length;
    const other = others.find(({ utilities }) => utilities.count < due);
    if (!other && examiner.isDue()) {
      examiner.examine();
      return;
    }
    const candidate = other ?? race.next();
    const number = other ? other.utilities.count : candidate.merits.length;
    const { worth, score, merit } = play(candidate, number);
    if (!other) race.record(candidate, merit);
    // A game that the race plays again is in the value already.
    if (number < candidate.utilities.count) return;
    addValue(candidate.utilities, worth);
    candidate.utilitySum += worth;
    candidate.scoreSum += score;
  }

  /** Whether the games are so long that the budget cannot hold the evidence for a departure. */
  function isHopeless(): boolean {
    const isKnown = games >= gamesOfSample;
    return advisor !== undefined && isKnown && cheapest * 2 * gamesOfProof > budget;
  }

  function valueOf({ action, utilities, utilitySum }: Candidate<T>): MoveValue<T> {
    const { count } = utilities;
    if (count === 0) return { action, games: count, value: null, interval: null };
    const value = utilitySum / count;
    return { action, games: count, value, interval: boundedInterval(utilities, value, range()) };
  }

  return {
    simulateOne,
    effort: () => effort,
    isSettled: () => isHopeless() || (race.isSettled() && !examiner.isDue()),
    best: () => race.leader().action,
    moves: () => deepFreeze([...contenders, ...others].sort(byValue).map(valueOf)),
  };
}

/** A type of action has this many places before the best of every other type has had one. */
const earlyPlaces = 3;

/** Keeps hundreds of raises, say, from standing between the favourite and a fold. */
function eachTypeEarly<T extends GameTypes>(rated: readonly Rated<T>[]): Rated<T>[] {
  const types = new Set<string>();
  const early = rated.filter(({ action }, place) => {
    const isFirst = !types.has(action.type);
    types.add(action.type);
    return isFirst || place < earlyPlaces;
  });
  return [...new Set([...early, ...rated])];
}

/** By mean utility, then mean score, then games. Moves with no games come last. */
function byValue<T extends GameTypes>(a: Candidate<T>, b: Candidate<T>): number {
  const [aGames, bGames] = [a.utilities.count, b.utilities.count];
  return (
    b.utilitySum / bGames - a.utilitySum / aGames ||
    b.scoreSum / bGames - a.scoreSum / aGames ||
    bGames - aGames
  );
}
