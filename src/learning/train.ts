import type { Model } from '../bots/learned/model';
import type { Game } from '../core/game';
import type { GameTypes, NoInfer } from '../core/types';
import type { GameToLearn } from './episode';
import { readGameToLearn, readTrainOptions, type TrainOptions } from './options';
import { onPool } from './pool';
import { TrainingRun } from './training-run';
import { createTasks, type RunTask } from './tasks';
import { createPacer } from './work';

/**
 * Learns a defined game by playing it, against itself and against its rules of thumb, and resolves to a
 * model for {@link standard-deck-rules/bots!learnedBot learnedBot}. It stops at the first limit, or when
 * `signal` aborts, with the best that it has. Without a `pool` it runs on one core, and pauses some
 * 50 times a second, so that a page stays alive.
 *
 * The model is plain JSON, and an app that only plays one bundles no trainer. Its bot can also be the
 * `policy` of a search.
 *
 * The player notices each pile as it remembers it, `data`, the totals and the house rules, with seats
 * counted from its own. Of a move it notices the fields, and how a card stands to the hand, the piles
 * and the unseen cards. During training only, a critic also sees the hidden hands and the top of each
 * hidden pile.
 *
 * @example
 * ```ts
 * import { learnedBot } from 'standard-deck-rules/bots';
 * import { defineGame, movesFor } from 'standard-deck-rules/define';
 * import { train } from 'standard-deck-rules/learning';
 *
 * const game = defineGame({
 *   id: 'find-a-spade',
 *   players: ['solo'],
 *   actions: { show: { card: 'card' } },
 *   endings: ['shown'],
 *   deal: ({ draw, players }) => draw(players.solo.hand, 5),
 *   activePlayers: () => ['solo'],
 *   moves: ({ players }) => movesFor('show', { card: players.solo.hand }),
 *   apply({ end }, { card }) {
 *     end({ reason: 'shown', winners: card.endsWith('S') ? ['solo'] : [] });
 *   },
 * });
 *
 * const model = await train(game, { games: 3000, seed: 1 });
 * console.log(model.result.summary);
 * console.log(learnedBot(game, model)(game.view(game.setup(), 'solo'), Math.random));
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError}, as a rejection: `invalid-options` for a bad
 * option or a game that `defineGame` did not make, and `invalid-definition` for a fault met in play.
 * @category Learning
 */
export async function train<T extends GameTypes>(
  game: Game<T>,
  options?: NoInfer<TrainOptions<T>>,
): Promise<Model> {
  const toLearn = readGameToLearn(game);
  const settings = readTrainOptions(toLearn, options);
  const { pool, mustStop } = settings;
  const runTask = pool ? onPool(toLearn, pool, mustStop) : onThisThread(toLearn, mustStop);
  return new TrainingRun(toLearn.plan, settings, runTask).finish();
}

/** Does each task in turn. After one has failed, so do the rest. */
function onThisThread(game: GameToLearn, mustStop: () => boolean): RunTask {
  const start = createTasks(game);
  const pace = createPacer(mustStop);
  let queue: Promise<unknown> = Promise.resolve();
  return (name, input) => {
    const done = queue.then(() => pace(start(name, input)));
    queue = done;
    return done;
  };
}
