import { produce } from 'immer';
import { expect, it } from 'vitest';
import { advanceMatch, forfeitMatch, rewindMatch, startMatch } from '../../src';
import { sandbox } from '../support/definitions';
import { viaJson } from '../support/helpers';

const game = sandbox();
const move = (type, count) => ({ type, player: count % 2 === 0 ? 'ann' : 'bob' });
const passes = (length) => Array.from({ length }, (_, count) => move('pass', count));
const matches = [startMatch(game)];
for (const action of passes(1010)) matches.push(advanceMatch(game, matches.at(-1), action));

it.each([999, 1000, 1001, 1005, 1010])(
  'a match of %i actions keeps its own frozen list, whatever is played after it',
  (count) => {
    const match = matches[count];
    const branches = ['run', 'stop'].map((type) => advanceMatch(game, match, move(type, count)));
    const left = forfeitMatch(game, match, 'ann', 'resigned');
    expect(branches.map(({ actions }) => actions.slice(count))).toEqual([
      [move('run', count)],
      [move('stop', count)],
    ]);
    expect([match.actions, left.actions]).toEqual([passes(count), passes(count)]);
    expect(match.actions).toBe(match.actions);
    expect([match, match.actions, match.actions.at(-1)].every(Object.isFrozen)).toBe(true);
  },
);

it('a long match is the same as JSON, as a copy and as a draft', () => {
  const match = matches.at(-1);
  const replayed = rewindMatch(game, viaJson(match), 1010);
  expect(JSON.stringify(match)).toBe(JSON.stringify(replayed));
  expect([{ ...match }, structuredClone(match)]).toEqual([replayed, replayed]);
  const next = produce({ match }, (draft) => {
    draft.match = advanceMatch(game, draft.match, move('run', 1010));
  });
  expect(next.match.actions).toEqual([...passes(1010), move('run', 1010)]);
});
