import { once } from 'node:events';
import { resolve } from 'node:path';
import { untilInterrupted } from '../command/interrupt';
import type { GameOptions } from '../command/options';
import { UsageError } from '../common/mistakes';
import { pageRoutes } from '../table/page-files';
import { paths } from '../table/protocol';
import { listenerFor, type Routes, send } from '../table/server';
import { addressesOf, isEveryAddress, isLoopback } from './addresses';
import { type Offer, offerFor } from './offer';
import type { OnlineSitting } from './protocol';
import { startHost } from './start-host';

export interface ServeFlags extends GameOptions {
  readonly turnSeconds: number;
  readonly port: number;
  readonly address: string;
  readonly origin?: string;
  readonly proxies?: number;
  readonly folder?: string;
  readonly redis?: string;
  readonly peer?: readonly string[];
}

/** Long enough for people to follow each bot's move. */
const botSeconds = 0.9;

function routesFor({ typed, rules, code }: Offer, flags: ServeFlags): Routes {
  const sitting: OnlineSitting = {
    id: '',
    flags: '',
    typed,
    pick: { export: flags.export, players: flags.players },
    rules,
    edition: code && 'served',
    turnSeconds: flags.turnSeconds,
    origin: flags.origin,
    peers: flags.peer ?? [],
  };
  const routes = new Map(pageRoutes('online'));
  const files = { [paths.sitting]: JSON.stringify(sitting), [paths.game]: code };
  for (const [path, body] of Object.entries(files)) {
    if (body !== undefined)
      routes.set(`GET ${path}`, (response) => {
        send(response, path, body);
      });
  }
  return routes;
}

/** Hosts tables until the process is told to end. */
export async function runServe(typed: string | undefined, flags: ServeFlags): Promise<void> {
  const { address, origin, redis, peer: peers = [] } = flags;
  if (peers.length > 0 && redis === undefined)
    throw new UsageError('--peer needs --redis, through which processes share their tables.');
  if (redis !== undefined && origin === undefined && isEveryAddress(address))
    throw new UsageError('Give --origin, so that other processes can send people to this one.');
  const offer = await offerFor(typed, flags);
  const folder = resolve(flags.folder ?? 'rooms');
  const host = await startHost({
    games: offer.games,
    port: flags.port,
    hostname: address,
    publicUrl: origin,
    origins: peers,
    proxies: flags.proxies,
    ...(redis === undefined ? { folder } : { redis }),
    roomOptions: { botSeconds },
    // The host has already checked the name that it was called by.
    pages: listenerFor(routesFor(offer, flags), () => true),
  });

  const stopping = untilInterrupted();
  const addresses = addressesOf(address, host.port).join(' and ');
  console.log(`Make a table at ${origin ? `${origin}/, which must lead to ` : ''}${addresses}`);
  if (isLoopback(address) && !origin)
    console.log('Only this machine can join. To let others in, add --address 0.0.0.0 or --origin.');
  console.log(`Tables are kept in ${redis === undefined ? folder : 'Redis'}. Ctrl-C stops it.`);
  await once(stopping, 'abort');
  await host.close();
}
