import { expect, it } from 'vitest';

// Stryker takes a test file that fails to load for one that found nothing. Here, loading is the test.
it('loads both entries, and they work together', async () => {
  const { games } = await import('../../src');
  const { randomBot, simulate } = await import('../../src/bots');
  const reports = games.map((game) => simulate(game, { bots: randomBot(game), count: 1, seed: 1 }));
  expect(reports.map(({ rules }) => rules)).toEqual(games.map((game) => game.defaultRules));
});
