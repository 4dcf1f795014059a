import { once } from 'node:events';
import { parentPort, Worker } from 'node:worker_threads';

// Views are short-lived, and a large nursery lets nearly all of them die unvisited.
const resourceLimits = { maxYoungGenerationSizeMb: 96 };

/** Threads that run `file`. Each task goes to the first that is free. */
export function hireCrew(file, workerData, size) {
  const workers = Array.from(
    { length: size },
    () => new Worker(file, { workerData, resourceLimits }),
  );
  const [free, waiting] = [[...workers], []];
  return {
    async ask(task, input) {
      const worker = free.pop() ?? (await new Promise((take) => waiting.push(take)));
      worker.postMessage({ task, input });
      const [result] = await once(worker, 'message');
      if (waiting.length > 0) waiting.shift()(worker);
      else free.push(worker);
      return result;
    },
    dismiss: () => Promise.all(workers.map((worker) => worker.terminate())),
  };
}

/** Answers a crew's requests, on one of its threads. */
export function serve(tasks) {
  parentPort.on('message', ({ task, input }) => {
    const result = tasks[task](input);
    parentPort.postMessage(result, result.tape ? [result.tape.buffer] : []);
  });
}
