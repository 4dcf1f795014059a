import { resolve } from 'node:path';
import { defaultExclude, defineConfig } from 'vitest/config';
import { compiledSource } from './support/compiled-source';
import { entries, gameEntries } from './support/entries';

/** The example games import the package by name, and their folder may have nothing installed. */
const packageForExamples = {
  name: 'package-for-examples',
  enforce: 'pre',
  resolveId(name, importer) {
    const entry = [...entries, ...gameEntries].find(({ specifier }) => specifier === name);
    return entry && /\/(docs\/examples|src\/classics)\//.test(importer) ? resolve(entry.esm) : null;
  },
};

/** The runs that `npm test` leaves to `npm run test:long`. */
const longRuns = [
  'test/**/*.long.test.ts',
  'test/hosts/*.test.ts',
  'test/workbench/playtest/playtest.test.ts',
  'test/bots/expert.test.ts',
];

/** These need `redis-server` and wait on real clocks, so only the mode `cluster` runs them. */
const cluster = 'test/cluster/*.test.ts';

/** These call `vi.mock`, which needs modules that no other file has loaded. */
const mocking = ['test/match/teams.test.ts', 'test/released/defined-games.test.ts'];

/** What each `--mode` runs. With none, Vitest runs the same as `all` on the source as it is, and can watch it. */
const modes = {
  quick: { exclude: [...longRuns, cluster], env: { CONFORMANCE_GAMES: '96', FUZZ_INPUTS: '2600' } },
  long: {
    include: [...longRuns, 'test/conformance/*.test.ts', 'test/hardening/fuzz.test.ts'],
    testTimeout: 600_000,
  },
  all: { testTimeout: 600_000 },
  cluster: { include: [cluster], exclude: [] },
};

const typecheck = {
  enabled: true,
  include: ['test/types/*.test-d.ts'],
  tsconfig: 'test/types/tsconfig.json',
};

export default defineConfig(async ({ mode }) => {
  const plugins = [packageForExamples, mode in modes && (await compiledSource())];
  const { include = ['test/**/*.test.ts'], exclude = [cluster], ...settings } = modes[mode] ?? {};
  const project = (test) => ({
    plugins,
    test: {
      // Several times what the slowest test takes on a busy machine.
      testTimeout: 120_000,
      hookTimeout: 120_000,
      restoreMocks: true,
      setupFiles: ['test/support/seeded-luck.ts'],
      // Node loads the build itself, as it does for an app. Calls through Vite's imports are slower.
      server: { deps: { external: [/\/dist\//] } },
      ...settings,
      ...test,
    },
  });
  // Files share their worker's modules, so the library is loaded and warmed up once.
  const shared = project({
    name: 'shared',
    isolate: false,
    include,
    exclude: [...defaultExclude, '**/.snippets/**', ...exclude, ...mocking],
  });
  const isolated = project({ name: 'isolated', include: mocking, typecheck });
  return {
    test: {
      // By default one core is left idle, which on two is half the machine.
      maxWorkers: '100%',
      projects: ['long', 'cluster'].includes(mode) ? [shared] : [shared, isolated],
    },
  };
});
