import { expect, it } from 'vitest';
import { fullDeck } from '../../src';
import {
  anyOf,
  byPlayer,
  combinations,
  highRankOf,
  movesFor,
  nextPlayer,
  winnersOf,
} from '../../src/define';
import { codeOf } from '../support/helpers';

const players = ['north', 'east', 'south', 'west'];

it('goes round the table, either way, and past those who are out', () => {
  expect(players.map((player) => nextPlayer(players, player))).toEqual([
    'east',
    'south',
    'west',
    'north',
  ]);
  expect([0, 2, 7, -1, -6].map((step) => nextPlayer(players, 'east', step))).toEqual([
    'east',
    'west',
    'north',
    'north',
    'west',
  ]);
  expect(nextPlayer(players, 'south', (player) => player.endsWith('th'))).toBe('north');
  expect(nextPlayer(players, 'south', (player) => player === 'south')).toBe('south');
});

it('refuses at once to make more than the heap could hold', () => {
  const upTo = (length) => Array.from({ length }, (_, at) => at);
  const [many, most] = [upTo(1000), upTo(100_000)];
  expect(codeOf(() => movesFor('bid', { a: many, b: many, c: many }))).toBe('invalid-options');
  expect(movesFor('bid', { a: many, b: many, c: many, d: [] })).toEqual([]);
  expect(movesFor('bid', { a: many, b: upTo(100) })).toHaveLength(100_000);
  expect(codeOf(() => movesFor('bid', { a: many, b: upTo(101) }))).toBe('invalid-options');
  expect(codeOf(() => combinations(most, 99_999))).toBe('invalid-options');
  expect(combinations(most, 100_000)).toEqual([most]);
  expect(combinations(upTo(2000), 1999)).toHaveLength(2000);
});

it('has an entry for each player, and the highest win', () => {
  const lengths = byPlayer(players, (player) => player.length);
  expect(lengths).toEqual({ north: 5, east: 4, south: 5, west: 4 });
  expect(winnersOf(lengths)).toEqual(['north', 'south']);
  expect(winnersOf({ ann: -3, bob: -1 })).toEqual(['bob']);
});

it('starts with the first of its values', () => {
  expect([anyOf(...players), anyOf(null, 'spades')]).toEqual(['north', null]);
});

it('puts aces high', () => {
  expect(['2C', '10H', 'KS', 'AD'].map(highRankOf)).toEqual([2, 10, 13, 14]);
});

it('chooses items in every way, in order', () => {
  expect(combinations([...'abcd'], 2).map((way) => way.join(''))).toEqual([
    'ab',
    'ac',
    'ad',
    'bc',
    'bd',
    'cd',
  ]);
  expect([0, 3, 13, 14].map((count) => combinations(fullDeck.slice(0, 13), count).length)).toEqual([
    1, 286, 1, 0,
  ]);
});

it('lists a move for each mix of values', () => {
  expect(movesFor('pass')).toEqual([{ type: 'pass' }]);
  expect(movesFor('play', { card: [] })).toEqual([]);
  expect(movesFor('wild', { card: ['8C', '8D'], suit: ['hearts', 'clubs'] })).toEqual([
    { type: 'wild', card: '8C', suit: 'hearts' },
    { type: 'wild', card: '8C', suit: 'clubs' },
    { type: 'wild', card: '8D', suit: 'hearts' },
    { type: 'wild', card: '8D', suit: 'clubs' },
  ]);
});

it('refuses what has no answer', () => {
  for (const call of [
    () => nextPlayer(players, 'nort'),
    () => nextPlayer(players, 'north', 0.5),
    () => nextPlayer(players, 'north', () => false),
    () => combinations(players, -1),
    () => combinations(fullDeck, 26),
  ]) {
    expect(codeOf(call)).toBe('invalid-options');
  }
  expect(codeOf(() => highRankOf('RJ'))).toBe('invalid-card');
});
