import { describe, expect, it } from 'vitest';
import { createRandom, games, loadMatch, saveMatch, startMatch } from '../../src';
import { heuristicBot, mergeReports, playMatch, randomBot, simulate } from '../../src/bots';
import { codeOf, errorOf, tally, viaJson } from '../support/helpers';
import { kits } from '../support/kits';

describe.each(kits)('$game.name', (kit) => {
  const { game } = kit;
  const bots = randomBot(game);
  const [first, second] = game.players;
  const rules = { [kit.houseRules[0]]: true };
  const seated = (player, bot) => ({
    ...Object.fromEntries(game.players.map((name) => [name, bots])),
    [player]: bot,
  });

  describe('playMatch', () => {
    it('plays the deal for its seed to the end, repeatably, as a match that saves', () => {
      const match = playMatch(game, { bots, seed: 7, rules });
      expect(match.deck).toEqual(startMatch(game, { seed: 7 }).deck);
      expect(game.view(match.state, first)).toMatchObject({ rules, activePlayers: [] });
      expect(playMatch(game, { bots, seed: '7', rules })).toEqual(match);
      expect(loadMatch(game, saveMatch(game, match))).toEqual(match);
    });

    it('lets the seed drive only the bots when there is a deck', () => {
      const deck = game.shuffle(createRandom('deck'));
      const [one, two] = [1, 2].map((seed) => playMatch(game, { bots, seed, deck }));
      expect([one.deck, two.deck]).toEqual([deck, deck]);
      expect(one.actions).not.toEqual(two.actions);
    });

    it('differs every time without a seed', () => {
      expect(playMatch(game, { bots }).deck).not.toEqual(playMatch(game, { bots }).deck);
    });

    it('hands each bot its own view, and a stream that is neither the deal nor another bot', () => {
      const seen = [];
      const draws = [];
      const spy = (view, random) => {
        seen.push(view);
        draws.push(random());
        return view.legalMoves[0];
      };
      const match = playMatch(game, { bots: spy, seed: 7 });
      let state = game.setup({ seed: 7 });
      match.actions.forEach((action, at) => {
        expect(seen[at]).toEqual(game.view(state, action.player));
        state = game.reducer(state, action);
      });
      const dealing = Array.from({ length: 100 }, createRandom(7));
      expect(new Set([...draws, ...dealing]).size).toBe(draws.length + dealing.length);
    });

    it.each([
      undefined,
      {},
      { bots: 'random' },
      { bots: { [first]: bots } },
      { bots: seated('joker', bots) },
      { bots, seed: 0.5 },
      { bots, count: 1 },
    ])('refuses the options %o', (options) =>
      expect(codeOf(() => playMatch(game, options))).toBe('invalid-options'),
    );
  });

  describe('simulate', () => {
    it('counts what the matches for its seeds hold', () => {
      const bots = heuristicBot(game);
      const report = simulate(game, { bots, count: 60, first: 5, seed: 'run', rules });
      const matches = Array.from({ length: 60 }, (_, n) =>
        playMatch(game, { bots, rules, seed: `run/${n + 5}` }),
      );
      const outcomes = matches.map((match) => game.outcome(match.state));
      const countOf = (test) => outcomes.filter(test).length;
      const lengths = matches.map((match) => match.actions.length);

      expect(report).toMatchObject({ game: game.id, seed: 'run', first: 5, count: 60, rules });
      for (const player of game.players) {
        const count = countOf(({ winners }) => winners.includes(player));
        expect(report.wins[player]).toMatchObject({ count, rate: count / 60 });
      }
      expect(report.noWinner.count).toBe(countOf(({ winners }) => winners.length === 0));
      expect(Object.keys(report.endings).sort()).toEqual(kit.endings);
      for (const ending of kit.endings) {
        expect(report.endings[ending].count).toBe(countOf(({ reason }) => reason === ending));
      }
      expect(report.length).toEqual({
        mean: lengths.reduce((a, b) => a + b) / 60,
        min: Math.min(...lengths),
        max: Math.max(...lengths),
        counts: Array.from(
          { length: Math.max(...lengths) + 1 },
          (_, n) => tally(lengths).get(n) ?? 0,
        ),
      });
    });

    it('gives Wilson intervals: the rates at which the count is 1.96 deviations off', () => {
      const report = simulate(game, { bots, count: 50, seed: 1 });
      for (const { rate, interval } of [...Object.values(report.endings), report.noWinner]) {
        expect(interval[0]).toBeLessThan(interval[1]);
        for (const bound of interval) {
          expect(Math.abs(rate - bound)).toBeCloseTo(
            1.96 * Math.sqrt((bound * (1 - bound)) / 50),
            4,
          );
        }
      }
    });

    it('reports its progress', () => {
      const calls = [];
      simulate(game, {
        bots,
        count: 3,
        first: 9,
        seed: 1,
        onProgress: (...call) => calls.push(call),
      });
      expect(calls).toEqual([
        [1, 3],
        [2, 3],
        [3, 3],
      ]);
    });

    it.each([
      [
        'a card that it lacks',
        (view) => ({
          ...view.legalMoves[0],
          type: view.round ? 'commit' : 'discard',
          card: view.lacking,
          own: [view.lacking],
        }),
        'card-not-in-hand',
        /"player"/,
      ],
      [
        "another's action",
        (view) => ({ ...view.legalMoves[0], player: first }),
        'wrong-player',
        /"type"/,
      ],
      ['nothing', () => undefined, 'malformed-action', /chose nothing/],
    ])('names the game, player and action when a bot returns %s', (_, cheat, code, action) => {
      const lacking = game.shuffle(createRandom('1/17')).at(-1);
      const cheating = seated(second, (view) => cheat({ ...view, lacking }));
      const error = errorOf(() => simulate(game, { bots: cheating, count: 1, first: 17, seed: 1 }));
      expect(error.code).toBe(code);
      expect(error.message).toMatch(`game 17: the ${second}'s bot`);
      expect(error.message).toMatch(action);
    });

    it.each([
      { count: 0 },
      { count: 1.5 },
      { count: undefined },
      { first: -1 },
      { seed: undefined },
      { onProgress: 1 },
      { deck: [] },
      { rules: { x: 1 } },
    ])('refuses %j', (bad) =>
      expect(codeOf(() => simulate(game, { bots, count: 1, seed: 1, ...bad }))).toBe(
        'invalid-options',
      ),
    );
  });

  describe('mergeReports', () => {
    const shard = (first, count, options) =>
      simulate(game, { bots, seed: 1, first, count, ...options });
    const [a, b, c] = [shard(3, 10), shard(13, 1), shard(14, 29, { seed: '1' })];
    const other = games.find((each) => each !== game);

    it('gives exactly the report of one long run, in any order and through JSON', () => {
      const whole = JSON.stringify(shard(3, 40));
      for (const shards of [[a, b, c], viaJson([c, a, b]), [c, mergeReports([b, a])]]) {
        expect(JSON.stringify(mergeReports(Object.freeze(shards)))).toBe(whole);
      }
    });

    it.each([
      ['no reports', [], /list of reports/],
      ['no list', a, /list of reports/],
      ['a gap', [a, c], /gap.*13 to 13/],
      ['an overlap', [a, shard(12, 2)], /overlap.*12/],
      ['a shard twice', [a, a], /overlap/],
      ['another seed', [a, shard(13, 1, { seed: 2 })], /seed/],
      ['other rules', [a, shard(13, 1, { rules })], /rules/],
      [
        'another game',
        [a, simulate(other, { bots: randomBot(other), seed: 1, first: 13, count: 1 })],
        /game/,
      ],
      ['a damaged report', [a, { ...b, wins: null }], /reports.1.wins/],
      ['counts that do not add up', [a, { ...b, count: 2 }], /add up/],
    ])('refuses %s', (_, reports, message) => {
      expect(errorOf(() => mergeReports(reports))).toMatchObject({
        code: 'invalid-options',
        message: expect.stringMatching(message),
      });
    });
  });
});
