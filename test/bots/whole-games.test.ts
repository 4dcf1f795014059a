import { describe, expect, it } from 'vitest';
import { createRandom, variantOf } from '../../src';
import {
  analyze,
  compareBots,
  createSimulator,
  heuristicBot,
  mergeReports,
  searchBot,
  simulate,
} from '../../src/bots';
import { defineGame } from '../../src/define';
import { viaJson } from '../support/helpers';
import { pairs, taking, takings } from '../support/rounds';

const changed = (game) => variantOf(game, { id: game.id, moves: (_, moves) => moves });

/** The value of taking 1, and of taking 3, after some actions. */
function valuesOf(game, { before = [], rules, ...options } = {}) {
  const state = before.reduce(
    (now, points) => game.reducer(now, { ...game.legalMoves(now)[0], points }),
    game.setup({ rules }),
  );
  const view = game.view(state, game.activePlayers(state)[0]);
  const analysis = analyze(game, view, { random: createRandom(1), ...options });
  analysis.step(10);
  const moves = [...analysis.moves()].sort((a, b) => a.action.points - b.action.points);
  for (const { value, interval } of moves) {
    expect(interval[0]).toBeLessThan(value + 1e-9);
    expect(interval[1]).toBeGreaterThan(value - 1e-9);
  }
  return moves.map(({ value }) => value);
}

// By the rules of thumb, everyone else takes 1.
describe.each([
  ['a game', (changes) => takings({ aim: 'score', ...changes })],
  ['a variant', (changes) => changed(takings({ aim: 'score', ...changes }))],
])('search, in %s that aims for score', (_, make) => {
  it("values a score less the rivals' mean", () => {
    expect(valuesOf(make())).toEqual([0, 2]);
    expect(valuesOf(make(), { rules: { gift: 5 } })).toEqual([0, 3 - 6]);
  });

  it('counts no partner as a rival', () => {
    expect(valuesOf(make({ teams: pairs }), { before: [3, 1] })).toEqual([0, 2]);
    expect(valuesOf(make({ teams: [pairs.flat()] }))).toEqual([1, 3]);
    expect(valuesOf(make({ players: ['ann'] }))).toEqual([1, 3]);
  });

  it('stops with the round, whichever action ends it and whatever the policy', () => {
    const game = make({ players: ['ann', 'bob'], teams: [['ann', 'bob']] });
    for (const policy of ['heuristic', 'random', taking(3)]) {
      expect(valuesOf(game, { policy })).toEqual([1, 3]);
      expect(valuesOf(game, { policy, before: [1] })).toEqual([1, 3]);
      expect(valuesOf(game, { policy, before: [3, 1] })).toEqual([4, 6]);
    }
  });

  it("plays to the game's end for a caller's utility", () => {
    expect(valuesOf(make(), { utility: ({ scores }, player) => scores[player] })).toEqual([3, 5]);
  });

  it('takes a win for 1 point where the game ends with no scores', () => {
    const apply = (table, { points }) =>
      table.end({ reason: 'done', winners: [points === 3 ? 'ann' : 'bob'] });
    const [lost, won] = valuesOf(make({ apply }));
    expect([lost, won]).toEqual([expect.closeTo(-1 / 3), 1]);
  });
});

it('plays a game that aims for a win to its end', () => {
  // Bob leads by 2 after the first round, and Ann can only draw level.
  expect(valuesOf(takings(), { before: [1, 3, 1, 1] })).toEqual([0, 1]);
});

describe('a patience that can go round for ever', () => {
  function patience(changes, width = 1) {
    const count = { actions: 0 };
    const game = defineGame({
      id: 'patience',
      players: ['ann'],
      actions: { turn: { by: 'number' }, finish: {} },
      endings: ['out'],
      deal() {},
      activePlayers: () => ['ann'],
      moves: () => [
        ...Array.from({ length: width }, (_, by) => ({ type: 'turn', by })),
        { type: 'finish' },
      ],
      apply(table, { type }) {
        count.actions++;
        if (type === 'finish') table.end({ reason: 'out', winners: ['ann'] });
      },
      rateMove: (_, { type }) => Number(type === 'turn'),
      ...changes,
    });
    return { game, count, view: game.view(game.setup({ seed: 1 }), 'ann') };
  }

  it('gets far fewer simulated actions if its rules of thumb ask what is known', () => {
    const [plain, recalling] = [() => 0, ({ known, stack }) => known(stack).certain.length].map(
      (extra) => {
        const rateMove = (table, { type }) => Number(type === 'turn') + extra(table);
        const { game, count, view } = patience({ rateMove });
        searchBot(game)(view, () => 0.5);
        return count.actions;
      },
    );
    expect(recalling).toBeLessThan(plain / 5);
  });

  it.each([{}, { utility: () => 1 }, { iterations: 10 }])(
    'throws nothing at its longest, with %o',
    (options) => {
      const { game, view } = patience({ longestGame: 30 });
      for (const each of [game, changed(game)])
        expect(view.legalMoves).toContainEqual(searchBot(each, options)(view, createRandom(1)));
    },
  );

  it('gets its way out found, in fewer actions than two of its longest games', () => {
    const { game, view, count } = patience({ longestGame: 100_000 });
    expect(searchBot(game)(view, createRandom(1)).type).toBe('finish');
    expect(count.actions).toBeLessThan(200_000);
  });

  it('gets fewer simulated actions for having many moves, and always as many', () => {
    const actionsAt = (width) => {
      const { game, view, count } = patience({}, width);
      searchBot(game)(view, createRandom(1));
      return count.actions;
    };
    expect(actionsAt(200)).toBeLessThan(actionsAt(2) / 10);
    expect(actionsAt(200)).toBe(actionsAt(200));
  });
});

it('stops early by default where the choice is clear, but not when given its games', () => {
  const game = takings({ players: ['ann'] });
  const gamesWith = (options) => {
    let games = 0;
    const utility = ({ scores }) => (games++, scores.ann);
    searchBot(game, { ...options, utility })(game.view(game.setup(), 'ann'), createRandom(1));
    return games;
  };
  expect(gamesWith({})).toBeLessThan(100);
  expect(gamesWith({ iterations: 1500 })).toBe(1500);
});

it('rates a set of cards in a playout as the heuristic does, and leaves its pile alone', () => {
  const game = defineGame({
    id: 'sets',
    players: ['ann'],
    cards: ['AS', '2S', '3S'],
    actions: { show: { cards: 'cards' } },
    endings: ['one', 'all'],
    deal: ({ draw, players }) => draw(players.ann.hand, 3),
    activePlayers: () => ['ann'],
    moves: ({ players }) => [['2S'], players.ann.hand].map((cards) => ({ type: 'show', cards })),
    apply: (table, { cards }) => table.end({ reason: cards[1] ? 'all' : 'one', winners: [] }),
    rateMove: (_, { cards }) => Number(cards[0] === 'AS'),
  });
  const view = game.view(game.setup({ deck: ['3S', '2S', 'AS'] }), 'ann');
  const world = createSimulator(game, view, createRandom(1));
  expect(heuristicBot(game)(view, createRandom(1)).cards).toHaveLength(3);
  expect(world.playOut(createRandom(1), 'heuristic').reason).toBe('all');
  expect(world.view('ann').hand).toEqual(view.hand);
});

describe('compareBots', () => {
  const options = { bots: [taking(3), taking(1)], opponents: taking(1), count: 5, seed: 1 };

  it('seats a bot in a whole team', () => {
    const game = takings({ teams: pairs, aim: 'score' });
    // In each of three rounds, each partner takes 3 and is given 10, and each rival 1 and 20.
    const { values, gain } = compareBots(game, { ...options, rules: { gift: 10 } });
    expect([values, gain.mean]).toEqual([[3 * (13 - 21), 0], -24]);
    expect(gain.interval[0]).toBeLessThan(-24);
    expect(gain.interval[1]).toBeGreaterThan(-24);
  });

  it('seats it alone in a game without teams', () => {
    const game = takings({ aim: 'score' });
    expect(compareBots(game, { ...options, rules: { gift: 10 } }).values).toEqual([
      3 * (3 - 11),
      0,
    ]);
  });
});

it('reports on teams and long games, and merges the reports', () => {
  const game = takings({ teams: pairs, longestGame: 20_000 });
  const bots = { ann: taking(3), bob: taking(1), cyd: taking(1), dee: taking(1) };
  const run = (first, count) =>
    simulate(game, { bots, seed: 1, first, count, rules: { rounds: 2600 } });
  const whole = run(0, 2);
  expect(game.players.map((player) => whole.wins[player].count)).toEqual([2, 0, 2, 0]);
  expect(whole.length).toMatchObject({ min: 10_400, max: 10_400 });
  expect(mergeReports(viaJson([run(1, 1), run(0, 1)]))).toEqual(whole);
}, 60_000);
