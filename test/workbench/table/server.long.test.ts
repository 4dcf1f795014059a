import { get } from 'node:http';
import { expect, test } from 'vitest';
import { newProject } from './project';

const statusOf = (url, path, headers = {}) =>
  new Promise((resolve, reject) => {
    get(url, { path, headers }, (response) => resolve(response.resume().statusCode)).on(
      'error',
      reject,
    );
  });

test('it serves the table on loopback, and nothing else; a busy port gets a later one', async () => {
  const project = newProject();
  const { url, stop } = await project.serve('game.ts');
  const { hostname, port } = new URL(url);
  expect(hostname).toBe('127.0.0.1');
  for (const path of ['/', '/main.js', '/define.js', '/game.js?1'])
    expect(await statusOf(url, path), path).toBe(200);
  for (const path of ['/game.ts', '/parts/name.ts', '/../cli.js', '/%2e%2e/cli.js', '//', '/%'])
    expect(await statusOf(url, path), path).toBe(404);
  expect(await statusOf(url, '/', { host: `localhost:${port}` })).toBe(200);
  expect(await statusOf(url, '/', { host: `localhost.example:${port}` })).toBe(403);
  expect(await statusOf(url, '/game.js', { origin: 'http://other.example' })).toBe(403);
  expect((await fetch(`${url}fault`, { method: 'POST', body: '{' })).status).toBe(400);

  const second = await project.serve('--port', port);
  expect(Number(new URL(second.url).port)).toBeGreaterThan(Number(port));
  expect(second.printed()).toContain(`Port ${port} is busy`);
  expect(await stop()).toBe(0);
});

test.for([
  ['missing.ts', 'missing.ts'],
  ['game.ts --rule targt=3', 'target'],
  ['--bots random', '--bots needs a game'],
])('table %s is bad usage', async ([args, cause]) => {
  const { ended, printed } = await newProject().serve(...args.split(' '));
  expect(await ended).toBe(2);
  expect(printed()).toContain(cause);
});
