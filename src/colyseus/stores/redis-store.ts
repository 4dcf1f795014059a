import type { Redis } from 'ioredis';
import { fail } from '../../input/rules-error';
import { lifetimeOf, readId, roomFrom } from './common';
import type { RoomStore, StoreOptions } from './store';

/** Redis runs a script as one step, and refuses its first write if memory is full. */
const swapScript = `
local expected, revision, room, lifetime = unpack(ARGV)
if (redis.call('HGET', KEYS[1], 'revision') or 'null') ~= expected then
  return redis.call('HGET', KEYS[1], 'room') == room and 1 or 0
end
redis.call('HSET', KEYS[1], 'revision', revision, 'room', room)
redis.call('PEXPIRE', KEYS[1], lifetime)
return 1`;

const keyOf = (id: string): string => `standard-deck-rules:room:${readId(id)}`;

/**
 * Keeps rooms in Redis, for any number of processes. A call fails within two seconds if Redis is down,
 * silent or full, and the store reconnects by itself.
 *
 * Rooms are as safe as Redis keeps them. Give it `maxmemory-policy noeviction`, and `appendonly yes`
 * with `appendfsync always` if no move may be lost when Redis itself crashes.
 *
 * @param url - Such as `redis://127.0.0.1:6379`, or `rediss://` for TLS.
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for a bad argument.
 * @category Stores
 */
export function redisStore(url: string, options?: StoreOptions): RoomStore {
  // The message leaves the URL out, since it may hold a password.
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url))
    fail(
      'invalid-options',
      'The URL of Redis must be like redis://host:port or rediss://host:port',
    );
  const lifetime = lifetimeOf(options);
  const client = connect(url);
  // If ioredis is not installed, each call rejects.
  client.catch(() => undefined);
  return {
    async read(id) {
      const text = await (await client).hget(keyOf(id), 'room');
      return text === null ? null : roomFrom(text, keyOf(id));
    },
    async swap(id, expected, room) {
      const values = [String(expected), room.revision, JSON.stringify(room), lifetime];
      return (await (await client).eval(swapScript, 1, keyOf(id), ...values)) === 1;
    },
    async close() {
      const redis = await client.catch(() => null);
      // Quitting waits for the replies that are due.
      await redis?.quit().catch(() => undefined);
      redis?.disconnect();
    },
  };
}

async function connect(url: string): Promise<Redis> {
  // An app with no Redis need not install its client.
  const ioredis = await import('ioredis');
  const redis = new ioredis.Redis(url, {
    commandTimeout: 2000,
    // A swap whose reply was lost with the connection is sent once more, and finds its own room.
    maxRetriesPerRequest: 1,
    retryStrategy: () => 200,
    // After a failover, the old connection leads to a replica.
    reconnectOnError: ({ message }) => message.includes('READONLY'),
  });
  // Each call that suffers from a broken connection rejects.
  return redis.on('error', () => undefined);
}
