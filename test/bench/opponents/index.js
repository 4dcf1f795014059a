// Measures the three levels of `botFor` in every game, and prints the manual's table.
//
//   npm run bench:opponents -- [rows] [--seed tune/] [--deals 4] [--quick-deals 500] [--jobs 2]
//
// `--deals` is how many deals `hard` plays, and 0 leaves it out. `--quick-deals` is for the other
// levels. Tune on any seed but the default, `bench/`, which is kept for the published figures.
import { execFile } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { heldOut, rows } from './rows.js';

const header = [
  '| Game | Unit | Easy over random | Normal over easy | Hard over normal | Deals | Easy, ms | Normal, ms | Hard, ms |',
  '| --- | --- | --- | --- | --- | --- | --- | --- | --- |',
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: heldOut },
    deals: { type: 'string' },
    'quick-deals': { type: 'string' },
    jobs: { type: 'string', default: '1' },
  },
});

function refuse(message) {
  console.error(message);
  process.exit(2);
}

function countOf(option, least) {
  if (values[option] === undefined) return undefined;
  const count = Number(values[option]);
  if (!Number.isInteger(count) || count < least)
    refuse(`--${option} must be a whole number from ${least}.`);
  return count;
}

const names = positionals.length > 0 ? positionals : Object.keys(rows);
const unknown = names.find((name) => !Object.hasOwn(rows, name));
if (unknown) refuse(`No row "${unknown}". Choose from: ${Object.keys(rows).join(', ')}.`);
const options = {
  seed: values.seed,
  deals: countOf('deals', 0),
  quickDeals: countOf('quick-deals', 1),
};

const results = new Map();
const waiting = [...names];

/** Each row has a process to itself, so that the CPU time is its own. */
async function work() {
  const script = fileURLToPath(new URL('run-row.js', import.meta.url));
  const env = { ...process.env, NODE_ENV: 'production' };
  while (waiting.length > 0) {
    const name = waiting.shift();
    try {
      const given = [script, name, JSON.stringify(options)];
      const { stdout } = await promisify(execFile)(process.execPath, given, { env });
      const { lines, seconds } = JSON.parse(stdout);
      results.set(name, lines);
      console.log(`${name}, in ${seconds.toFixed(1)} s of CPU:\n${lines.join('\n')}`);
    } catch (error) {
      console.error(`${name} failed: ${error.message}`);
      process.exitCode = 1;
    }
  }
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n${header[0]}`);
await Promise.all(Array.from({ length: countOf('jobs', 1) }, work));

if (names.length > 1) {
  const lines = Object.keys(rows).flatMap((name) => results.get(name) ?? []);
  const starting = (mark) => lines.filter((line) => line.startsWith(mark));
  console.log(['', ...header, ...starting('|'), '', ...starting('-')].join('\n'));
}
