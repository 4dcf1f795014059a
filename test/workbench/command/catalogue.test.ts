import { crisisIn4D, spaceStationEscape, variantOf } from 'standard-deck-rules';
import { expect, it } from 'vitest';
import { everyGame, findGame } from '../../../src/workbench/common/catalogue';
import { menuGames } from '../../../src/workbench/common/games';
import { builtInBeneath } from '../../../src/workbench/common/game-kinds';

it('gives each game on the menu an id of its own', () => {
  expect(new Set(menuGames.map(({ id }) => id)).size).toBe(menuGames.length);
});

it('finds the built-in game beneath a variant, and none beneath its defined copy', () => {
  for (const game of [crisisIn4D, spaceStationEscape]) {
    expect(builtInBeneath(variantOf(game, { id: 'other' }))).toBe(game);
  }
  expect([...everyGame()].filter(builtInBeneath)).toEqual([crisisIn4D, spaceStationEscape]);
  expect(builtInBeneath(variantOf(findGame('spades'), { id: 'other' }))).toBeUndefined();
});
