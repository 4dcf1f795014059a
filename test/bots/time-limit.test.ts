import { afterEach, expect, it, vi } from 'vitest';
import { createRandom } from '../../src';
import { searchBot } from '../../src/bots';
import { offering, opening } from '../text/positions';

const game = offering({ left: {}, right: {} }, [{ type: 'left' }, { type: 'right' }]);
const view = opening(game);

afterEach(() => vi.unstubAllGlobals());

/** How many games a search plays, by a clock that is a function of the games so far. */
function gamesBy(clock, options) {
  let games = 0;
  vi.stubGlobal(
    'Date',
    class extends Date {
      static now = () => clock(games);
    },
  );
  const utility = () => games++ % 2;
  const move = searchBot(game, { ...options, utility })(view, createRandom(1));
  expect(view.legalMoves).toContainEqual(move);
  return games;
}

it.each([
  [{ milliseconds: 0.001 }, 1],
  [{ milliseconds: 5 }, 500],
  [{ milliseconds: 60_000 }, 10_000],
  [{ milliseconds: 200, iterations: 30 }, 30],
])('ends where the clock stands still: %o', (options, games) => {
  expect(gamesBy(() => 0, options)).toBe(games);
});

it('ends where the clock ticks once, and then stands still', () => {
  expect(gamesBy((games) => Math.min(games, 1), { milliseconds: 5 })).toBe(100_001);
});

it.each([1, 16, 100])('uses all its time where the clock moves %i ms at once', (tick) => {
  // At 30 games a millisecond, the first tick from 400 ms on comes after 12,000 games.
  const clock = (games) => Math.floor(games / 30 / tick) * tick;
  expect(gamesBy(clock, { milliseconds: 400 })).toBe(12_000);
});
