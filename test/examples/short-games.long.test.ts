import { checkGame } from 'standard-deck-rules/testing';
import { expect, test } from 'vitest';
import { crazyEights } from '../../src/classics/crazy-eights';
import { golf } from '../../src/classics/golf';
import { goofspiel } from '../../src/classics/goofspiel';

test.each([golf, goofspiel])('$id keeps the laws', (game) => {
  expect(() => checkGame(game, { strict: true })).not.toThrow();
});

test.each([2, 4, 7])('Crazy Eights keeps the laws for %i', (count) => {
  expect(() => checkGame(crazyEights(count), { runs: 10, strict: true })).not.toThrow();
});
