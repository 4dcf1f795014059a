import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** A mutant's run stops at its first failure, so the quick example tests go first. */
const order = [
  'rules.test',
  'test/games',
  'damaged',
  'test/core',
  'test/define',
  'memory/remembering',
  'memory/storing',
  'memory/sampling',
  'test/memory',
  'save.test',
  'test/match',
  'conformance',
  'test/',
];
const rank = ({ moduleId }) => order.findIndex((part) => moduleId.includes(part));

export default defineConfig({
  // The example games must run on the mutated source.
  resolve: {
    alias: {
      'standard-deck-rules/define': resolve('src/define/index.ts'),
      'standard-deck-rules/bots': resolve('src/bots/index.ts'),
      'standard-deck-rules/learning': resolve('src/learning/index.ts'),
      'standard-deck-rules/testing': resolve('src/testing/index.ts'),
      'standard-deck-rules/text': resolve('src/text/index.ts'),
      'standard-deck-rules': resolve('src/index.ts'),
    },
  },
  test: {
    include: [
      'test/{games,core,define,memory,match,apps,hardening,conformance,examples,testing}/**/*.test.ts',
      'test/bots/{playout,simulation,encoding}.test.ts',
    ],
    exclude: [
      'test/games/fairness.test.ts',
      'test/examples/{twins,copies}.test.ts',
      'test/define/types.test.ts',
      '**/*.long.test.ts',
    ],
    env: { CONFORMANCE_GAMES: '96', FUZZ_INPUTS: '2600', MEMORY_STEPS: '4000' },
    // Longer than Stryker's own limit, which is the one that should judge a slow mutant.
    testTimeout: 600_000,
    isolate: false,
    sequence: {
      sequencer: class extends BaseSequencer {
        async sort(files) {
          return files.toSorted((a, b) => rank(a) - rank(b));
        }
      },
    },
  },
});
