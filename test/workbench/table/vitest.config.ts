import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/workbench/*/*.browser.ts', 'test/docs/*.browser.ts'],
    globalSetup: 'test/workbench/table/serve.ts',
    // Each file has its own browser, and much of a test is waiting.
    maxWorkers: 2,
    // A test plays whole games, each step of which has the browser driver's own limit.
    testTimeout: 600_000,
    hookTimeout: 300_000,
  },
});
