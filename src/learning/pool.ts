import { layoutOf } from '../bots/learned/layout';
import type { Game } from '../core/game';
import type { GameTypes } from '../core/types';
import { fail } from '../input/rules-error';
import { isRecord, reject, show } from '../input/untrusted';
import type { GameToLearn } from './episode';
import { readGameToLearn, type TrainingPool } from './options';
import { createTasks, type RunTask, type Tasks } from './tasks';
import { finish, pause } from './work';

interface Task {
  readonly game: string;
  /** The keys of the game's layout, by which a worker knows that it has the same game. */
  readonly layout: Uint32Array;
  readonly name: keyof Tasks;
  readonly input: never;
}

/** How long after a stop the pool's tasks may still be waited for, in milliseconds. */
const longestWait = 50;

/**
 * Gives the function that does the tasks of {@link train} on one thread of its `pool`. The thread
 * imports the game itself, since rules cannot be sent to it.
 *
 * With Tinypool or Piscina, the worker's file is `export default trainingWorker(game)`. Destroy the
 * pool once `train` has settled, because a run that stops leaves its last tasks behind.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for a game that
 * `defineGame` did not make. The function throws the same for anything but a task of this game.
 * @category Learning
 */
export function trainingWorker<T extends GameTypes>(game: Game<T>): (task: object) => object {
  const toLearn = readGameToLearn(game);
  const start = createTasks(toLearn);
  const ownLayout = layoutOf(toLearn.plan).layout.join();
  return (task) => {
    if (!isRecord(task) || !ArrayBuffer.isView(task.layout))
      reject('invalid-options', 'task', 'one from train, sent whole and not as JSON', task);
    const { game: id, layout, name, input } = task as unknown as Task;
    if (id !== game.id || layout.join() !== ownLayout) {
      const other = id === game.id ? 'another definition of it' : show(game.id);
      fail('invalid-options', `train is learning ${show(id)}, but its worker was given ${other}`);
    }
    return { output: finish(start(name, input)) };
  };
}

/** Sends each task to the pool, and waits for it only until training must stop. */
export function onPool(
  { engine, plan }: GameToLearn,
  pool: TrainingPool,
  mustStop: () => boolean,
): RunTask {
  const layout = Uint32Array.from(layoutOf(plan).layout);

  async function ask(name: keyof Tasks, input: unknown): Promise<unknown> {
    // A lesson changes its weights in place, so none may begin until the round's other tasks are made.
    await Promise.resolve();
    const answer = await pool.run({ game: engine.game.id, layout, name, input });
    if (isRecord(answer) && 'output' in answer) return answer.output;
    return reject('invalid-options', "the pool's answer", 'what trainingWorker returned', answer);
  }

  return async (name, input) => {
    if (mustStop()) return undefined;
    const answer = ask(name, input);
    let output: unknown;
    do output = await Promise.race([answer, pause(longestWait)]);
    while (output === undefined && !mustStop());
    return output as never;
  };
}
