import { afterEach, describe, expect, it, vi } from 'vitest';
import { createRandom, crisisIn4D, games, spaceStationEscape } from '../../src';
import { analyze, searchBot } from '../../src/bots';
import { presentationOf } from '../../src/define';
import { codeOf, viaJson } from '../support/helpers';
import { HighCard } from '../support/high-card';
import { activeView, playAt, tables } from './tables';

function run(game, view, slices, options) {
  const analysis = analyze(game, view, { random: createRandom(1), ...options });
  for (const slice of slices) {
    analysis.step(slice);
    analysis.moves();
  }
  return analysis.moves();
}

const gamesIn = (moves) => moves.reduce((sum, { games }) => sum + games, 0);

describe.each(tables)('$name', (table) => {
  const { game } = table;
  const view = playAt(table, 1)
    .states.slice(0, -1)
    .map((state) => activeView(game, state))
    .findLast(({ legalMoves }) => legalMoves.length > 1);

  it.each([1, 7, 60])('names the move that searchBot takes after %i games', (iterations) => {
    const analysis = analyze(game, view, { random: createRandom(iterations) });
    analysis.step(iterations);
    expect(analysis.best()).toEqual(
      searchBot(game, { iterations })(view, createRandom(iterations)),
    );
  });

  it('has a legal best move before any game', () => {
    expect(view.legalMoves).toContainEqual(analyze(game, view, { random: createRandom(1) }).best());
  });
  const keys = (actions) => actions.map((action) => game.actionKey(action)).sort();

  it('lists every legal move, best first, the same however its games are sliced', () => {
    const moves = run(game, view, [24]);
    expect(run(game, viaJson(view), [1, 0, 16, 7])).toEqual(moves);
    expect(keys(moves.map(({ action }) => action))).toEqual(keys(view.legalMoves));
    expect(gamesIn(moves)).toBe(24);
    const values = moves.map(({ value }) => value ?? -Infinity);
    expect(values).toEqual([...values].sort((a, b) => b - a));
    for (const { games, value, interval } of moves) {
      if (games === 0) expect([value, interval]).toEqual([null, null]);
      else {
        const [least, most] =
          presentationOf(game)?.aim === 'score' ? [-Infinity, Infinity] : [0, 1];
        const rising = [least, interval[0], value, interval[1], most];
        expect(rising).toEqual([...rising].sort((a, b) => a - b));
        expect(interval[0]).toBeLessThan(interval[1]);
      }
    }
  });

  it('keeps to a narrowed list', () => {
    const legalMoves = view.legalMoves.slice(-1);
    expect(run(game, { ...view, legalMoves }, [3])).toMatchObject([
      { action: legalMoves[0], games: 3 },
    ]);
  });
});

describe('where the values are known', () => {
  // Against 2♠ or K♦, each as likely, 5♥ wins half. 9♣ wins none: with 2♠ both are black.
  const game = new HighCard();
  const view = game.view(game.setup({ deck: ['5H', '9C', '2S', 'KD'] }), 'high');
  const values = (moves) => moves.map(({ action, value }) => [action.card, value]);

  it('covers the truth about 95% of the time', () => {
    const alone = { ...view, legalMoves: view.legalMoves.slice(0, 1) };
    const covered = Array.from(
      { length: 200 },
      (_, seed) => run(game, alone, [30], { random: createRandom(seed) })[0].interval,
    ).filter(([low, high]) => low < 0.5 && 0.5 < high);
    expect(covered.length).toBeGreaterThan(180);
    expect(covered.length).toBeLessThan(200);
  });

  it('finds them, over more worlds than it keeps', () => {
    const moves = run(game, view, [2200]);
    expect(values(moves)).toEqual([
      ['5H', expect.closeTo(0.5, 1)],
      ['9C', 0],
    ]);
    expect(moves[0].games).toBeGreaterThanOrEqual(1100);
  });

  it("follows a caller's policy and utility", () => {
    const policy = ({ legalMoves }) => legalMoves.find(({ card }) => card === '2S');
    expect(values(run(game, view, [20], { policy }))).toEqual([
      ['5H', 1],
      ['9C', 0],
    ]);
    const utility = ({ winners }, player) => (winners.includes(player) ? -3 : 7);
    const moves = run(game, view, [20], { policy, utility });
    expect(values(moves)).toEqual([
      ['9C', 7],
      ['5H', -3],
    ]);
    // No game has shown that these are the utility's bounds.
    expect(moves[0].interval[1]).toBeGreaterThan(7);
    expect(moves[1].interval[0]).toBeLessThan(-3);
    expect(searchBot(game, { iterations: 20, policy, utility })(view, Math.random).card).toBe('9C');
  });
});

it('gives even a wasteful move a value in the end', () => {
  const game = spaceStationEscape;
  const moves = run(game, activeView(game, game.setup({ seed: 1 })), [800]);
  expect(moves.filter(({ games }) => games === 0)).toEqual([]);
});

it('refuses bad input', () => {
  const game = crisisIn4D;
  const state = game.setup({ seed: 1 });
  const view = game.view(state, 'jack');
  for (const bad of [
    { random: undefined },
    { utility: 1 },
    { utility: () => NaN },
    { policy: 'best' },
    { depth: 1 },
  ])
    expect(codeOf(() => run(game, view, [1], bad))).toBe('invalid-options');
  for (const bad of [-1, 0.5, undefined, Infinity])
    expect(codeOf(() => run(game, view, [bad]))).toBe('invalid-options');
  expect(codeOf(() => run(game, state, []))).toBe('invalid-state');
  expect(codeOf(() => run(game, game.view(state, 'king'), []))).toBe('not-your-turn');
  expect(codeOf(() => searchBot(new HighCard(), { policy: 'heuristic' }))).toBe('invalid-options');
  for (const bad of [
    { milliseconds: 0 },
    { milliseconds: Infinity },
    { milliseconds: '5' },
    { utility: 1 },
  ])
    expect(codeOf(() => searchBot(game, bad))).toBe('invalid-options');
});

describe.each(games)("searchBot's limits in $name", (game) => {
  const view = activeView(game, game.setup({ seed: 2 }));
  afterEach(() => vi.restoreAllMocks());

  /** How many games it simulates, on a clock that moves a millisecond with each. */
  function gamesWithin(limits) {
    let games = 0;
    vi.spyOn(Date, 'now').mockImplementation(() => 5000 + games);
    const utility = () => ++games % 2;
    expect(view.legalMoves).toContainEqual(
      searchBot(game, { ...limits, utility })(view, createRandom(1)),
    );
    return games;
  }

  it.each([
    [{ iterations: 60 }, 60],
    [{ milliseconds: 25 }, 25],
    [{ milliseconds: 25, iterations: 10 }, 10],
    [{ milliseconds: 25, iterations: 60 }, 25],
    [{ milliseconds: 1600 }, 1600],
    [{}, 1500],
  ])('%j gives %i games', (limits, games) => expect(gamesWithin(limits)).toBe(games));

  it('has a move even if the time is up before the first game', () => {
    let now = 0;
    vi.spyOn(Date, 'now').mockImplementation(() => (now += 100));
    expect(searchBot(game, { milliseconds: 1 })(view, createRandom(1))).toEqual(
      run(game, view, [])[0].action,
    );
  });

  it('reads no clock without milliseconds', () => {
    const now = vi.spyOn(Date, 'now');
    searchBot(game, { iterations: 5 })(view, Math.random);
    expect(now).not.toHaveBeenCalled();
  });
});
