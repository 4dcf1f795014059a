import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterAll, beforeEach, expect, it, onTestFinished } from 'vitest';
import { redisStore } from '../../src/colyseus/stores/redis-store';
import { actsAsStore, roomAt } from '../colyseus/stores/contract';
import { startRedis } from '../support/redis';

const redis = await startRedis();
afterAll(() => redis.stop());
beforeEach(async () => void (await redis.call('FLUSHALL')));

function open(options, url = redis.url) {
  const store = redisStore(url, options);
  onTestFinished(() => store.close());
  return store;
}

async function openWithRoom(url) {
  const store = open({}, url);
  await store.swap('a', null, roomAt(0));
  return store;
}

actsAsStore(open);

it('keeps a room for 30 days from its last change', async () => {
  const store = await openWithRoom();
  await redis.call('EXPIRE', 'standard-deck-rules:room:a', 100);
  await store.swap('a', 0, roomAt(1));
  expect((await redis.call('TTL', 'standard-deck-rules:room:a')) / 86_400).toBeCloseTo(30);
});

it('rejects a swap while Redis is full, and keeps the room', async () => {
  const store = await openWithRoom();
  await redis.setFull(true);
  await expect(store.swap('a', 0, roomAt(1))).rejects.toThrow('OOM');
  expect(await store.read('a')).toEqual(roomAt(0));
  await redis.setFull(false);
  expect(await store.swap('a', 0, roomAt(1))).toBe(true);
});

it('rejects while Redis is down, and does not make the swap later', async () => {
  const store = await openWithRoom();
  await redis.crash();
  await expect(store.swap('a', 0, roomAt(1))).rejects.toThrow();
  await expect(store.read('a')).rejects.toThrow();
  await redis.start();
  await expect.poll(() => store.read('a'), { timeout: 10_000 }).toEqual(roomAt(0));
});

it('gives up on a silent Redis, and finds the swap made when it is repeated', async () => {
  const store = await openWithRoom();
  redis.pause();
  await expect(store.swap('a', 0, roomAt(1))).rejects.toThrow('timed out');
  redis.resume();
  expect(await store.read('a')).toEqual(roomAt(1));
  expect(await store.swap('a', 0, roomAt(1))).toBe(true);
});

it('says yes to a swap whose reply was lost with the connection', async () => {
  let repliesToLose = 0;
  const relay = createServer((client) => {
    const server = connect(redis.port, '127.0.0.1');
    client.on('close', () => server.destroy()).pipe(server);
    server.on('data', (reply) => (repliesToLose-- > 0 ? client.destroy() : client.write(reply)));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void relay.close());
  await once(relay, 'listening');
  const store = await openWithRoom(`redis://127.0.0.1:${relay.address().port}`);
  repliesToLose = 1;
  expect(await store.swap('a', 0, roomAt(1))).toBe(true);
  expect(repliesToLose).toBeLessThan(0);
  expect(await store.read('a')).toEqual(roomAt(1));
});

it.each([undefined, '', 'http://:secret@127.0.0.1', 'redis://:secret@127.0.0.1:port'])(
  'refuses the URL %j without quoting it',
  (url) => {
    const refusal = { code: 'invalid-options', message: expect.not.stringContaining('secret') };
    expect(() => redisStore(url)).toThrow(expect.objectContaining(refusal));
  },
);
