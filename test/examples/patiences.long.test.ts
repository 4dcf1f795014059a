import { checkGame } from 'standard-deck-rules/testing';
import { expect, test } from 'vitest';
import { klondike } from '../../src/classics/klondike';
import { spider } from '../../src/classics/spider';

test.each([klondike, spider])('$id keeps the laws, with every action reached', (game) => {
  expect(checkGame(game, { strict: true }).unreached.actions).toEqual([]);
});
