// The programs of servers.md, which need each other or a platform around them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { writeSnippets } from './snippets';

let folder;
beforeAll(() => {
  folder = writeSnippets('servers', ['server.ts', 'client.ts', 'durable-object.ts']);
});
afterAll(() => rmSync(folder, { recursive: true }));

const tsx = pathToFileURL('node_modules/tsx/dist/loader.mjs').href;

/** Runs Node on these arguments, and collects the lines that it prints. */
function run(args, options) {
  const child = spawn(process.execPath, ['--import', tsx, ...args], {
    stdio: ['pipe', 'pipe', 'inherit'],
    ...options,
  });
  onTestFinished(() => child.kill());
  const exited = once(child, 'exit');
  const lines = [];
  createInterface(child.stdout).on('line', (line) => lines.push(line));
  const printed = (pattern) =>
    vi.waitFor(() => lines.join('\n').match(pattern)?.[1] ?? expect.fail(lines.join('\n')), 60_000);
  const finish = () => (child.stdin.end(), exited);
  return { printed, finish, type: (line) => child.stdin.write(`${line}\n`) };
}

it('plays a round between two clients of the server, and all three end by themselves', async () => {
  const cwd = mkdtempSync(join(tmpdir(), 'servers-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const untilInputEnds = `import { host } from '${pathToFileURL(`${folder}/server.ts`)}';
    process.stdin.resume().on('end', () => host.close());`;
  const server = run(['--input-type=module', '--eval', untilInputEnds], {
    cwd,
    env: { ...process.env, PORT: '0' },
  });
  const url = await server.printed(/^(http:\/\/127\.0\.0\.1:\d+)$/m);
  const ann = run([`${folder}/client.ts`, url]);
  const ben = run([`${folder}/client.ts`, url, await ann.printed(/^Room (\S+)\./m)]);

  for (const client of [ann, ben]) await client.printed(/^(Round 1 of 5)/m);
  ann.type('nonsense');
  await ann.printed(/^(RulesError)/m);
  for (const client of [ann, ben]) client.type('none');
  // Nobody passes a round with no cards.
  for (const client of [ann, ben]) await client.printed(/^(Both are wounded)$/m);
  for (const each of [ann, ben, server]) expect(await each.finish()).toEqual([0, null]);
});

it('keeps a room in the Durable Object, and wakes its bots by the alarm', async () => {
  const { Table } = await import(`${folder}/durable-object.ts`);
  const stored = new Map();
  const told = { ann: [], ben: [] };
  let alarm = null;
  const ctx = {
    storage: {
      get: async (key) => structuredClone(stored.get(key)),
      put: async (key, value) => stored.set(key, structuredClone(value)),
      setAlarm: async (time) => (alarm = time),
      deleteAlarm: async () => (alarm = null),
    },
    getTags: (socket) => [socket.person],
    getWebSockets: (person) => [{ send: (text) => told[person].push(JSON.parse(text)) }],
  };
  // The platform may drop the object between any two messages.
  const send = (person, request) =>
    new Table(ctx).webSocketMessage({ person }, JSON.stringify(request));

  await send('ben', { type: 'look' });
  await send('ann', { type: 'sit', seat: 'king' });
  for (const seat of ['jack', 'queen']) await send('ann', { type: 'bot', seat, level: 'easy' });
  expect(alarm).toBeNull();
  await send('ann', { type: 'start' });
  expect(alarm).toBeLessThanOrEqual(Date.now());
  await new Table(ctx).alarm();

  expect(told.ann.at(-1).view).toMatchObject({ viewer: 'king', actionCount: 1 });
  expect(told.ben.at(-1).view).toMatchObject({ viewer: 'spectator', actionCount: 1 });
});
