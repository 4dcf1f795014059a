import { describe, expect, test } from 'vitest';
import { advanceMatch, loadMatch, matchResult, saveMatch, startMatch } from '../../src';
import { defineGame, presentationOf } from '../../src/define';

/** A game of one draw, which scores `worth`, or twice that under `doubles`. */
const gameOf = (more) =>
  defineGame({
    id: 'one-draw',
    players: ['ann'],
    piles: { hole: 'nobody' },
    actions: { draw: {} },
    endings: ['drawn'],
    deal(table) {
      table.draw(table.piles.hole);
      table.reveal(table.piles.hole, 'ann');
    },
    activePlayers: () => ['ann'],
    moves: () => [{ type: 'draw' }],
    apply({ end, rules: { worth = 1, doubles = more.version === undefined } }) {
      end({ reason: 'drawn', winners: [], scores: { ann: doubles ? 2 * worth : worth } });
    },
    ...more,
  });

const first = gameOf({});
const second = gameOf({
  version: 2,
  rules: { worth: 5 },
  pastRules: { 1: { worth: 1, doubles: true } },
});
const third = gameOf({
  version: 3,
  rules: { worth: 9 },
  pastRules: { 2: { worth: 5 }, 1: { worth: 1, doubles: true } },
});

const draw = { type: 'draw', player: 'ann' };
const start = (game) => startMatch(game, { seed: 1 });
const raw = (value) => JSON.parse(JSON.stringify(value));
const edited = (save, changes) => JSON.stringify({ ...JSON.parse(save), ...changes });
const scoreOf = (game, match) =>
  matchResult(game, advanceMatch(game, match, draw)).outcome.scores.ann;

describe.each([
  [1, first, 2],
  [2, second, 5],
  [3, third, 9],
])('what version %i stored', (_, game, score) => {
  const save = saveMatch(game, start(game));

  test('keeps its rules as a save, saved again, and without whenSaved', () => {
    const again = saveMatch(third, loadMatch(third, save));
    for (const text of [save, again]) {
      expect(scoreOf(third, loadMatch(third, text))).toBe(score);
      expect(scoreOf(third, loadMatch(third, edited(text, { whenSaved: undefined })))).toBe(score);
    }
  });

  test('keeps its rules and memories as a raw match and a raw state', () => {
    const match = raw(start(game));
    expect(scoreOf(third, match)).toBe(score);
    expect(third.parseState(match.state)).toMatchObject({ version: 3, memory: match.state.memory });
    expect(third.outcome(third.reducer(match.state, draw)).scores.ann).toBe(score);
  });

  test('keeps its rules in a game that wraps the definition', () => {
    const wrapped = { ...third, reducer: (state, action) => third.reducer(state, action) };
    expect(scoreOf(wrapped, loadMatch(wrapped, save))).toBe(score);
  });
});

test('a rule that a save leaves out is that of its own version', () => {
  const save = edited(saveMatch(second, start(second)), { rules: {} });
  expect(loadMatch(third, save).state.rules).toEqual({ worth: 5 });
});

test('a new game has no retired rule, and nothing offers one', () => {
  expect(third.setup().rules).toEqual({ worth: 9 });
  expect(third.defaultRules).toEqual({ worth: 9 });
  expect(Object.keys(presentationOf(third).labels.rules)).toEqual(['worth']);
  expect(() => third.setup({ rules: { wroth: 1 } })).toThrow(/^(?!.*doubles).*worth/);
});

test('a retired rule takes only the values that it had', () => {
  const save = edited(saveMatch(third, start(third)), { rules: { doubles: 7 } });
  expect(() => loadMatch(third, save)).toThrow(expect.objectContaining({ code: 'invalid-save' }));
});

test('migrate gets a state with its past rules', () => {
  const migrate = (old) => ({ ...old, rules: { worth: old.rules.worth + 1 } });
  const game = gameOf({ version: 2, rules: { worth: 5 }, pastRules: { 1: { worth: 1 } }, migrate });
  expect(game.parseState(raw(first.setup())).rules).toEqual({ worth: 2 });
});

test('a state of a version that neither pastRules nor migrate covers is refused', () => {
  const game = gameOf({ version: 3, rules: { worth: 5 }, pastRules: { 1: { worth: 1 } } });
  expect(() => game.parseState(raw(second.setup()))).toThrow('state.version');
});

test.each([
  [{ 2: {} }, 'a version before 2'],
  [{ old: {} }, 'a version before 2'],
  [{ 1: { worth: 'one' } }, 'pastRules.1.worth must be a number'],
  [{ 1: { worth: 3 } }, 'pastRules.1.worth'],
  [{ 1: { other: [] } }, 'pastRules.1.other'],
])('refuses pastRules of %j', (pastRules, message) => {
  const more = { version: 2, rules: { worth: 5 }, ruleChoices: { worth: [1, 5] }, pastRules };
  expect(() => gameOf(more)).toThrow(message);
});
