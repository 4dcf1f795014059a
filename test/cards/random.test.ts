import { expect, it } from 'vitest';
import { createRandom } from '../../src';
import { chiSquare, codeOf, fairLimit, tally } from '../support/helpers';

const draws = (seed, count = 3) => Array.from({ length: count }, createRandom(seed));

it('repeats for a seed, whether a number or its text', () => {
  expect(draws(42)).toEqual(draws('42'));
  expect(draws(-7)).toEqual(draws('-7'));
});

it('lets all of a seed count', () => {
  const long = 'x'.repeat(5000);
  const seeds = [
    0,
    1,
    2 ** 32,
    2 ** 32 + 1,
    2 ** 53 - 1,
    '',
    '\0',
    '\0\0',
    '01',
    'é',
    'ǩ',
    `a${long}`,
    `b${long}`,
    `${long}a`,
    `${long}b`,
  ];
  expect(new Set(seeds.map((seed) => draws(seed).join())).size).toBe(seeds.length);
});

it('gives neighbouring seeds unrelated first draws', () => {
  const tenths = Array.from({ length: 10_000 }, (_, seed) => Math.floor(createRandom(seed)() * 10));
  const pairs = tally(tenths.slice(1).map((tenth, index) => `${tenths[index]} ${tenth}`));
  expect(pairs.size).toBe(100);
  expect(chiSquare([...pairs.values()])).toBeLessThan(fairLimit(100));
});

it('stays in [0, 1)', () => {
  expect(draws('range', 10_000).filter((draw) => !(draw >= 0 && draw < 1))).toEqual([]);
});

it.each([1.5, NaN, Infinity, 2 ** 53, null, undefined, 1n, {}])('refuses the seed %s', (seed) => {
  expect(codeOf(() => createRandom(seed))).toBe('invalid-options');
});
