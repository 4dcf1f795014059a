import { readdirSync, readFileSync } from 'node:fs';
import { presentationOf } from 'standard-deck-rules/define';
import { expect, test } from 'vitest';
import { exampleGames } from '../../docs/examples/games';

const folder = 'docs/examples/games';
const files = readdirSync(folder).filter((file) => file !== 'index.ts');

test('the index has one game for each file', () => {
  expect(new Set(exampleGames.map(({ id }) => id)).size).toBe(files.length);
});

test.each(files)('%s has at most 300 lines, and imports only public entries', (file) => {
  const source = readFileSync(`${folder}/${file}`, 'utf8');
  expect(source.trimEnd().split('\n').length).toBeLessThanOrEqual(300);
  for (const [, name] of source.matchAll(/ from '(.*)';/g)) {
    expect(name).toMatch(/^standard-deck-rules(\/define)?$/);
  }
});

test.each(exampleGames)('$id has a goal and short rules', (game) => {
  const { goal, shortRules } = presentationOf(game);
  expect(goal).toMatch(/\.$/);
  expect(shortRules).not.toEqual([]);
});
