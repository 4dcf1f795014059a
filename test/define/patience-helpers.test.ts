import { expect, test } from 'vitest';
import { giveUpAfter, nth, topOf } from '../../src/define';

test('the top of a pile is its last card', () => {
  expect([topOf(['2C', 'KS']), topOf([])]).toEqual(['KS', undefined]);
});

test('nth counts from 1, and gives the pile itself', () => {
  const row = [['2C'], []];
  expect(nth(row, 1)).toBe(row[0]);
  expect(nth(row, 2)).toBe(row[1]);
});

test.each([0, 3, 1.5, NaN])('nth refuses pile %d of two', (number) => {
  expect(() => nth([[], []], number)).toThrow('the number of a pile must be from 1 to 2');
});

test('giving up is offered from the count on, after the other moves', () => {
  const givingUp = giveUpAfter(3);
  const moves = [{ type: 'draw' }];
  expect(givingUp.offer(moves, 2)).toEqual([{ type: 'draw' }]);
  expect(givingUp.offer(moves, 3)).toEqual([{ type: 'draw' }, { type: 'give-up' }]);
  expect(moves).toHaveLength(1);
  expect(givingUp.refusal.message).toBe('that takes 3 moves without progress');
  expect(() => giveUpAfter(0)).toThrow('count must be');
});
