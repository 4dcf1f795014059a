import { expect, test } from 'vitest';
import { createPicker } from '../../../src/workbench/table/page/plain/picking';

const lay = (cards) => ({ type: 'lay', player: 'a', cards: cards.split(' ') });
const offered = (orders, picked) =>
  createPicker(orders.map(lay), { lay: { cards: 'sequence' } }).movesFor(picked.split(' '));

test('the cards of a sequence are laid in the order of picking, if that is legal', () => {
  const orders = ['4S 6D 10C', '6D 10C 4S', '10C 6D 4S'];
  expect(offered(orders, '10C 6D 4S')).toEqual([lay('10C 6D 4S')]);
  expect(offered(orders, '10C 4S 6D')).toEqual(orders.map(lay));
});
