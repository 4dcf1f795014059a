import { advisorFor } from '../bots/advisor';
import type { Vocabulary } from '../bots/learned/features';
import type { TrainingResult } from '../bots/learned/model';
import { createPlayer } from '../bots/learned/player';
import { addValue, boundedInterval, noMoments } from '../bots/statistics';
import { createRandom } from '../cards/random';
import type { AnyAction, Plan } from '../define/definition/plan';
import type { DefinedPosition } from '../define/position';
import { ratingsOf } from '../define/strategy';
import { pickAction } from '../define/turns';
import type { Fields } from '../input/untrusted';
import { dealFor, movesOffered, playEpisode, sightOf, type GameToLearn } from './episode';
import type { Work } from './work';

/** Some deals on which to measure a player. Deal `n` is played as side `n`, counting round. */
export interface Exam {
  readonly seed: string;
  readonly firstDeal: number;
  /** It stops after the deal in which this many actions have been taken. */
  readonly actions: number;
  readonly rules: Fields;
  readonly vocabulary: Vocabulary;
  readonly weights: Float32Array;
  readonly sharpness: number;
  readonly isAdvised: boolean;
}

/** Gives the player's gain over the yardstick in each deal. */
export function* sitExam(game: GameToLearn, exam: Exam): Work<number[]> {
  const { plan, engine } = game;
  const play = createPlayer(plan, exam.vocabulary, exam.weights, exam.sharpness);
  const advisor = advisorFor(engine);
  const gains: number[] = [];
  let actions = 0;

  function* rewardOf(seed: string, side: readonly string[], isModel: boolean): Work<number> {
    const position: DefinedPosition = dealFor(game, seed, exam.rules);
    const streams = plan.players.map((player) => createRandom(`${seed}/${player}`));
    const { rewards } = yield* playEpisode(game, position, (player) => {
      const random = streams[plan.players.indexOf(player)] as () => number;
      if (!isModel || !side.includes(player)) {
        // Rules of thumb that a model heeds have been seen to read no hidden card.
        const moveOf = exam.isAdvised ? advisor?.favouriteMove : advisor?.fairMove;
        return (moveOf?.(position, player, random) ??
          pickAction(plan, movesOffered(game, position, player), player, random)) as AnyAction;
      }
      const moves = engine.moves(position, player) as readonly AnyAction[];
      if (moves.length === 1) return moves[0] as AnyAction;
      const ratings = exam.isAdvised ? ratingsOf(plan, position, moves, player) : undefined;
      return play(sightOf(plan, position, player), { moves, ratings }, random);
    });
    actions += position.actionCount + 1;
    const total = side.reduce(
      (sum, player) => sum + (rewards[plan.players.indexOf(player)] as number),
      0,
    );
    return total / side.length;
  }

  while (actions < exam.actions) {
    const number = exam.firstDeal + gains.length;
    const side = plan.teams[number % plan.teams.length] as readonly string[];
    const seed = `${exam.seed}/${number}`;
    gains.push((yield* rewardOf(seed, side, true)) - (yield* rewardOf(seed, side, false)));
    yield;
  }
  return gains;
}

export function resultOf({ author, aim }: Plan, gains: readonly number[]): TrainingResult {
  const against = author.rateMove ? 'heuristic' : 'random';
  const yardstick = author.rateMove ? 'the rules of thumb' : 'random play';
  const deals = gains.length;
  if (deals === 0) {
    const summary = `Stopped before it could be measured against ${yardstick}.`;
    return { against, deals, gain: { mean: 0, interval: [0, 0] }, verdict: 'unclear', summary };
  }
  const moments = noMoments();
  for (const gain of gains) addValue(moments, gain);
  const { mean } = moments;
  // A score has no known bounds, so the interval allows for a little more than the widest gap met.
  const widest = gains.reduce((most, gain) => Math.max(most, Math.abs(gain)), 0) || 1;
  const bound = aim === 'win' ? 1 : widest * (1 + 1 / deals);
  const [low, high] = boundedInterval(moments, mean, [-bound, bound]);
  const verdict = low > 0 ? 'better' : high < 0 ? 'worse' : 'unclear';
  const opening = {
    better: `Better than ${yardstick}`,
    unclear: `It has learned nothing that clearly beats ${yardstick}`,
    worse: `It has not learned enough, and is worse than ${yardstick}`,
  }[verdict];
  const shown = (value: number): string =>
    (value > 0 ? '+' : '') + (aim === 'win' ? (100 * value).toFixed(1) : value.toFixed(2));
  const unit = aim === 'win' ? 'wins in 100 games' : 'points a deal';
  const figure = `${shown(mean)} ${unit} (${shown(low)} to ${shown(high)})`;
  const summary = `${opening}: ${figure}, on ${deals} new ${deals === 1 ? 'deal' : 'deals'}.`;
  return { against, deals, gain: { mean, interval: [low, high] }, verdict, summary };
}
