import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cli, startTable } from '../table/command';
import { newProject } from '../table/project';

async function serve({ folder }, ...args) {
  const host = await startTable(args, folder, 'serve');
  onTestFinished(async () => void (await host.stop()));
  return host;
}

const statusOf = (url, headers) =>
  new Promise((resolve, reject) => {
    get(url, { headers }, (response) => resolve(response.resume().statusCode)).on('error', reject);
  });

test('it listens on loopback, and tells visitors nothing of the author’s files', async () => {
  const project = newProject();
  const { url, stop } = await serve(project, join(project.folder, 'game.ts'));
  const { hostname, port } = new URL(url);
  expect(hostname).toBe('127.0.0.1');
  expect(await statusOf(url, { host: 'cards.example' })).toBe(403);
  const [sitting, code] = await Promise.all(
    ['sitting.json', 'game.js'].map(async (path) => (await fetch(url + path)).text()),
  );
  expect(code).toContain('Count Up');
  expect(sitting + code).not.toMatch(/my game|parts\/name|sourceMappingURL/);
  expect((await fetch(`${url}fault`, { method: 'POST', body: '{}' })).status).toBe(404);

  const second = await serve(project, 'spades', '--port', port);
  expect(await second.ended).toBe(2);
  expect(second.printed()).toContain(`Port ${port} is busy`);
  expect(await stop()).toBe(0);
});

test('with --origin it answers under that name, and gives it for links', async () => {
  const { url } = await serve(newProject(), 'spades', '--origin', 'https://Cards.example/');
  expect(await statusOf(url, { host: 'cards.example' })).toBe(200);
  expect((await (await fetch(`${url}sitting.json`)).json()).origin).toBe('https://cards.example');
});

test.for([
  [['--rule', 'target=3'], '--rule needs a game'],
  [['--origin', 'cards.example'], 'like https://cards.example.com'],
  [['--address', ''], 'like 127.0.0.1'],
  [['--folder', 'game.ts'], 'Give another --folder'],
  [['--peer', 'http://127.0.0.1:1'], '--peer needs --redis'],
])('serve %j is bad usage', async ([args, cause]) => {
  const { ended, printed } = await serve(newProject(), ...args);
  expect(printed()).toContain(cause);
  expect(await ended).toBe(2);
});

test('without Colyseus, it says what to install', () => {
  const { folder } = newProject();
  const root = join(dirname(cli), '../..');
  for (const part of ['dist', 'package.json'])
    cpSync(join(root, part), join(folder, part), { recursive: true });
  mkdirSync(join(folder, 'node_modules'));
  for (const name of ['immer', 'valibot'])
    symlinkSync(join(root, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
  const { status, stderr } = spawnSync(
    process.execPath,
    ['dist/workbench/cli.js', 'serve', 'spades', '--port', '0'],
    { cwd: folder, encoding: 'utf8', timeout: 30_000 },
  );
  expect(stderr).toContain('npm install @colyseus/core@0.18 @colyseus/ws-transport@0.18');
  expect(status).toBe(2);
});
