import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { newFolder } from './harness';

const cli = fileURLToPath(new URL('../../../dist/workbench/cli.js', import.meta.url));

const counting = (faultyTurn: number) => `
import { defineGame } from 'standard-deck-rules/define';
export default defineGame({
  id: 'counting',
  players: ['ann', 'bob'],
  data: { turns: 0 },
  actions: { pass: {} },
  endings: ['never'],
  deal() {},
  activePlayers: ({ data }) => [data.turns % 2 ? 'bob' : 'ann'],
  moves: () => [{ type: 'pass' }],
  apply({ data }) {
    if (data.turns++ === ${faultyTurn}) throw new Error('a slip');
  },
});`;

test.each([
  ["the person's", 2, /turns\W+2/i],
  ["a bot's", 3, /turns\W+4/i],
])(
  'a rule that throws in %s move leaves a save, which goes on once it is mended',
  (_whose, faultyTurn, table) => {
    const cwd = newFolder();
    const play = (turn, input, ...args) => {
      writeFileSync(join(cwd, 'game.ts'), counting(turn));
      const command = [cli, 'play', 'game.ts', '--bots', 'random', ...args];
      return spawnSync(process.execPath, command, { cwd, input, encoding: 'utf8' });
    };
    const { status, stderr } = play(faultyTurn, 'pass\npass\n');
    expect([status, stderr]).toEqual([1, expect.stringMatching(/a slip[^]*Saved/)]);
    const save = readdirSync(cwd).find((name) => name.startsWith('counting.rescued'));
    const mended = play(-1, '', '--resume', save);
    expect([mended.status, mended.stdout]).toEqual([0, expect.stringMatching(table)]);
  },
  60_000,
);
