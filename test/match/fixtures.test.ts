import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { getGame, loadMatch } from '../../src';

const folder = new URL('../fixtures/', import.meta.url);
const names = readdirSync(folder, { recursive: true })
  .filter((file) => file.endsWith('.save.json'))
  .map((file) => file.replace('.save.json', ''));

it('has its six fixtures of format 1', () => {
  expect(names.filter((name) => name.startsWith('format-1'))).toHaveLength(6);
});

describe.each(names)('%s', (name) => {
  const read = (kind) => readFileSync(new URL(`${name}.${kind}.json`, folder), 'utf8');
  const game = getGame(JSON.parse(read('save')).game);
  const expected = JSON.parse(read('expected'));
  const viewsOf = (state) =>
    Object.fromEntries(game.players.map((player) => [player, game.view(state, player)]));

  // Later releases may add fields to a view, so these match what is listed and allow more.
  it.each([
    ['the save', () => loadMatch(game, read('save')).state],
    ['the parsed state', () => game.parseState(JSON.parse(read('state')))],
    ['the raw state', () => JSON.parse(read('state'))],
  ])('opens %s and plays on to the same end', (_, open) => {
    expect(viewsOf(open())).toMatchObject(expected.views);
    expect(game.legalMoves(open())).toEqual(expected.legalMoves);
    expect(viewsOf(expected.rest.reduce(game.reducer, open()))).toMatchObject(expected.finalViews);
  });
});
