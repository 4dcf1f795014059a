import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, gameFile, importing, root, shell, steps, throwing } from './project';

const maker = `${importing}
export const half = (cards) => cards.slice(2);
export const make = (count) => ${steps('', "['ann', 'ben', 'cat'].slice(0, count)")};`;
const several = `${importing}\nexport const one = ${steps()}, other = ${steps()};`;
const common = `const { defineGame } = require('standard-deck-rules/define');
require('node:fs').statSync(__dirname + '/g.cjs');\nexports.game = ${steps()};`;

// prettier-ignore
test.each([
  ['g.cjs', { 'g.cjs': common }],
  ['g.mjs', { 'g.mjs': `\uFEFF${gameFile("console.log('noise');").replaceAll('\n', '\r\n')}` }],
  ['g.ts', { 'g.ts': "export { game as default } from './in/it.js';", 'in/it.ts': gameFile('const _: number = 1;') }],
  ['g.ts --export other', { 'g.ts': several }],
  ['g.ts --players 3', { 'g.ts': maker }],
])('%s is loaded, case %#', async (args, files) => {
  const { status, out } = await shell(folderWith(files), `rules check ${args} --games 1 --json`);
  expect([status, JSON.parse(out).endings]).toEqual([0, { done: 1 }]);
});

// prettier-ignore
test.each([
  ['g.ts', several, '--export one or other'],
  ['g.ts --export othr', several, 'Did you mean other?'],
  ['g.ts', 'export const n = 1;', 'exports no game'],
  ['g.ts', maker, '--players 4'],
  ['g.ts --players 9', maker, 'makes a game for 3'],
  ['g.ts', Buffer.from('\uFEFFlet a;', 'utf16le'), 'UTF-16'],
  ['./g', '', 'Did you mean g.ts?'],
  ['g', '', 'Did you mean g.ts?'],
  ['gg.ts', '', 'There is no file'],
  ['.', '', 'is a folder'],
])('%s is explained, case %#', async (args, content, message) => {
  const { status, out, err } = await shell(folderWith({ 'g.ts': content }), `rules check ${args}`);
  expect(err).toContain(message);
  expect([status, out]).toEqual([2, '']);
});

// prettier-ignore
test.each([
  ['check', '\nconst = 1;', /g\.ts:2:6[^]*const = 1;/],
  ['check', "\ntry { null.x; } catch (cause) {\nthrow new Error('outer', { cause }); }", /outer\nCaused by: TypeError.*\n +at g\.ts:2:/],
  ['check', "\nimport { defne } from 'standard-deck-rules/define';\ndefne();", /"defne"\s+g\.ts:2:/],
  ['check', gameFile().replace("['done', 'never']", '[]'), /endings.*\n +at g\.ts:2:/],
  ['check', "throw 'oops';", /g\.ts threw 'oops'/],
  ['check', gameFile().replace("[{ type: 'step' }]", '[]'), /at g\.ts:7:3\n +moves:/],
  ['check', gameFile('table.draw(7);'), /table\.draw needs.*\n +at g\.ts:10:\d+\n +table\.draw\(7\);/],
  ['train --games 5 --threads 1', gameFile(throwing), /Error: oops\n +at g\.ts:10:\d+\n +if \(table/],
])('%s shows a fault by its own line, case %#', async (command, content, shown) => {
  const { status, out, err } = await shell(folderWith({ 'g.ts': content }), `rules ${command} g.ts`);
  expect(out + err).toMatch(shown);
  expect(out + err).not.toMatch(/at .*(dist\/|node:)/);
  expect(status).toBe(1);
});

test('a game survives a rule that throws, and goes on by the printed command', async () => {
  const folder = folderWith({ 'g.ts': gameFile(throwing) });
  const { status, err } = await shell(folder, 'rules play g.ts', 'step\n');
  expect([status, err]).toEqual([1, expect.stringMatching(/oops\n +at g\.ts:10:/)]);
  expect(err).not.toContain('npx');
  writeFileSync(join(folder, 'g.ts'), gameFile());
  const { out } = await shell(folder, err.trim().split('\n').at(-1), 'step\n');
  expect(out).toContain('Nobody wins.');
});

test('the bots play a model file', async () => {
  const line = 'rules train g.ts --games 5 --threads 1 && rules play g.ts --bots steps.model.json';
  const { out } = await shell(folderWith({ 'g.ts': gameFile() }), line, 'step\nsave\nstep\n');
  expect(out).toMatch(/play the model[^]*--bots ".*steps\.model\.json"[^]*Nobody wins\./);
});

test('an installed command says how to get esbuild, and uses npx only in its project', async () => {
  const folder = folderWith({ 'g.ts': gameFile() });
  const modules = join(folder, 'node_modules');
  for (const part of ['dist', 'package.json']) {
    cpSync(join(root, part), join(modules, 'standard-deck-rules', part), { recursive: true });
  }
  for (const name of ['immer', 'valibot']) {
    symlinkSync(join(root, 'node_modules', name), join(modules, name));
  }
  const bin = join(modules, '.bin/standard-deck-rules');
  mkdirSync(join(modules, '.bin'));
  symlinkSync('../standard-deck-rules/dist/workbench/cli.js', bin);
  expect(await shell(folder, `node '${bin}' check g.ts`)).toMatchObject({
    status: 2,
    err: expect.stringContaining('npm install --save-dev esbuild'),
  });
  const saving = async (cwd) => (await shell(cwd, `node '${bin}' play crisis`, 'save\n')).out;
  expect(await saving(folder)).toContain('npx standard-deck-rules play --resume');
  expect(await saving(folderWith())).toContain(`node "${bin}" play --resume`);
});

test('a closed pipe is quiet, and keeps the exit status', async () => {
  const line = '{ rules check g.ts; echo $? >&2; } | true';
  expect((await shell(folderWith({ 'g.ts': gameFile(throwing) }), line)).err).toBe('1\n');
});
