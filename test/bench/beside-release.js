// Timing today's build beside a release, built from git, interleaved in one process.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

export const runs = Number(process.env.BENCH_RUNS ?? 15);
const millisecondsPerRun = 60;

/** Builds a release with its own lock file, once, and gives its `dist` folder. */
export function builtRelease(commit) {
  const folder = new URL(`node_modules/.release-${commit}/`, import.meta.url);
  if (!existsSync(new URL('dist/bots.js', folder))) {
    const checkout = new URL('../..', import.meta.url);
    const archive = execFileSync('git', ['archive', `--prefix=.release-${commit}/`, commit], {
      cwd: checkout,
      maxBuffer: 2 ** 26,
    });
    execFileSync('tar', ['x'], { cwd: new URL('..', folder), input: archive });
    execFileSync('npm', ['ci', '--silent'], { cwd: folder, stdio: 'inherit' });
  }
  return new URL('dist/', folder);
}

/** The root entry and `/bots` of a `dist` folder, by default today's. */
export async function importLibrary(dist = new URL('../../dist/', import.meta.url)) {
  const load = (file) => import(new URL(`${file}.js`, dist));
  return { ...(await load('index')), ...(await load('bots')) };
}

/** A batch of calls. With `prepare`, each batch gets fresh inputs, whose making is not timed. */
function batchesPerMillisecond(batch) {
  const { prepare, run } = typeof batch === 'function' ? { run: batch } : batch;
  let [batches, spent] = [0, 0];
  do {
    const inputs = prepare?.();
    const began = performance.now();
    run(inputs);
    spent += performance.now() - began;
    batches++;
  } while (spent < millisecondsPerRun);
  return batches / spent;
}

/** For each run, how many times as fast one batch is as another: a function, or `{ prepare, run }`. */
export function timesAsFast(now, before) {
  const ratio = () => batchesPerMillisecond(now) / batchesPerMillisecond(before);
  // The first runs only warm the JIT up.
  return Array.from({ length: runs + 3 }, ratio).slice(3);
}
