// The largest states and views that a definition may have, through JSON.
import { expect, it } from 'vitest';
import { fullDeck, parseView } from '../../src';
import { formatView } from '../../src/text';
import { sandbox } from '../support/definitions';
import { viaJson } from '../support/helpers';

it('opens a finished state after longestGame has been lowered', () => {
  const game = sandbox();
  const moves = [
    { type: 'pass', player: 'ann' },
    { type: 'stop', player: 'bob' },
  ];
  const stored = viaJson(moves.reduce(game.reducer, game.setup()));
  expect(sandbox(undefined, { longestGame: 1 }).outcome(stored).winners).toEqual(['bob']);
});

it.each([
  ['most values', { turn: 0, list: Array(99_998).fill(0) }],
  ['deepest nesting', { turn: 0, nest: JSON.parse('['.repeat(32) + ']'.repeat(32)) }],
])('migrates a state whose data has the %s', (_, data) => {
  const stored = viaJson(sandbox(undefined, { data }).setup());
  const later = sandbox(undefined, { data, version: 2, migrate: (state) => state });
  expect(later.view(stored, 'ann').data).toEqual(data);
});

it("reads a wrapped game's view with the most moves", () => {
  const numbers = Array.from({ length: 100 }, (_, number) => number);
  const cards = fullDeck.slice(0, 8);
  const wide = sandbox(undefined, {
    actions: { run: { cards: 'cards', x: numbers, y: numbers } },
    moves: () => numbers.flatMap((x) => numbers.map((y) => ({ type: 'run', cards, x, y }))),
  });
  const game = Object.fromEntries(Object.entries(wide));
  const view = viaJson(game.view(game.setup(), 'ann'));
  expect(parseView(game, view).legalMoves).toHaveLength(10_000);
  expect(formatView(game, view)).toContain('10000 ways');
});
