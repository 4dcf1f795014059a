import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { defineGame, pilesOf } from '../../src/define';
import { peek } from '../fixtures/memory/peek';
import { cards } from '../support/helpers';
import { knowledge, placesOf } from './worked';

const game = defineGame(peek);
const read = (kind) =>
  JSON.parse(
    readFileSync(new URL(`../fixtures/memory/peek.${kind}.json`, import.meta.url), 'utf8'),
  );
const stackWith = (top) => ['KC', ...Array(46).fill(null), top];

it("reads each viewer's memory from a stored state", () => {
  const [ann, bob, spectator] = ['ann', 'bob', 'spectator'].map((viewer) =>
    knowledge(game, read('state'), viewer),
  );
  expect([ann, bob, spectator].map(({ stack }) => stack.cards)).toEqual(
    ['5S', null, null].map(stackWith),
  );
  expect([ann, bob, spectator].map(({ closed }) => closed.cards)).toEqual([['AS'], [null], [null]]);
  expect(ann.bob).toMatchObject({ certain: ['3S'], possible: cards('3S 4S QC') });
  expect(spectator.bob).toMatchObject({ certain: ['3S'], possible: cards('AS 3S 4S 5S QC') });
});

it('reads the same from the memory of a view', () => {
  const view = { totals: { ann: 0, bob: 0 }, roundsPlayed: 0, ...read('view') };
  expect(pilesOf(game, view)).toEqual(pilesOf(game, game.view(read('state'), 'ann')));
});

it('plays on with what was remembered', () => {
  const state = game.reducer(read('state'), { type: 'draw', player: 'ann' });
  expect(placesOf('5S', knowledge(game, state, 'ann'))).toEqual(['bob-kept']);
});
