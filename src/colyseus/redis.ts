import { once } from 'node:events';
import type { ServerOptions } from '@colyseus/core';
import type { Redis } from 'ioredis';
import type { Report } from './options';

/** How Colyseus's processes find each other. */
export interface Cluster extends Pick<ServerOptions, 'presence' | 'driver'> {
  /** Ends its connections, even while Redis is down. */
  disconnect(): void;
}

/** Colyseus's own presence and driver. Their packages are loaded only by an app that gives a Redis. */
export async function joinCluster(url: string, report: Report): Promise<Cluster> {
  const [{ RedisPresence }, { RedisDriver }] = await Promise.all([
    import('@colyseus/redis-presence'),
    import('@colyseus/redis-driver'),
  ]);
  const presence = new RedisPresence(url);
  const driver = new RedisDriver(url);
  // They would take a client of ours only if it came from their own copy of ioredis.
  const clients = [presence['pub'], presence['sub'], driver['_client']] as Redis[];
  // Colyseus leaves many calls unawaited, where a rejection would end the process. So while Redis is down
  // they wait, and those that it refuses when full are only reported.
  for (const client of clients)
    client.on('error', () => undefined).options.maxRetriesPerRequest = null;
  reportFailures(presence, ['hset', 'hdel', 'publish', 'unsubscribe'], report);
  reportFailures(driver, ['update', 'persist', 'remove'], report);
  const disconnect = (): void => {
    for (const client of clients) client.disconnect();
  };
  try {
    await Promise.all(clients.map((client) => once(client, 'ready')));
  } catch (cause) {
    disconnect();
    throw new Error(`cannot reach Redis at ${new URL(url).host}`, { cause });
  }
  return { presence, driver, disconnect };
}

function reportFailures<Name extends string>(
  target: Record<NoInfer<Name>, (...args: never[]) => Promise<unknown>>,
  names: readonly Name[],
  report: Report,
): void {
  for (const name of names) {
    const call = target[name].bind(target);
    target[name] = (...args) => call(...args).catch(report);
  }
}
