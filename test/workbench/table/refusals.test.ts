// No notice has the library's own message.
import { readdirSync, readFileSync } from 'node:fs';
import { crisisIn4D, RulesError } from 'standard-deck-rules';
import { expect, test } from 'vitest';
import { crazyEights } from '../../../src/classics/crazy-eights';
import { hearts } from '../../../src/classics/hearts';
import { holdem } from '../../../src/classics/holdem';
import { dealRefusal, refusalSentence } from '../../../src/workbench/table/page/refusals';
import { errorOf } from '../../support/helpers';

const source = new URL('../../../src/', import.meta.url);
const read = (path) => readFileSync(new URL(path, source), 'utf8');
const codesIn = (path, type) =>
  new RegExp(`type ${type} =([^;]*);`).exec(read(path))[1].match(/[a-z][a-z-]+/g);

test.each([
  ...codesIn('input/rules-error.ts', 'ErrorCode'),
  ...codesIn('room/types.ts', 'RoomCode'),
  ...codesIn('colyseus/protocol.ts', 'HostCode'),
])('%s has a sentence of its own', (code) => {
  const sentence = refusalSentence({ code, message: 'request.revision' });
  expect(sentence).toMatch(/^[A-Z][a-z ,:]+\.$/);
  expect(sentence).not.toBe('That did not work.');
});

test.each([new TypeError('Failed to fetch'), { code: 'constructor' }, null, 'text'])(
  'anything else is put plainly: %s',
  (thrown) => expect(refusalSentence(thrown)).toBe('That did not work.'),
);

test('a refused move is worded from its details, or by its author', () => {
  const pass = { type: 'pass', player: 'king' };
  expect(refusalSentence(crisisIn4D.whyIllegal(crisisIn4D.setup({ seed: 1 }), pass))).toBe(
    'It is not your turn.',
  );
  const state = hearts.setup({ seed: 1 });
  const refusal = hearts.whyIllegal(state, { ...hearts.legalMoves(state)[0], cards: [] });
  const explained = (explanation) =>
    refusalSentence({ ...refusal, details: { ...refusal.details, explanation } });
  expect(explained(undefined)).toBe('The rules do not allow that now.');
  expect(explained('pass three cards!')).toBe('Pass three cards!');
});

test('a refused deal names the rule as the form does', () => {
  const why = (
    game,
    rule,
    value,
    error = errorOf(() => game.setup({ rules: { [rule]: value } })),
  ) => dealRefusal({ game: { name: 'It' }, houseRules: [{ rule, label: 'The rule' }] }, error);
  const refused = 'It cannot be dealt with these house rules: “The rule”';
  expect(why(crazyEights(2), 'reshuffles', -1)).toBe(
    `${refused} must be a whole number, 0 or more.`,
  );
  expect(why(holdem(2), 'bigBlind', 0)).toMatch(`${refused} must be a whole number from 1 to`);
  expect(why(crisisIn4D, 'daysPass', 'often')).toBe(`${refused} needs another value.`);
  for (const fault of [
    new TypeError('x is undefined'),
    new RulesError('invalid-definition', 'x'),
  ]) {
    expect(why(hearts, 'limit', 1, fault)).toBe('It was not dealt, because the game has an error.');
  }
});

test('only the fault panel and the wording of refusals read a message', () => {
  const page = 'workbench/table/page/';
  const readers = readdirSync(new URL(page, source), { recursive: true })
    .filter(
      (path) => /\.tsx?$/.test(path) && /\.message\b|\b(full)?messageOf\b/i.test(read(page + path)),
    )
    .map((path) => path.replaceAll('\\', '/'));
  expect(readers.sort()).toEqual(['faults/fault.ts', 'faults/report.ts', 'refusals.ts']);
});
