import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const root = fileURLToPath(new URL('../../..', import.meta.url));
export const cli = join(root, 'dist/workbench/cli.js');

/** A folder outside any project, with an awkward name, that holds these files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(realpathSync(tmpdir()), 'my games (#1, 100%) '));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs a line of shell, in which `rules` is the command. */
export function shell(cwd, line, input = '') {
  return new Promise((done) => {
    const script = `rules() { node "${cli}" "$@"; }; ${line}`;
    const child = execFile('sh', ['-c', script], { cwd }, (error, out, err) =>
      done({ status: error?.code ?? 0, out, err }),
    );
    child.stdin.end(input);
  });
}

export const importing = "import { defineGame } from 'standard-deck-rules/define';";

/** A game of three steps, in which `step` is line 10 of a file that has one line before it. */
export const steps = (step = '', players = "['ann', 'ben']") => `defineGame({
  id: 'steps', players: ${players}, data: { count: 0 },
  actions: { step: {}, leap: {} }, endings: ['done', 'never'],
  deal(table) { table.draw(table.players.ann.hand); },
  activePlayers: ({ data }) => [data.count % 2 ? 'ben' : 'ann'],
  moves: () => [{ type: 'step' }],
  apply(table) {
    table.data.count++;
    ${step}
    if (table.data.count === 3) table.end({ reason: 'done', winners: [] });
  },
})`;

export const gameFile = (step) => `${importing}\nexport const game = ${steps(step)};`;
export const throwing = "if (table.data.count === 2) throw new Error('oops');";
