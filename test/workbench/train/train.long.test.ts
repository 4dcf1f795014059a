import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { defineGame } from 'standard-deck-rules/define';
import { train } from 'standard-deck-rules/learning';
import { afterAll, expect, it } from 'vitest';
import { findSuit } from '../../learning/games';

const cli = resolve('dist/workbench/cli.js');
const cwd = mkdtempSync(join(tmpdir(), 'train '));
afterAll(() => rmSync(cwd, { recursive: true }));

const fileOf = (more) => `import { defineGame } from 'standard-deck-rules/define';
import { findSuit } from ${JSON.stringify(resolve('test/learning/games.ts'))};
export const game = defineGame({ ...findSuit, ${more} });`;
writeFileSync(join(cwd, 'game.ts'), fileOf(''));
writeFileSync(join(cwd, 'faulty.ts'), fileOf('apply() { throw new Error("oh no"); }'));

const run = (line) =>
  new Promise((done) =>
    execFile(process.execPath, [cli, 'train', ...line.split(' ')], { cwd }, (error, out, err) =>
      done({ status: error?.code ?? 0, out, err }),
    ),
  );
const read = (file) => readFileSync(join(cwd, file), 'utf8');

it('learns on three threads the model that train learns on one, and goes on from it', async () => {
  const first = await run('game.ts --games 300 --seed 1 --rule wanted=hearts --threads 3 --json');
  const options = { games: 300, seed: '1', rules: { wanted: 'hearts' } };
  const model = await train(defineGame(findSuit), options);
  expect(JSON.parse(read('find-suit.model.json'))).toEqual(model);
  expect(JSON.parse(first.out).result).toEqual(model.result);

  const second = await run('game.ts --games 20');
  expect(second.err).toContain('Going on from find-suit.model.json');
  expect(JSON.parse(read('find-suit.model.json'))).toMatchObject({
    games: 320,
    rules: options.rules,
  });
});

it.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('keeps what it has on %s', async (signal) => {
  const out = `cut/${signal}.json`;
  const child = spawn(process.execPath, [cli, 'train', 'game.ts', '--out', out], {
    cwd,
  });
  for await (const chunk of child.stderr.iterator({ destroyOnReturn: false }))
    if (/[1-9]\d* games/.test(chunk)) break;
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(JSON.parse(read(out)).games).toBeGreaterThan(0);
});

it('keeps both of two trainings at once', async () => {
  const slow = spawn(process.execPath, [cli, 'train', 'game.ts', '--out', 'both.model.json'], {
    cwd,
  });
  for await (const chunk of slow.stderr.iterator({ destroyOnReturn: false }))
    if (/[1-9]\d* games/.test(chunk)) break;
  await run('game.ts --games 20 --seed quick --threads 1 --out both.model.json');
  slow.kill('SIGINT');
  const [said] = await Promise.all([text(slow.stdout), once(slow, 'exit')]);
  expect(said).toContain('Wrote both-2.model.json');
  expect(JSON.parse(read('both.model.json')).seed).toBe('quick');
  expect(JSON.parse(read('both-2.model.json')).games).toBeGreaterThan(0);
});

it('leaves a file that is no model as it is', async () => {
  const before = read('game.ts');
  const { status, err } = await run('game.ts --out game.ts');
  expect([status, read('game.ts')]).toEqual([2, before]);
  expect(err).toContain('not a model');
});

it.each([
  ['escape', 2, '--bots hard'],
  ['game.ts --seconds 0', 2, '1 or more'],
  ['game.ts --out . --fresh', 2, 'not a file'],
  ['faulty.ts --out never.json', 1, 'faulty.ts:3'],
])('refuses %s', async (line, status, words) => {
  expect(await run(line)).toMatchObject({ status, err: expect.stringContaining(words) });
});
