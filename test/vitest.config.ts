import { resolve } from 'node:path';
import { defaultExclude, defineConfig } from 'vitest/config';
import { entries } from './support/entries';

/** The example games import the package by name, and their folder may have nothing installed. */
const packageForExamples = {
  name: 'package-for-examples',
  enforce: 'pre',
  resolveId(name, importer) {
    const entry = entries.find(({ specifier }) => specifier === name);
    return entry && importer?.includes('/docs/examples/') ? resolve(entry.esm) : null;
  },
};

/** The runs that `npm test` leaves to `npm run test:long`. */
const longRuns = [
  'test/**/*.long.test.ts',
  'test/examples/twins.test.ts',
  'test/hosts/es2020.test.ts',
  'test/training/*.test.ts',
];

/** What each `--mode` runs. With none, every test runs at its full size. */
const modes = {
  quick: {
    exclude: [...defaultExclude, ...longRuns],
    env: { CONFORMANCE_GAMES: '96', FUZZ_INPUTS: '2600' },
  },
  long: {
    include: [...longRuns, 'test/conformance/*.test.ts', 'test/hardening/fuzz.test.ts'],
    testTimeout: 600_000,
    typecheck: { enabled: false },
  },
};

export default defineConfig(({ mode }) => ({
  plugins: [packageForExamples],
  test: {
    include: ['test/**/*.test.ts'],
    // By default one core is left idle, which on two is half the machine.
    maxWorkers: '100%',
    // Several times what the slowest test takes on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    typecheck: {
      enabled: true,
      include: ['test/types/*.test-d.ts'],
      tsconfig: 'test/types/tsconfig.json',
    },
    ...modes[mode],
  },
}));
