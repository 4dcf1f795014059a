import { describe, expect, it } from 'vitest';
import { loadMatch, rankOf } from '../../src';
import { checkGame } from '../../src/testing';
import { HighCard } from '../support/high-card';
import { failureOf } from './failure-of';
import { laying, layingWith } from './sample-games';

const crash = () => [].at(0).score;
/** The last two cards are the black aces, which happens in about one game of 1,326, or the red ones. */
const isRare = ({ piles: { pile } }) =>
  pile.length === 9 && ['AS,AC', 'AC,AS', 'AH,AD', 'AD,AH'].includes(pile.slice(-2).join());
const rarely = (slip) => (table) => (isRare(table) ? slip(table) : undefined);

describe('quick games find, in a position of one game in 663,', () => {
  it.each([
    ['a crash', { before: rarely(crash) }, 'rules-do-not-throw'],
    [
      'a misspelt pile',
      { before: rarely(({ draw, piles }) => draw(piles.pyle)) },
      'table-is-not-misused',
    ],
    [
      'a misspelt house rule',
      { before: rarely(({ rules }) => rules.typo) },
      'table-is-not-misused',
    ],
    [
      'data that is no JSON',
      { before: rarely(({ data }) => (data.mean = NaN)) },
      'results-are-json',
    ],
    [
      'a player with no move',
      { moves: (table, player) => (isRare(table) ? [] : laying.moves(table, player)) },
      'someone-can-move',
    ],
    [
      'a crash in the wording of an event',
      {
        before: rarely(({ announce }) => announce({ type: 'aces' })),
        describeEvent: ({ type }) => (type === 'aces' ? crash() : undefined),
      },
      'rules-do-not-throw',
    ],
  ])('%s', (_, members, law) => {
    expect(failureOf(layingWith(members)).law).toBe(law);
  });
});

it('the save of a rare crash shows it', () => {
  const game = layingWith({ before: rarely(crash) });
  const { save, action, cause } = failureOf(game);
  expect(cause).toBeInstanceOf(TypeError);
  expect(() => game.reducer(loadMatch(game, save).state, action)).toThrow(TypeError);
});

it('a quick game that alone reaches an ending is examined by every law', () => {
  const game = layingWith({
    endings: ['empty-hands', 'aces'],
    apply(table, action) {
      if (!isRare(table)) return laying.apply(table, action);
      table.data.next = rankOf(table.stack.at(-1));
      table.end({ reason: 'aces', winners: [] });
    },
  });
  expect(failureOf(game).law).toBe('no-unseen-card-leaks');
});

it('a crash that every quick game meets is reported once', () => {
  const laws = [];
  checkGame(layingWith({ before: crash }), { runs: 2, onBroken: ({ law }) => laws.push(law) });
  expect(laws).toEqual(['rules-do-not-throw']);
});

it('a game written by hand gets quick games too', () => {
  expect(checkGame(new HighCard(), { runs: 2 }).quick.runs).toBe(60);
});
