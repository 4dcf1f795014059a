// The long searches. Each pauses often, so that the worker can answer a bot or drop the question.
import type { Game, GameAction, GameTypes, ViewFor } from 'standard-deck-rules';
import { analyze, createSimulator, type MoveValue } from 'standard-deck-rules/bots';
import { hasHeuristic } from '../../../common/opponents.js';
import type { Decision } from '../history.js';

/** Work that yields how far it has got, from 0 to 1. */
export type Work<Result> = Generator<number, Result, void>;

export interface Mistake extends Decision {
  /** Which of the person's moves it was, from 1. */
  readonly number: number;
  readonly better: GameAction;
  /** The chances of a win after the move made, and after the better one. */
  readonly chance: number;
  readonly betterChance: number;
}

/** A search stops at the first of these limits, so that a slow game or phone still gets an answer. */
interface Budget {
  readonly games: number;
  readonly milliseconds: number;
}

const hintBudget = { games: 3000, milliseconds: 3000 };
const reviewBudget = { games: 1000, milliseconds: 1000 };
/** A loss counts if it is this large, and this many standard errors from none. */
const leastLoss = 0.05;
const leastErrors = 3;

function* repeat(playOne: () => void, { games, milliseconds }: Budget): Work<void> {
  const start = performance.now();
  for (let played = 1, spent = 0; spent < 1; played++) {
    playOne();
    spent = Math.min(1, Math.max(played / games, (performance.now() - start) / milliseconds));
    yield spent;
  }
}

/** Every legal move with its chance of a win, the one to recommend first. */
export function* findChances(
  game: Game,
  view: ViewFor<GameTypes>,
  budget: Budget = hintBudget,
): Work<MoveValue[]> {
  const analysis = analyze(game, view, { random: Math.random });
  yield* repeat(() => analysis.step(1), budget);
  const moves = analysis.moves();
  // A move with few games can look good by luck, so the rest go by the least that each is worth.
  const most = Math.max(...moves.map(({ games }) => games));
  const best = moves.find(({ games }) => games >= most - 1 && games > 0) as MoveValue;
  const least = ({ interval }: MoveValue): number => interval?.[0] ?? -1;
  return [best, ...moves.filter((move) => move !== best).sort((a, b) => least(b) - least(a))];
}

/**
 * Tries a move against the search's favourite, in the same fresh deals. The search's own figures
 * would not do: they flatter its favourite, and a poor move gets too few games to be judged.
 */
function* judge(game: Game, decision: Decision, number: number): Work<Mistake | null> {
  const { view, action } = decision;
  if (view.legalMoves.length < 2) return null;
  const [{ action: better }] = (yield* findChances(game, view, reviewBudget)) as [MoveValue];
  if (game.actionKey(better) === game.actionKey(action)) return null;

  const policy = hasHeuristic(game) ? 'heuristic' : 'random';
  let [deals, wins, betterWins, differences] = [0, 0, 0, 0];
  yield* repeat(() => {
    const world = createSimulator(game, view, Math.random);
    const [won, betterWon] = [action, better].map((move) => {
      const trial = world.clone();
      trial.apply(move);
      return trial.playOut(Math.random, policy).winners.includes(view.viewer);
    });
    deals++;
    if (won) wins++;
    if (betterWon) betterWins++;
    if (won !== betterWon) differences++;
  }, reviewBudget);

  const lost = betterWins - wins;
  if (lost < leastLoss * deals || lost <= leastErrors * Math.sqrt(differences)) return null;
  return { ...decision, number, better, chance: wins / deals, betterChance: betterWins / deals };
}

/** The moves that clearly cost a chance of winning, the costliest first. */
export function* findMistakes(game: Game, decisions: readonly Decision[]): Work<Mistake[]> {
  const mistakes: Mistake[] = [];
  for (const [index, decision] of decisions.entries()) {
    const judging = judge(game, decision, index + 1);
    let step = judging.next();
    for (; !step.done; step = judging.next()) yield index / decisions.length;
    if (step.value) mistakes.push(step.value);
  }
  const cost = ({ chance, betterChance }: Mistake): number => betterChance - chance;
  return mistakes.sort((a, b) => cost(b) - cost(a));
}
