export default {
  testRunner: 'vitest',
  vitest: { configFile: 'test/mutation/vitest.config.ts', related: false },
  plugins: ['@stryker-mutator/vitest-runner', './test/mutation/ignore-wording.js'],
  ignorers: ['wording'],
  mutate: ['src/{games,core,define,match}/**/*.ts', '!src/games/*/expert/**'],
  ignorePatterns: ['dist', 'docs/site', 'test/bench'],
  reporters: ['clear-text', 'progress-append-only', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  jsonReporter: { fileName: '.stryker-tmp/report.json' },
  thresholds: { high: 95, low: 95, break: 95 },
  concurrency: 2,
  // Generous, so that a busy machine does not pass a slow survivor off as killed.
  timeoutMS: 30_000,
};
