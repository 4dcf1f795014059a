import { describe, expect, it } from 'vitest';
import { crisisIn4D, loadMatch, RulesError, saveMatch, startMatch } from '../../src';
import { playMatch } from '../../src/bots';
import { parseMove } from '../../src/text';
import { errorOf } from '../support/helpers';
import { offering, opening, unprintable } from '../text/positions';

const hostile = 'a\u001b[2J\u202e\u2066\u0085\ud800\n😀'.repeat(200);
const numbers = (length, at) => Array.from({ length }, (_, place) => at(place));

function expectTidy({ message }) {
  expect(message.length).toBeLessThan(500);
  expect(message).not.toMatch(unprintable);
}

/** The game's refusal of an action, and each error that passes it on. */
function reportsOf(game, action) {
  const state = game.setup({ seed: 1 });
  const save = JSON.parse(saveMatch(game, startMatch(game, { seed: 1 })));
  return [
    game.whyIllegal(state, action),
    game.whyIllegal(opening(game), action),
    errorOf(() => game.reducer(state, action)),
    errorOf(() => loadMatch(game, JSON.stringify({ ...save, actions: [action] }))),
    errorOf(() => playMatch(game, { bots: () => action, seed: 1 })),
  ];
}

it.each([
  [[1, 2, 3], 'one of 1, 2, 3'],
  [numbers(10_000, (n) => n + 1), 'a number from 1 to 10000, in steps of 1'],
  [numbers(500, (n) => 5000 - 10 * n), 'a number from 10 to 5000, in steps of 10'],
  [numbers(100, (n) => n * n), 'one of 100 numbers from 0 to 9801, such as 0, 1, 4, 9, 16'],
  [numbers(100, (n) => `n${n}`), 'one of 100 values, such as n0, n1, n2, n3, n4'],
])('sums up a long list of choices, and keeps it whole in the details (%#)', (to, words) => {
  const game = offering({ raise: { to } }, [{ type: 'raise', to: to[0] }]);
  const reports = reportsOf(game, { type: 'raise', player: 'ann', to: -1 });
  for (const { message } of reports) expect(message).toContain(`must be ${words}; found -1`);
  expect(reports[0].details.allowed).toEqual(to);
});

describe('a message is one short, printable line', () => {
  const [go, stay] = ['go', 'stay'].map((type) => ({ type, player: 'ann' }));

  it("with an author's words, which the details keep", () => {
    const explanation = `First\nof all ${hostile} at last`;
    const game = offering({ go: {}, stay: {} }, [go], { explainRefusal: () => explanation });
    const reports = reportsOf(game, stay);
    reports.forEach(expectTidy);
    for (const { message } of reports) expect(message).toMatch(/First of all .*….* at last$/);
    expect(reports[0].details.explanation).toBe(explanation);
  });

  it("with a definition's names", () => {
    const name = hostile.slice(0, 60);
    const game = offering({ go: { to: [hostile, `${hostile}!`] } }, [{ ...go, to: hostile }], {
      players: ['ann', name],
    });
    for (const change of [{ to: 'x' }, { to: `${hostile}!` }, { player: name }, { player: 'x' }]) {
      reportsOf(game, { ...go, to: hostile, ...change }).forEach(expectTidy);
    }
    expectTidy(errorOf(() => parseMove(game, opening(game), 'what')));
  });

  it("with a caller's values", () => {
    reportsOf(crisisIn4D, { type: 'play', player: 'jack', card: hostile }).forEach(expectTidy);
    expectTidy(errorOf(() => crisisIn4D.setup({ [hostile]: 1 })));
    expectTidy(errorOf(() => loadMatch(crisisIn4D, hostile)));
  });

  it('wherever the cut falls', () => {
    const messageOf = (words) => new RulesError('illegal-move', words).message;
    expect(messageOf('x'.repeat(499))).toBe('x'.repeat(499));
    for (const words of ['x'.repeat(500), '😀'.repeat(300), `x${'😀'.repeat(300)}x`]) {
      expectTidy({ message: messageOf(words) });
    }
  });
});

describe('a save in UTF-16, read as UTF-8', () => {
  const save = saveMatch(crisisIn4D, startMatch(crisisIn4D, { seed: 1 }));

  it.each(['', '\uFEFF', '\uFEFF\r\n'])('is refused by name, after %j', (start) => {
    const littleEndian = Buffer.from(start + save, 'utf16le');
    for (const bytes of [littleEndian, Buffer.from(littleEndian).swap16()]) {
      expect(errorOf(() => loadMatch(crisisIn4D, bytes.toString('utf8')))).toMatchObject({
        code: 'invalid-save',
        message: expect.stringMatching(/UTF-16.*save the file as UTF-8/),
        details: { problem: 'not-json', encoding: 'UTF-16' },
      });
    }
  });

  it('is not blamed for other damage', () => {
    for (const text of [`${save}\0\0\0`, '\0'.repeat(50), save.slice(0, 50)]) {
      expect(errorOf(() => loadMatch(crisisIn4D, text)).message).toContain('is not JSON');
    }
  });
});
