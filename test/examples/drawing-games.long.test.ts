import { heuristicBot, playMatch, randomBot } from 'standard-deck-rules/bots';
import { checkGame } from 'standard-deck-rules/testing';
import { describe, expect, test } from 'vitest';
import { cabo } from '../../src/classics/cabo';
import { ginRummy } from '../../src/classics/gin-rummy';
import { goFish } from '../../src/classics/go-fish';

// Asking tells that you hold some card of that rank, and no book, which no call can declare.
const asking = ['ask'];

describe.each([
  { game: ginRummy, ending: 'target-reached' },
  { game: goFish(2), ending: 'all-books', allowTells: asking },
  { game: goFish(5), ending: 'all-books', allowTells: asking },
  { game: cabo(2), ending: 'limit-reached' },
  { game: cabo(4), ending: 'limit-reached' },
])('$game.name', ({ game, ending, allowTells = [] }) => {
  test('keeps the laws', () => {
    const { unreached } = checkGame(game, { strict: true, allowTells });
    // Random players seldom knock, so Gin's own tests do.
    expect(unreached.actions.filter((type) => type !== 'knock')).toEqual([]);
  });

  test('comes to its real end under the rules of thumb, which beat random players', () => {
    let wins = 0;
    for (let seed = 0; seed < 5; seed++) {
      const { state } = playMatch(game, { bots: heuristicBot(game), seed });
      expect(game.outcome(state).reason).toBe(ending);
    }
    const bots = Object.fromEntries(game.players.map((player) => [player, randomBot(game)]));
    for (let seed = 0; seed < 200; seed++) {
      const { state } = playMatch(game, { bots: { ...bots, ann: heuristicBot(game) }, seed });
      if (game.outcome(state).winners.includes('ann')) wins++;
    }
    expect(wins).toBeGreaterThan(200 / game.players.length);
  });
});
