// `npm run bench` runs all but the long sections, and `npm run bench -- speed poker` only those.
// `BENCH_SCALE=0.1` runs the sections on bots at a tenth of their size. The levels of
// `botFor` have a command of their own, in `opponents`.
import { cpus } from 'node:os';

// Both immer and the peer read this as they load, so the imports below must wait for it.
process.env.NODE_ENV = 'production';
const sections = {
  ...(await import('./speed.js')),
  ...(await import('./analysis.js')),
  ...(await import('./expert.js')),
  ...(await import('./toolkit.js')),
  ...(await import('./defined.js')),
  ...(await import('./remembering.js')),
  ...(await import('./twin.js')),
  ...(await import('./poker.js')),
  ...(await import('./scaling.js')),
  ...(await import('./learning.js')),
  ...(await import('./workbench.js')),
  ...(await import('./room.js')),
  ...(await import('./hosted.js')),
};

/** Each of these takes minutes, so it runs only when it is named. */
// prettier-ignore
const long = [
  'recipe', 'calibration', 'expert', 'expertRivals', 'expertSeat', 'expertPolicy', 'expertExploit',
  'remembering', 'scaling', 'learning', 'workbench', 'playtestScale', 'hostOnFolder', 'hostOnRedis',
  'twoHosts',
];
const usual = Object.keys(sections).filter((name) => !long.includes(name));

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(sections, name));
if (unknown) {
  console.error(`No section "${unknown}". Choose from: ${Object.keys(sections).join(', ')}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : usual) await sections[name]();
if (asked.length === 0) console.log(`\nLong sections, to run by name: ${long.join(', ')}.`);
