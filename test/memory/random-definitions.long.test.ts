import { expect, it } from 'vitest';
import { testSeed } from '../support/play';
import { checkPromises } from './promises';

const steps = Number(process.env.MEMORY_STEPS ?? 10_000);

it.each([1, 3])(
  'is never wrong, holds no more than was shown, and no less than is promised, with up to %i of a card',
  (mostCopies) => {
    const counts = checkPromises({ steps, seed: testSeed, mostCopies });
    // Otherwise the second promise was hardly put to the test.
    expect(counts.twins).toBeGreaterThan(steps / 100);
  },
  Math.max(120_000, 10 * steps),
);
