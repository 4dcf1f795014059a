import { describe, expect, it } from 'vitest';
import {
  advanceMatch,
  createRandom,
  crisisIn4D,
  loadMatch,
  matchLog,
  rewindMatch,
  RulesError,
  saveMatch,
  startMatch,
} from '../../src';
import {
  heuristicBot,
  mergeReports,
  playMatch,
  playout,
  randomBot,
  searchBot,
  simulate,
} from '../../src/bots';
import { codeOf, errorOf, viaJson } from '../support/helpers';
import { HighCard } from '../support/high-card';
import { kits } from '../support/kits';

const firstMove = (view) => view.legalMoves[0];

describe.each(kits)('$game.name', (kit) => {
  const { game } = kit;
  const [first] = game.players;
  const [rule] = kit.houseRules;

  describe('with a reducer that takes the last move, whatever is asked', () => {
    const reducer = (state, { player }) =>
      game.reducer(state, game.legalMoves(state, player).at(-1));
    const variant = { ...game, reducer };
    const match = playMatch(variant, { bots: firstMove, seed: 4 });
    const states = [game.setup({ seed: 4 })];
    while (!game.outcome(states.at(-1))) {
      states.push(reducer(states.at(-1), game.legalMoves(states.at(-1))[0]));
    }

    it('is played, rewound, saved and loaded through that reducer', () => {
      expect(match.state).not.toEqual(playMatch(game, { bots: firstMove, seed: 4 }).state);
      expect(match.state).toEqual(states.at(-1));
      expect(rewindMatch(variant, match, 2).state).toEqual(states[2]);
      expect(loadMatch(variant, saveMatch(variant, match))).toEqual(match);
      expect(saveMatch(variant, viaJson(match))).toBe(saveMatch(variant, match));
      expect(playout(variant, states[0], Math.random)).toEqual(game.outcome(states.at(-1)));
    });

    it("does not trust the other's match", () => {
      expect(codeOf(() => saveMatch(game, match))).toBe('invalid-state');
    });
  });

  it('is played the same when wrapped for logging, and calls the wrappers', () => {
    const called = new Set();
    const logged = { ...game };
    for (const [name, member] of Object.entries(game)) {
      if (typeof member === 'function')
        logged[name] = (...args) => (called.add(name), member(...args));
    }
    const run = (each) => simulate(each, { bots: firstMove, count: 5, seed: 1 });
    expect(run(game)).toMatchObject(run(logged));
    const match = playMatch(logged, { bots: randomBot(logged), seed: 1 });
    expect(matchLog(logged, match, first)).toEqual(matchLog(game, match, first));
    expect([...called]).toEqual(
      expect.arrayContaining(['shuffle', 'setup', 'view', 'reducer', 'events']),
    );
    const typed = saveMatch(game, match).replace(/"(10|[2-9AJQK])[SHDC]"/g, (card) =>
      card.toLowerCase(),
    );
    expect(loadMatch(logged, typed)).toEqual(match);
  });

  it('stays on the fast path when only its name differs', () => {
    const state = game.setup({ seed: 1 });
    const [renamed, original] = [{ ...game, name: 'Ours' }, game].map((each) => {
      const random = createRandom(1);
      return [playout(each, state, random), random()];
    });
    expect(renamed).toEqual(original);
  });

  it('has bots that keep to a narrower legalMoves', () => {
    const legalMoves = (...given) => game.legalMoves(...given).slice(-1);
    const variant = { ...game, legalMoves };
    for (const bots of [randomBot, searchBot].map((make) => make(variant))) {
      playMatch(variant, { bots, seed: 2 }).actions.reduce(
        (state, action) => {
          expect([action]).toEqual(legalMoves(state, action.player));
          return game.reducer(state, action);
        },
        game.setup({ seed: 2 }),
      );
    }
  });

  it('reports an ending of its own, under its own id', () => {
    const outcome = (state) => game.outcome(state) && { winners: [first], reason: 'a-gift' };
    const variant = { ...game, id: 'ours', outcome };
    const run = (from, count) =>
      simulate(variant, { bots: firstMove, first: from, count, seed: 1 });
    expect(run(0, 3)).toMatchObject({ game: 'ours', wins: { [first]: { count: 3 } } });
    expect(Object.keys(run(0, 3).endings)).toEqual(['a-gift']);
    expect(JSON.stringify(mergeReports([run(1, 2), run(0, 1)]))).toBe(JSON.stringify(run(0, 3)));
  });

  it.each([
    ['its setup', { setup: (o) => game.setup({ ...o, rules: { [rule]: true, ...o?.rules } }) }],
    ['its list of defaults', { defaultRules: { ...game.defaultRules, [rule]: true } }],
  ])('keeps the rules in force when %s turns a house rule on', (_, change) => {
    const variant = { ...game, ...change };
    for (const rules of [undefined, { [rule]: false }, { [rule]: true }]) {
      const match = startMatch(variant, { seed: 1, rules });
      expect(match.state).toEqual(variant.setup({ seed: 1, rules }));
      expect(loadMatch(variant, saveMatch(variant, match))).toEqual(match);
      const report = simulate(variant, { bots: firstMove, count: 1, seed: 1, rules });
      expect(report.rules).toEqual(match.state.rules);
    }
  });

  it("passes on a reducer's own error, and blames a bot for its refusal", () => {
    const bug = new TypeError('mine');
    const throwing = (error) => ({
      ...game,
      reducer() {
        throw error;
      },
    });
    const save = saveMatch(game, playMatch(game, { bots: firstMove, seed: 1 }));
    expect(() => playMatch(throwing(bug), { bots: firstMove })).toThrow(bug);
    expect(() => loadMatch(throwing(bug), save)).toThrow(bug);
    const strict = throwing(new RulesError('cannot-pass', 'not here'));
    expect(errorOf(() => playMatch(strict, { bots: firstMove })).message).toMatch(
      /bot chose.*not here/,
    );
  });
});

it('searches a changed game for what wins there', () => {
  // Whoever discards first wins at once, which no heuristic of the original would try.
  const outcome = (state) => {
    const { players } = crisisIn4D.view(state, 'spectator');
    const winners = crisisIn4D.players
      .filter((name) => players[name].faceDownCount > 0)
      .slice(0, 1);
    return winners.length > 0 ? { winners, reason: 'discarded' } : crisisIn4D.outcome(state);
  };
  const variant = { ...crisisIn4D, outcome };
  const deck = crisisIn4D.shuffle(createRandom(1));
  const view = variant.view(variant.setup({ deck }), 'jack');
  expect(searchBot(variant, { iterations: 200 })(view, createRandom(1)).type).toBe('discard');
});

describe('a game written by hand', () => {
  const game = new HighCard();
  const deck = ['5H', 'KD', '2S', '9C'];
  const show = (player, card) => ({ type: 'show', player, card });

  it('has matches, logs, saves and undo', () => {
    const start = startMatch(game, { deck, rules: { lowWins: true } });
    const end = [show('high', '5H'), show('constructor', '9C')].reduce(
      (match, action) => advanceMatch(game, match, action),
      start,
    );
    expect(game.outcome(end.state)).toEqual({ winners: ['high'], reason: 'low' });
    expect(
      matchLog(game, end, 'spectator')
        .flat()
        .map(({ card }) => card),
    ).toEqual(['5H', '9C']);
    expect(loadMatch(game, saveMatch(game, end).replaceAll('9C', '9♣'))).toEqual(end);
    expect(rewindMatch(game, viaJson(end), 0)).toEqual(start);
    expect(codeOf(() => advanceMatch(game, start, show('high', '2S')))).toBe('card-not-in-hand');
  });

  it('is searched', () => {
    const view = game.view(game.setup({ deck }), 'high');
    expect(searchBot(game)(view, createRandom(1))).toEqual(show('high', 'KD'));
  });

  it('is reported with the endings reached, and its shards merge exactly', () => {
    const run = (first, count) => simulate(game, { bots: randomBot(game), seed: 1, first, count });
    const whole = run(0, 40);
    expect(Object.keys(whole.endings)).toEqual(['all-black', 'high']);
    expect(whole.wins.high.count + whole.wins.constructor.count).toBe(whole.endings.high.count);
    const shards = Array.from({ length: 40 }, (_, number) => run(number, 1));
    expect(JSON.stringify(mergeReports(shards.reverse()))).toBe(JSON.stringify(whole));
  });

  it.each([
    ['has no heuristic', () => heuristicBot(game), /no heuristic.*by hand/],
    ['lacks a member', () => startMatch({ ...game }), /game.setup must be a function/],
    ['never ends', () => play({ reducer: (state) => state }), /has not ended after/],
    ['has nobody to act', () => play({ activePlayers: () => [] }), /nobody is active/],
    ['has no move', () => play({ legalMoves: () => [] }), /high has no move/],
  ])('is told when it %s', (_, call, pattern) => {
    expect(errorOf(call)).toMatchObject({
      code: 'invalid-options',
      message: expect.stringMatching(pattern),
    });
  });
  const play = (faults) =>
    playout(Object.assign(new HighCard(), faults), game.setup(), Math.random);
});
