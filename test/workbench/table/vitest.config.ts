import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/workbench/table/*.browser.ts'],
    globalSetup: 'test/workbench/table/serve.ts',
    fileParallelism: false,
    // A test plays whole games, each step of which has the browser driver's own limit.
    testTimeout: 600_000,
    hookTimeout: 300_000,
  },
});
