import { expect, it } from 'vitest';
import { fullDeck } from '../../src';
import { defineGame } from '../../src/define';
import { formatView } from '../../src/text';

const shoe = Array(6).fill(fullDeck).flat();

/** The board once so many cards have been shown, and then passed to `finish`. */
function boardAfter(count, finish) {
  const game = defineGame({
    id: 'shoe',
    players: ['solo'],
    cards: shoe,
    piles: { shown: 'everyone', used: 'nobody' },
    roles: { shown: 'heap' },
    actions: { stop: {} },
    endings: ['done'],
    deal(table) {
      table.draw(table.piles.shown, count);
      finish?.(table);
    },
    activePlayers: () => ['solo'],
    moves: () => [{ type: 'stop' }],
    apply: () => undefined,
  });
  return formatView(game, game.view(game.setup({ deck: shoe }), 'solo'));
}
const putAway = ({ move, piles }) => move(piles.shown, piles.used);

it('shows only the top of a heap', () => {
  expect(boardAfter(5)).toContain('shown: 5♠ on 4 cards\n');
  expect(boardAfter(1)).toContain('shown: A♠\n');
});

it('does not list what is left in a shoe', () => {
  const board = boardAfter(5, putAway);
  expect(board).toContain('stack: 307 cards\n  shown');
  expect(board).toContain('top last: A♠ 2♠ 3♠ 4♠ 5♠\n');
});

it('gives only the top of a long remembered order', () => {
  const board = boardAfter(104, putAway);
  expect(board).toMatch(/top last: 91 more,\s+A♣ 2♣/);
  expect(board.match(/[♠♥♦♣]/g)).toHaveLength(13);
});

it('counts a long list of cards that a pile is known to hold', () => {
  const board = boardAfter(104, (table) => {
    putAway(table);
    table.shuffle(table.piles.used);
  });
  expect(board).toContain('holds: 104 known cards\n');
  expect(board).not.toMatch(/[♠♥♦♣]/);
});
