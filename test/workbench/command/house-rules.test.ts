import { expect, it } from 'vitest';
import { findGame } from '../../../src/workbench/common/catalogue';
import { readRules } from '../../../src/workbench/common/house-rules';
import { isWithin, limitsLike } from '../../../src/workbench/common/number-rule';
import { ProblemError } from '../../../src/workbench/common/problem';

const read = (value) => readRules(findGame('crazy-eights'), [`reshuffles=${value}`]);

it.each(['-1', '2.5', '1e99', 'many', ''])('refuses reshuffles=%s', (value) => {
  expect(() => read(value)).toThrow(ProblemError);
});

it.each([0, 5])('takes reshuffles=%i', (reshuffles) => {
  expect(read(reshuffles)).toEqual({ reshuffles });
});

it.each([
  [0.5, 2.5, true],
  [0.5, -1, false],
  [-2, -7, true],
  [-2, 0.5, false],
])('with a default of %d, whether %d is allowed is %s', (usual, value, isAllowed) => {
  expect(isWithin(limitsLike(usual), value)).toBe(isAllowed);
});
