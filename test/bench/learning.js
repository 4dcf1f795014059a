// How well `train` learns each example. `LEARN=hearts,kuhn` picks rows.
import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { importExample } from './examples.js';
import { scaled } from './figures.js';

/** What five minutes on two cores come to on one, if two are 1.7 times as fast. */
const cpuSeconds = 510;

export async function learning() {
  const { exampleGames } = await importExample('games/index.ts');
  const all = [...exampleGames.map(({ id }) => id), 'hearts-unaided', 'kuhn', 'leduc'];
  const rows = process.env.LEARN?.split(',') ?? all;
  const file = fileURLToPath(new URL('learning-row.js', import.meta.url));
  const seconds = scaled(cpuSeconds);
  console.log(`\nModels after ${seconds} s of CPU time, against rules of thumb on fresh deals`);
  // A process for each row keeps its time and its memory apart from the others'.
  async function takeRows() {
    while (rows.length > 0) {
      const { stdout } = await promisify(execFile)(process.execPath, [file, rows.shift(), seconds]);
      process.stdout.write(stdout);
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, takeRows));
}
