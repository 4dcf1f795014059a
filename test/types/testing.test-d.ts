import { expectTypeOf, it } from 'vitest';
import { crisisIn4D, type CrisisTypes } from '../../src';
import { checkGame } from '../../src/testing';

it("names what was never reached in the game's own words", () => {
  const { endings, actions } = checkGame(crisisIn4D).unreached;
  expectTypeOf(endings).toEqualTypeOf<readonly CrisisTypes['outcome']['reason'][]>();
  expectTypeOf(actions).toEqualTypeOf<readonly CrisisTypes['action']['type'][]>();
});
