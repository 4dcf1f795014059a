// The review's searches. They pause often, so that the worker can answer a bot or drop the question.
import type { GameTypes, Game, GameAction, ViewFor } from 'standard-deck-rules';
import type { MoveValue } from 'standard-deck-rules/bots';
import { isBuiltIn } from '../../../common/game-kinds';
import { analysisOf, hardMove, loses, type Work } from '../../../common/hint';
import type { Decision } from '../history';

export interface Mistake extends Decision {
  /** Which of the person's moves it was, from 1. */
  readonly number: number;
  /** Whether the table marked it Fatal. */
  readonly isFatal: boolean;
  /** `null` if every move was fatal. */
  readonly better: GameAction | null;
  /** What the move made was worth, and the better one: a chance of a win, or points. */
  readonly value: number;
  readonly betterValue: number;
  /** How many deals each of the two was tried in. */
  readonly deals: number;
}

/** A comparison stops at the first of these limits, so that a slow game or phone still gets an answer. */
const budget = { games: 1000, milliseconds: 1000 };
/** A loss counts if it is this large, and this many standard errors from none. */
const leastLoss = 0.05;
const leastErrors = 3;

function* repeat(playOne: () => void): Generator<void, void, void> {
  const end = performance.now() + budget.milliseconds;
  for (
    let played = 0;
    played === 0 || (played < budget.games && performance.now() < end);
    played++
  ) {
    playOne();
    yield;
  }
}

/** Each call simulates one more game after `action`, and gives its worth. All moves get the same deals. */
function trialsOf(game: Game, view: ViewFor<GameTypes>, action: GameAction): () => number {
  const analysis = analysisOf(game, view, [action], 'review');
  let sum = 0;
  return () => {
    const before = sum;
    analysis.step(1);
    const [{ games, value }] = analysis.moves() as [MoveValue];
    sum = games * (value ?? 0);
    return sum - before;
  };
}

/** The hard bot mixes its moves, and none of them is a mistake. An expert answers at once, so it is asked more. */
function* hardMightMake(
  game: Game,
  { view, action }: Decision,
  moves: readonly GameAction[],
): Generator<void, boolean, void> {
  for (let left = isBuiltIn(game) ? 300 : 3; left > 0; left--) {
    yield;
    const move = hardMove(game, view, moves, `review/${left}`);
    if (game.actionKey(move) === game.actionKey(action)) return true;
  }
  return false;
}

/**
 * Tries a move against the one that a hint would have given, in the same fresh deals.
 * A fatal move is a mistake however little the others were worth.
 */
function* judge(
  game: Game,
  decision: Decision,
  number: number,
): Generator<void, Mistake | null, void> {
  const { view, action } = decision;
  const isFatal = loses(game, view, action);
  if (!isFatal && view.legalMoves.length < 2) return null;
  const made = { ...decision, number, isFatal };
  const hopeful = view.legalMoves.filter((move) => !loses(game, view, move));
  if (hopeful.length === 0) return { ...made, better: null, value: 0, betterValue: 0, deals: 0 };

  yield;
  const better = hardMove(game, view, hopeful);
  if (game.actionKey(better) === game.actionKey(action)) return null;

  const tryMade = trialsOf(game, view, action);
  const tryBetter = trialsOf(game, view, better);
  let [deals, sum, betterSum, squaredGaps] = [0, 0, 0, 0];
  yield* repeat(() => {
    const [worth, betterWorth] = [tryMade(), tryBetter()];
    deals++;
    sum += worth;
    betterSum += betterWorth;
    squaredGaps += (betterWorth - worth) ** 2;
  });

  const lost = betterSum - sum;
  const isClear = lost >= leastLoss * deals && lost > leastErrors * Math.sqrt(squaredGaps);
  if (!isFatal && (!isClear || (yield* hardMightMake(game, decision, hopeful)))) return null;
  return { ...made, better, value: sum / deals, betterValue: betterSum / deals, deals };
}

/**
 * The moves that were fatal, and then those that clearly cost something, the costliest first. Last
 * comes the move at which nothing could win any more, unless a fatal one had led there.
 */
export function* findMistakes(game: Game, decisions: readonly Decision[]): Work<Mistake[]> {
  const mistakes: Mistake[] = [];
  for (const [index, decision] of decisions.entries()) {
    const judging = judge(game, decision, index + 1);
    let step = judging.next();
    for (; !step.done; step = judging.next()) yield index / decisions.length;
    if (step.value && (step.value.better || !mistakes.some(({ isFatal }) => isFatal)))
      mistakes.push(step.value);
  }
  const gravity = ({ isFatal, better }: Mistake): number => (better ? Number(isFatal) : -1);
  const cost = ({ value, betterValue }: Mistake): number => betterValue - value;
  return mistakes.sort((a, b) => gravity(b) - gravity(a) || cost(b) - cost(a));
}
