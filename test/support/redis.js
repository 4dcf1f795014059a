// A Redis of a test's own, on a free port of the loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Ends a child with SIGKILL, and waits until it is gone. */
export async function kill(child) {
  if (child.kill('SIGKILL')) await once(child, 'exit');
}

/** Starts `redis-server` with a log on disk, so that it has its data again after `crash` and `start`. */
export async function startRedis({ appendfsync = 'always' } = {}) {
  const port = await freePort();
  const folder = await mkdtemp(join(tmpdir(), 'redis-'));
  const settings = {
    bind: '127.0.0.1',
    port,
    dir: folder,
    save: '',
    appendonly: 'yes',
    appendfsync,
  };
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  let child;
  const redis = {
    port,
    url: `redis://127.0.0.1:${port}`,
    start: () =>
      new Promise((resolve, reject) => {
        let log = '';
        child = spawn('redis-server', flags, { stdio: ['ignore', 'pipe', 'inherit'] });
        child.on('error', reject).on('exit', () => reject(new Error(log)));
        child.stdout.on('data', (text) => /ready to accept/i.test((log += text)) && resolve());
      }),
    crash: () => kill(child),
    pause: () => child.kill('SIGSTOP'),
    resume: () => child.kill('SIGCONT'),
    async call(...command) {
      const client = new Redis(redis.url);
      return client.call(...command).finally(() => client.disconnect());
    },
    setFull: (isFull) => redis.call('CONFIG', 'SET', 'maxmemory', isFull ? 1 : 0),
    async stop() {
      await kill(child);
      await rm(folder, { recursive: true, force: true });
    },
  };
  await redis.start();
  return redis;
}
