import { readFileSync } from 'node:fs';
import { presentationOf } from 'standard-deck-rules/define';
import { classics, sizedClassics } from 'standard-deck-rules/games';
import { expect, test } from 'vitest';
import { exampleGames } from '../../docs/examples/games';
import { sourcesIn } from '../../src/workbench/command/game-sources';

const sources = sourcesIn('src/classics', 'docs/examples/games');
const stemOf = ({ id }) => id.replace(/-(\d+|variant)$/, '');

test('the index has one game for each file', () => {
  expect(exampleGames.map(stemOf).sort()).toEqual([...sources.keys()].sort());
});

test('each classic that has a choice of player counts is listed with them', () => {
  const sized = classics.filter(({ id }) => /-\d+$/.test(id));
  expect(Object.keys(sizedClassics).sort()).toEqual(sized.map(stemOf).sort());
});

test.each(Object.entries(sizedClassics))('%s seats each of its counts', (name, sized) => {
  for (const count of sized.counts) {
    const game = sized.make(count);
    expect([game.id, game.players.length]).toEqual([`${name}-${count}`, count]);
    expect(game.legalMoves(game.setup({ seed: 1 }))).not.toEqual([]);
  }
});

test.each([...sources])('%s imports only the root and /define', (_, path) => {
  const source = readFileSync(path, 'utf8');
  for (const [, name] of source.matchAll(/^(?:import|}).* from '(.*)';/gm)) {
    expect(name).toMatch(/^standard-deck-rules(\/define)?$/);
  }
});

test.each(exampleGames)('$id has a goal and short rules', (game) => {
  const { goal, shortRules } = presentationOf(game);
  expect(goal).toMatch(/\.$/);
  expect(shortRules).not.toEqual([]);
});

test.each(classics)("the manual's row for $id has its players and house rules", (game) => {
  const name = stemOf(game);
  const rows = readFileSync('docs/games.md', 'utf8').split('\n');
  const [, , players, rules] = rows.find((row) => row.startsWith(`| [\`${name}\`]`)).split('|');
  const counts = sizedClassics[name]?.counts;
  const range = counts ? `${counts[0]}–${counts.at(-1)}` : `${game.players.length}`;
  expect(players.split(',')[0].trim()).toBe(range);
  const defaults = Object.entries(game.defaultRules)
    .filter(([rule]) => rule !== 'oneRound')
    .map(([rule, value]) => `\`${rule}: ${typeof value === 'string' ? `'${value}'` : value}\``);
  expect((rules.match(/`.*?`/g) ?? []).sort()).toEqual(defaults.sort());
});
