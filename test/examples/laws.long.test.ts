import { presentationOf } from 'standard-deck-rules/define';
import { classics, sizedClassics } from 'standard-deck-rules/games';
import { checkGame } from 'standard-deck-rules/testing';
import { expect, test } from 'vitest';

/** Asking tells that you hold some card of that rank, and no book, which no call can declare. */
const allowedTells = { 'go-fish': ['ask'] };

const strictly = (game) => ({
  strict: true,
  allowTells: allowedTells[game.id.replace(/-\d+$/, '')],
});

test.each(classics)('$id keeps the laws under every value of each house rule', (game) => {
  const lists = Object.values(presentationOf(game).ruleChoices);
  const values = Math.max(2, ...lists.map(({ length }) => length));
  // The first games try every value, and four try each way of playing.
  const { ruleSets } = checkGame(game, { ...strictly(game), runs: Math.max(4, values + 1) });
  expect(ruleSets).toBeGreaterThanOrEqual(Object.keys(game.defaultRules).length > 0 ? values : 1);
});

const extremes = Object.values(sizedClassics).flatMap(({ make, counts }) =>
  [counts[0], counts.at(-1)].map((count) => make(count)),
);

test.each(extremes)('$id keeps the laws at that size of table', (game) => {
  const rules = 'oneRound' in game.defaultRules ? { oneRound: true } : {};
  expect(checkGame(game, { ...strictly(game), rules, runs: 2 }).runs).toBe(2);
});
