// The long searches. Each pauses often, so that the worker can answer a bot or drop the question.
import {
  type AnyGameTypes,
  createRandom,
  type Game,
  type GameAction,
  type ViewFor,
} from 'standard-deck-rules';
import { analyze, type MoveValue } from 'standard-deck-rules/bots';
import type { Decision } from '../history';

/** Work that yields how far it has got, from 0 to 1. */
export type Work<Result> = Generator<number, Result, void>;

export interface Mistake extends Decision {
  /** Which of the person's moves it was, from 1. */
  readonly number: number;
  readonly better: GameAction;
  /** What the move made was worth, and the better one: a chance of a win, or points. */
  readonly value: number;
  readonly betterValue: number;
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

/** Every legal move with its value, the one to recommend first. */
export function* findChances(
  game: Game<AnyGameTypes>,
  view: ViewFor<AnyGameTypes>,
  budget: Budget = hintBudget,
): Work<MoveValue<AnyGameTypes>[]> {
  const analysis = analyze(game, view, { random: Math.random });
  yield* repeat(() => {
    analysis.step(1);
  }, budget);
  const moves = analysis.moves();
  // A move with few games can look good by luck, so the rest go by the least that each is worth.
  const most = Math.max(...moves.map(({ games }) => games));
  const best = moves.find(({ games }) => games >= most - 1 && games > 0) as MoveValue<AnyGameTypes>;
  const least = ({ interval }: MoveValue<AnyGameTypes>): number =>
    interval?.[0] ?? -Number.MAX_VALUE;
  return [best, ...moves.filter((move) => move !== best).sort((a, b) => least(b) - least(a))];
}

/** Each call simulates one more game after `action`, and gives its worth. A seed fixes the deals. */
function trialsOf(
  game: Game<AnyGameTypes>,
  view: ViewFor<AnyGameTypes>,
  action: GameAction,
  seed: string,
): () => number {
  const analysis = analyze(game, { ...view, legalMoves: [action] }, { random: createRandom(seed) });
  let sum = 0;
  return () => {
    const before = sum;
    analysis.step(1);
    const [{ games, value }] = analysis.moves() as [MoveValue<AnyGameTypes>];
    sum = games * (value ?? 0);
    return sum - before;
  };
}

/**
 * Tries a move against the search's favourite, in the same fresh deals. The search's own figures
 * would not do: they flatter its favourite, and a poor move gets too few games to be judged.
 */
function* judge(
  game: Game<AnyGameTypes>,
  decision: Decision,
  number: number,
): Work<Mistake | null> {
  const { view, action } = decision;
  if (view.legalMoves.length < 2) return null;
  const [{ action: better }] = (yield* findChances(game, view, reviewBudget)) as [
    MoveValue<AnyGameTypes>,
  ];
  if (game.actionKey(better) === game.actionKey(action)) return null;

  const seed = String(Math.random());
  const tryMade = trialsOf(game, view, action, seed);
  const tryBetter = trialsOf(game, view, better, seed);
  let [deals, sum, betterSum, squaredGaps] = [0, 0, 0, 0];
  yield* repeat(() => {
    const [made, best] = [tryMade(), tryBetter()];
    deals++;
    sum += made;
    betterSum += best;
    squaredGaps += (best - made) ** 2;
  }, reviewBudget);

  const lost = betterSum - sum;
  if (lost < leastLoss * deals || lost <= leastErrors * Math.sqrt(squaredGaps)) return null;
  return { ...decision, number, better, value: sum / deals, betterValue: betterSum / deals };
}

/** The moves that clearly cost something, the costliest first. */
export function* findMistakes(
  game: Game<AnyGameTypes>,
  decisions: readonly Decision[],
): Work<Mistake[]> {
  const mistakes: Mistake[] = [];
  for (const [index, decision] of decisions.entries()) {
    const judging = judge(game, decision, index + 1);
    let step = judging.next();
    for (; !step.done; step = judging.next()) yield index / decisions.length;
    if (step.value) mistakes.push(step.value);
  }
  const cost = ({ value, betterValue }: Mistake): number => betterValue - value;
  return mistakes.sort((a, b) => cost(b) - cost(a));
}
