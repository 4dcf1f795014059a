import { describe, expect, test } from 'vitest';
import { isAmong } from '../../../src/workbench/table/page/felt/facts';
import { linesOf } from '../../../src/workbench/table/page/felt/lines';
import { addedTo } from '../../../src/workbench/table/page/felt/log';
import { flight, stayOf } from '../../../src/workbench/table/page/felt/pace';
import { chairsOf } from '../../../src/workbench/table/page/felt/seating';

describe('the seats', () => {
  const sides = (...given) => chairsOf(...given).map(({ player, side }) => `${player} ${side}`);
  const four = ['a', 'b', 'c', 'd'];

  test('go clockwise from the viewer, or from the first for a spectator', () => {
    expect(sides(four, 'c', [], false)).toEqual(['c bottom', 'd left', 'a top', 'b right']);
    expect(sides(four, 'spectator', [], false)).toEqual(['a bottom', 'b left', 'c top', 'd right']);
  });

  test('put a partner opposite, even one who is listed next', () => {
    expect(sides(four, 'a', [four.slice(0, 2), four.slice(2)], false)).toContain('b top');
  });

  test.for([1, 2, 3, 5, 9, 12])('of %i players are even, and all on the table', (count) => {
    const players = Array.from({ length: count }, (_, at) => `p${at}`);
    const chairs = chairsOf(players, 'p0', [], true);
    const on = (side) => chairs.filter((chair) => chair.side === side);
    expect(on('bottom')).toMatchObject([{ player: 'p0', y: 1 }]);
    expect(on('left').length).toBe(on('right').length);
    expect(on('left').every(({ x }) => x < 0) && on('right').every(({ x }) => x > 0)).toBe(true);
    for (const { x, y } of chairs) expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(1.001);
  });
});

test('a long fan breaks between suits if that costs no line, and else evenly', () => {
  expect(linesOf('2S 3S 4S 5S 2H 3H'.split(' '), 5)).toEqual([4, 2]);
  expect(linesOf('2S 3S 4S 5S 6S 7S 2H'.split(' '), 5)).toEqual([4, 3]);
  expect(linesOf('2S 2H 3S 3H 4S 4H'.split(' '), 5)).toEqual([3, 3]);
  expect(linesOf([], 5)).toEqual([0]);
});

test('a bubble is needless only if one fact says it all', () => {
  const facts = [
    { label: 'Passed', text: '' },
    { label: 'Bet', text: '1200' },
  ];
  for (const said of ['Passes', 'You bet 1200']) expect(isAmong(facts, said), said).toBe(true);
  for (const said of ['Bets 120', 'Calls 1200']) expect(isAmong(facts, said), said).toBe(false);
});

test('a log is followed only while it is the same story', () => {
  const [one, two, three] = ['one', 'two', 'three'].map((type) => ({ type }));
  expect(addedTo([one], [{ ...one }, two])).toEqual([two]);
  expect(addedTo([one, two], [one])).toBeNull();
  expect(addedTo([one, two], [one, three, two])).toBeNull();
});

describe('the pace', () => {
  const scene = (role, ...cards) => ({
    piles: [{ role, cards: cards.map((card, at) => ({ key: `${at}`, card })) }],
  });
  const [led, full, swept] = [scene('trick', '2S'), scene('trick', '2S', 'AS'), scene('trick')];

  test('rests on a full trick, and on a card that is shown and hidden again', () => {
    expect(stayOf(swept, [led, full], 2)).toBe(flight);
    expect(stayOf(led, [full, swept], 2)).toBeGreaterThan(3 * flight);
    const [down, up] = [scene('heap', null), scene('heap', 'QH')];
    expect(stayOf(down, [up, down], 2)).toBeGreaterThan(3 * flight);
  });

  test('catches up thirteen tricks in under three seconds', () => {
    const scenes = Array.from({ length: 13 }, () => [led, full, swept]).flat();
    const stays = scenes.map((_, at) => stayOf(scenes[at - 1] ?? null, scenes.slice(at), 39));
    expect(stays.reduce((sum, stay) => sum + stay)).toBeLessThan(3000);
  });
});
