import { heuristicBot, simulate } from 'standard-deck-rules/bots';
import { checkGame } from 'standard-deck-rules/testing';
import { expect, test } from 'vitest';
import { klondike } from '../../src/classics/klondike';
import { spider } from '../../src/classics/spider';

test.each([klondike, spider])('$id keeps the laws, with every action reached', (game) => {
  expect(checkGame(game, { strict: true }).unreached.actions).toEqual([]);
});

test('the rules of thumb often win Spider in one suit', () => {
  const options = { bots: heuristicBot(spider), count: 200, seed: 'thumb', rules: { suits: 1 } };
  // They win about a quarter, and random play next to none. The bound is three deviations below.
  expect(simulate(spider, options).wins.player.rate).toBeGreaterThan(0.15);
});
