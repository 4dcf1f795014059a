// An author's folder, with a small game in two files.
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { startTable } from './command';

const game = `import { RulesError } from 'standard-deck-rules';
import { defineGame } from 'standard-deck-rules/define';
import { name } from './parts/name';

export const game = defineGame({
  id: 'count-up',
  name,
  players: ['ann', 'bob'],
  rules: { target: 30, doubled: false },
  playerPiles: { kept: 'owner' },
  piles: { laid: 'everyone' },
  actions: { lay: {}, wait: {} },
  endings: ['reached'],
  deal(table) {
    table.draw(table.players.ann.kept);
    // deal
  },
  activePlayers: (table) => [table.piles.laid.length % 2 === 0 ? 'ann' : 'bob'],
  moves: () => [{ type: 'lay' }, { type: 'wait' }],
  apply(table, action) {
    // apply
    table.draw(table.piles.laid);
    if (table.piles.laid.length >= table.rules.target)
      table.end({ reason: 'reached', winners: [action.player] });
  },
  describeAction: (_, action) => (action.type === 'lay' ? 'Lay' : 'Wait'),
  rateMove(table, action) {
    // rate
    return action.type === 'lay' ? 1 : 0;
  },
  facts(table) {
    // facts
    return { Laid: table.piles.laid.length };
  },
});
`;

/** The place of a piece of the game's text, as an error should give it. */
export const placeOf = (text) =>
  `game.ts:${game.split('\n').findIndex((line) => line.includes(text)) + 1}:`;

/** Writes the folder, which lasts as long as the test. */
export function newProject() {
  const folder = mkdtempSync(join(tmpdir(), 'my game '));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  /** Saves as many editors do: by writing another file, and renaming it. */
  function save(name, text) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}~`, text);
    renameSync(`${path}~`, path);
  }
  save('game.ts', game);
  save('parts/name.ts', `export const name = 'Count Up';`);
  return {
    folder,
    save,
    restore: () => save('game.ts', game),
    edit(from, to) {
      const text = readFileSync(join(folder, 'game.ts'), 'utf8');
      expect(text).toContain(from);
      save('game.ts', text.replace(from, to));
    },
    async serve(...args) {
      const table = await startTable(args, folder);
      onTestFinished(async () => void (await table.stop()));
      return table;
    },
  };
}
