import { describe, expect, it } from 'vitest';
import { loadMatch, rankOf } from '../../src';
import { checkGame } from '../../src/testing';
import { failureOf } from './failure-of';
import { laying, layingWith } from './sample-games';

/**
 * A patience that takes 400 right moves in a row, and that only a deal with an ace on top allows.
 * One may give up at any time.
 */
const patience = ({ onWin = () => {}, ...members } = {}) =>
  layingWith({
    players: ['solo'],
    actions: { 'give-up': {}, build: {}, finish: {} },
    endings: ['won', 'given-up'],
    data: { built: 0 },
    deal: ({ draw, piles }) => draw(piles.pile),
    activePlayers: () => ['solo'],
    moves({ data, piles }) {
      const isStuck = data.built === 20 && rankOf(piles.pile[0]) !== 1;
      const next = { type: data.built === 400 ? 'finish' : 'build' };
      return [{ type: 'give-up' }, ...(isStuck ? [] : [next])];
    },
    apply({ data, end }, { type }) {
      if (type === 'build') data.built++;
      else if (type === 'give-up') end({ reason: 'given-up', winners: [] });
      else {
        onWin();
        end({ reason: 'won', winners: ['solo'] });
      }
    },
    rateMove: (_, { type }) => (type === 'give-up' ? 0 : 1),
    ...members,
  });

describe('play by rateMove', () => {
  it.each([0, 1, 2])('wins a long patience that few deals allow, with seed %i', (seed) => {
    const { endings, unreached } = checkGame(patience(), { runs: 10, seed });
    expect(endings.won).toBeGreaterThan(0);
    expect(unreached).toEqual({ endings: [], actions: [] });
  });

  it('finds a fault that only a win shows', () => {
    const game = patience({ onWin: () => [].at(0).score });
    const { law, save, action } = failureOf(game, { runs: 10 });
    expect([law, action.type]).toEqual(['rules-do-not-throw', 'finish']);
    expect(() => game.reducer(loadMatch(game, save).state, action)).toThrow(TypeError);
  });

  it('finds a fault of rateMove at one late position', () => {
    const rateMove = ({ data }, { type }) => (data.built === 350 ? NaN : Number(type === 'build'));
    expect(failureOf(patience({ rateMove }), { runs: 10 }).message).toContain('rateMove');
  });

  it('does not blame longestGame for rules of thumb that go in circles', () => {
    const game = layingWith({
      longestGame: 500,
      actions: { ...laying.actions, wait: {} },
      moves: (table, player) => [{ type: 'wait' }, ...laying.moves(table, player)],
      apply: (table, action) => void (action.card && laying.apply(table, action)),
      rateMove: (_, { card }) => (card ? 0 : 1),
    });
    expect(checkGame(game, { runs: 3 }).endings).toEqual({ 'empty-hands': 3 });
  });
});

describe('what was never reached', () => {
  it('is the win and its move, for a patience with no rateMove', () => {
    const { unreached } = checkGame(patience({ rateMove: undefined }), { runs: 6 });
    expect(unreached).toEqual({ endings: ['won'], actions: ['finish'] });
  });
});

it('words a broken law in one short, plain line, and keeps the save and the cause whole', () => {
  const words = 'red\u001b[31m\n\u202e\u2066\u200f\u0085' + '🂡'.repeat(500);
  const game = layingWith({
    before() {
      throw new Error(words);
    },
  });
  const { message, save, cause } = failureOf(game);
  expect(message).toMatch(/^laying breaks the law "rules-do-not-throw": Error: red.*save, after 0/);
  expect(message).not.toMatch(/\p{C}/u);
  expect(message.length).toBeLessThan(500);
  expect(cause.message).toBe(words);
  expect(loadMatch(game, save).actions).toEqual([]);
});
