import { describe, expect, it } from 'vitest';
import { fullDeck } from '../../src';
import { checkGame } from '../../src/testing';
import { failureOf } from './failure-of';
import { laying, layingWith } from './sample-games';

describe('an isPossible', () => {
  /**
   * Two cards are buried unseen. After `count` plays, isPossible recalls the first,
   * and that the second is one of `choices` cards: `choices` placings in 52 × 51, to a spectator.
   */
  const recalling = (choices, count) =>
    layingWith({
      deal(table) {
        const { draw, piles, data } = table;
        laying.deal(table);
        draw(piles.pit, 2);
        data.buried = piles.pit.map((card) => fullDeck.indexOf(card));
      },
      isPossible({ piles, data }) {
        const [first, second] = piles.pit.map((card) => fullDeck.indexOf(card));
        const isRecalled =
          first === data.buried[0] && (second - data.buried[1] + 52) % 52 < choices;
        return piles.pile.length !== count || isRecalled;
      },
    });

  /** To recall a buried card is to leak it, which is beside the point here. */
  function onBroken(error) {
    if (error.law !== 'no-unseen-card-leaks') throw error;
  }

  it.each([
    [1, 0],
    [1, 7],
    [2, 3],
  ])('that allows %i in 2652 after %i plays is too narrow', (choices, count) => {
    const error = failureOf(recalling(choices, count), { onBroken });
    expect(error.law).toBe('sample-gives-the-view-back');
    expect(error.message).toContain('isPossible');
    expect(JSON.parse(error.save).actions).toHaveLength(count);
  });

  it('that allows one placing in 500 passes', () => {
    expect(checkGame(recalling(6, 1), { runs: 12, onBroken }).runs).toBe(12);
  });
});
