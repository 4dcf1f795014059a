// A save, loaded after its author has changed the game.
import { expect, it } from 'vitest';
import {
  advanceMatch,
  forfeitMatch,
  loadMatch,
  matchResult,
  saveMatch,
  startMatch,
} from '../../src';
import { playMatch, randomBot } from '../../src/bots';
import { inOrder, sandbox } from '../support/definitions';
import { errorOf } from '../support/helpers';
import { HighCard } from '../support/high-card';

const stop = { type: 'stop', player: 'ann' };
const pass = { type: 'pass', player: 'ann' };
const endsWith = (outcomeOf, changes) =>
  sandbox(undefined, {
    rules: { stopperWins: true },
    apply(table, action) {
      table.data.turn++;
      const outcome = outcomeOf(table, action);
      if (outcome) table.end({ reason: 'stopped', ...outcome });
    },
    ...changes,
  });
const byRule = ({ rules }, { type }) =>
  type === 'stop' && { winners: [rules.stopperWins ? 'ann' : 'bob'], scores: { ann: 1, bob: 0 } };
const first = endsWith(byRule);
const saveAfter = (action) =>
  saveMatch(first, advanceMatch(first, startMatch(first, { deck: inOrder }), action));

it('has every rule, the version and the result', () => {
  const outcome = { winners: ['ann'], reason: 'stopped', scores: { ann: 1, bob: 0 } };
  expect(JSON.parse(saveAfter(stop))).toMatchObject({
    version: 2,
    rules: { stopperWins: true },
    whenSaved: { gameVersion: 1, actionCount: 1, result: { winners: ['ann'], outcome } },
  });
});

it('keeps its winner when a default changes', () => {
  const later = endsWith(byRule, { rules: { stopperWins: false, added: 3 }, version: 2 });
  expect(matchResult(later, loadMatch(later, saveAfter(stop))).winners).toEqual(['ann']);
});

it.each([
  ['another winner', stop, () => ({ winners: ['bob'] }), /won by ann .* won by bob/],
  ['other scores', stop, () => ({ winners: ['ann'], scores: { ann: 2, bob: 0 } }), /"ann":2/],
  ['no end', stop, () => undefined, /replays as unfinished/],
  ['an early end', pass, () => ({ winners: [] }), /saved as unfinished/],
])('is refused if it replays to %s', (_, action, outcomeOf, words) => {
  const error = errorOf(() => loadMatch(endsWith(outcomeOf, { version: 4 }), saveAfter(action)));
  expect(error).toMatchObject({
    code: 'invalid-save',
    details: { problem: 'other-result', savedVersion: 1, gameVersion: 4 },
  });
  expect(error.message).toMatch(words);
  expect(error.message).toMatch(/version 1 .* version 4/);
});

it('names the versions when a saved move is no longer legal', () => {
  const later = endsWith(byRule, { moves: () => [{ type: 'pass' }], version: 2 });
  expect(errorOf(() => loadMatch(later, saveAfter(stop))).message).toMatch(/version 2: action 1/);
});

it('loads as the new rules have it if it has no record, whatever notes it has', () => {
  const bare = { ...JSON.parse(saveAfter(stop)), rules: {}, whenSaved: undefined, result: 'I won' };
  const later = endsWith(byRule, { rules: { stopperWins: false } });
  expect(matchResult(later, loadMatch(later, JSON.stringify(bare))).winners).toEqual(['bob']);
});

it('may be finished by hand', () => {
  const save = JSON.parse(saveAfter(pass));
  save.actions.push({ type: 'stop', player: 'bob' });
  expect(matchResult(first, loadMatch(first, JSON.stringify(save))).winners).toEqual(['ann']);
});

it('records a result by forfeit', () => {
  const text = saveMatch(first, forfeitMatch(first, startMatch(first), 'ann', 'resigned'));
  const later = endsWith(byRule, { isOut: (_, player) => player === 'bob' });
  expect(matchResult(first, loadMatch(first, text)).winners).toEqual(['bob']);
  expect(errorOf(() => loadMatch(later, text)).details.problem).toBe('other-result');
});

it('guards a game written by hand too', () => {
  const game = new HighCard();
  const text = saveMatch(game, playMatch(game, { bots: randomBot(game), seed: 1 }));
  class Changed extends HighCard {
    outcome(state) {
      const outcome = super.outcome(state);
      return outcome && { ...outcome, reason: 'another' };
    }
  }
  expect(errorOf(() => loadMatch(new Changed(), text)).details.problem).toBe('other-result');
});

it.each([7, null, {}, { gameVersion: 1, actionCount: 1, result: 'ann' }])(
  'refuses the record %j',
  (whenSaved) => {
    const text = JSON.stringify({ ...JSON.parse(saveAfter(stop)), whenSaved });
    expect(errorOf(() => loadMatch(first, text))).toMatchObject({
      code: 'invalid-save',
      message: expect.stringContaining('whenSaved'),
    });
  },
);
