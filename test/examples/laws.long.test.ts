import { presentationOf } from 'standard-deck-rules/define';
import { classics, sizedClassics } from 'standard-deck-rules/games';
import { oneSuitSpider, twoSuitSpider } from 'standard-deck-rules/games/spider';
import { checkGame } from 'standard-deck-rules/testing';
import { describe, expect, test } from 'vitest';
import { oneRoundOf } from '../support/examples';

/** Asking tells that you hold some card of that rank, and no book, which no call can declare. */
const allowedTells = { 'go-fish': ['ask'] };

function expectLawful(game, rules, runs) {
  const allowTells = allowedTells[game.id.replace(/-\d+$/, '')];
  expect(checkGame(game, { strict: true, allowTells, rules, runs }).skipped).toEqual([]);
}

/** The fewest sets of house rules that hold every value other than a default, `oneRound` aside. */
function changesOf(game) {
  const { ruleChoices } = presentationOf(game);
  const sets = [];
  for (const [rule, usual] of Object.entries(game.defaultRules)) {
    if (rule === 'oneRound') continue;
    const values = ruleChoices[rule] ?? (typeof usual === 'boolean' ? [!usual] : []);
    values
      .filter((value) => value !== usual)
      .forEach((value, at) => (sets[at] = { ...sets[at], [rule]: value }));
  }
  return sets;
}

describe.each(classics)('$id keeps the laws', (game) => {
  const [first = {}, ...others] = changesOf(game);

  // The first run is at random, and the second by the rules of thumb.
  test('by default', () => expectLawful(game, oneRoundOf(game), 2));

  // These have the lowest targets, so a whole game is short.
  test(`to its real end, with ${JSON.stringify(first)}`, () => expectLawful(game, first, 1));

  test.for(others)('with %j', (rules) => expectLawful(game, { ...rules, ...oneRoundOf(game) }, 1));
});

const extremes = Object.values(sizedClassics)
  .flatMap(({ make, counts }) => [make(counts[0]), make(counts.at(-1))])
  .filter(({ id }) => !classics.some((game) => game.id === id));

test.each([...extremes, oneSuitSpider, twoSuitSpider])('$id keeps the laws', (game) => {
  expectLawful(game, oneRoundOf(game), 1);
});
