import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';

const shardsPerRun = 10;
const queue = [];

/** Queues a run as shards, and promises their results. Nothing is played until `drain`. */
export function inShards(run) {
  const count = run.count / shardsPerRun;
  const shards = Array.from({ length: shardsPerRun }, (_, index) => ({
    ...run,
    first: index * count,
    count,
  }));
  return Promise.all(
    shards.map((shard) => new Promise((resolve) => queue.push({ shard, resolve }))),
  );
}

export async function drain() {
  const total = queue.length;
  let done = 0;
  async function work() {
    const worker = new Worker(new URL('worker.js', import.meta.url));
    for (let job = queue.shift(); job; job = queue.shift()) {
      worker.postMessage(job.shard);
      const [result] = await once(worker, 'message');
      job.resolve(result);
      done++;
      if (process.stderr.isTTY) process.stderr.write(`\r${done} of ${total} shards`);
      else if (done % 25 === 0) console.error(`${done} of ${total} shards`);
    }
    await worker.terminate();
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  console.error();
}
