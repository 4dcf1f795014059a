import { Tinypool } from 'tinypool';
import { GameFileError } from '../common/mistakes';

/** Threads that take tasks of plain data. Each task goes to the first that is free. */
export interface Crew {
  /** Once any thread has crashed or exited, every task fails with the reason. */
  ask(task: string, input: unknown): Promise<unknown>;
  /** Ends every thread. Tasks that are not yet done give `undefined`. */
  dismiss(): Promise<void>;
}

interface Order {
  readonly task: string;
  readonly input: never;
}

type Answer = { readonly result: unknown } | { readonly fault: string };

// Left to itself, a thread's nursery goes on growing through a long run, for little gain in speed.
const resourceLimits = { maxYoungGenerationSizeMb: 24 };

/** `size` threads that run `file`, whose default export comes from `serve`. */
export function hireCrew(file: URL, workerData: unknown, size: number): Crew {
  const pool = new Tinypool({
    filename: file.href,
    minThreads: size,
    maxThreads: size,
    workerData,
    resourceLimits,
  });
  let ending: { readonly fault?: Error } | undefined;
  const end = (fault?: Error): void => {
    if (ending) return;
    ending = { fault };
    // This fails every task. It is not awaited, since it waits for ever on a thread that has exited.
    pool.destroy().catch(() => undefined);
  };
  const crash = (error: unknown): void => {
    end(new GameFileError(`A thread that was playing the game crashed: ${String(error)}`));
  };
  pool.on('error', crash);
  // The pool does not notice an exit, and would leave that thread's task waiting.
  const exits = pool.threads.map(
    (thread) =>
      new Promise<void>((resolve) => {
        thread.on('error', crash);
        thread.once('exit', (code) => {
          const words = `A thread that was playing the game exited with code ${String(code)}.`;
          end(new GameFileError(`${words} Look for a call of process.exit.`));
          resolve();
        });
      }),
  );
  return {
    async ask(task, input) {
      try {
        if (!ending) {
          const answer = (await pool.run({ task, input })) as Answer;
          if ('fault' in answer) throw new GameFileError(answer.fault);
          return answer.result;
        }
      } catch (error) {
        if (!ending) throw error;
      }
      if (ending.fault) throw ending.fault;
      return undefined;
    },
    async dismiss() {
      end();
      await Promise.all(exits);
    },
  };
}

/** On one of a crew's threads, the `workerData` that it was hired with. */
export const crewData = (): unknown => Tinypool.workerData;

/** What answers a crew's tasks on one of its threads. An error loses its stack on the way, so it is worded here. */
export function serve(
  work: (task: string, input: never) => unknown,
  describe: (error: unknown) => string,
): (order: Order) => Answer {
  return ({ task, input }) => {
    try {
      return { result: work(task, input) };
    } catch (error) {
      return { fault: describe(error) };
    }
  };
}
