import { once } from 'node:events';
import { parentPort, Worker } from 'node:worker_threads';
import { GameFileError } from '../common/mistakes';

/** Threads that take tasks of plain data. Each task goes to the first that is free. */
export interface Crew {
  ask(task: string, input: unknown): Promise<unknown>;
  /** Ends every thread. Tasks that are not yet done give `undefined`. */
  dismiss(): Promise<void>;
}

type Answer = { readonly result: unknown } | { readonly fault: string };

// Left to itself, a thread's nursery goes on growing through a long run, for little gain in speed.
const resourceLimits = { maxYoungGenerationSizeMb: 24 };

/** `size` threads that run `file`, which calls `serve`. */
export function hireCrew(file: URL, workerData: unknown, size: number): Crew {
  const workers = Array.from(
    { length: size },
    () => new Worker(file, { workerData, resourceLimits }),
  );
  const free = [...workers];
  const waiting: ((worker: Worker) => void)[] = [];
  const dismissal = new AbortController();
  const { signal } = dismissal;
  return {
    async ask(task, input) {
      const worker = free.pop() ?? (await new Promise<Worker>((take) => waiting.push(take)));
      try {
        signal.throwIfAborted();
        worker.postMessage({ task, input });
        const [answer] = (await once(worker, 'message', { signal })) as [Answer];
        if ('fault' in answer) throw new GameFileError(answer.fault);
        return answer.result;
      } catch (error) {
        if (signal.aborted) return undefined;
        throw error;
      } finally {
        const take = waiting.shift();
        if (take) take(worker);
        else free.push(worker);
      }
    },
    async dismiss() {
      dismissal.abort();
      await Promise.all(workers.map((worker) => worker.terminate()));
    },
  };
}

/** Answers a crew's tasks on one of its threads. An error loses its stack on the way, so it is worded here. */
export function serve(
  work: (task: string, input: never) => unknown,
  describe: (error: unknown) => string,
): void {
  parentPort?.on('message', ({ task, input }: { task: string; input: never }) => {
    try {
      parentPort?.postMessage({ result: work(task, input) } satisfies Answer);
    } catch (error) {
      parentPort?.postMessage({ fault: describe(error) } satisfies Answer);
    }
  });
}
