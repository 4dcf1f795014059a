import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server as HttpServer } from 'node:http';
import { type AddressInfo, isIPv6, type Socket } from 'node:net';
import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { fail } from '../input/rules-error';
import { parseRoom } from '../room/room';
import type { Room } from '../room/types';
import { Archive } from './archive';
import { Directory } from './directory';
import { within } from './failures';
import { addressOf, isAllowedOrigin, networkOf, socketCounter } from './gate';
import { type HostOptions, readHostOptions, type Settings } from './options';
import { joinCluster } from './redis';
import { createRoutes } from './routes';
import { Slicer } from './slicer';
import { folderStore } from './stores/folder-store';
import { redisStore } from './stores/redis-store';
import { WorkMeter } from './work';

/**
 * A running host.
 *
 * @category Hosts
 */
export interface Host {
  /** Where it listens, such as `http://127.0.0.1:2567`. */
  readonly url: string;
  /** The port that it listens on. */
  readonly port: number;
  /** Stores a room that the app made, perhaps with a match and people in it, and gives its new id. */
  addRoom(room: Room): Promise<string>;
  /** A room as it is stored, with all its secrets, or `null` if there is none. */
  readRoom(id: string): Promise<Room | null>;
  /** Stops. Its clients go on at another process, or when it is back. */
  close(): Promise<void>;
}

/** A request that takes longer to arrive is only holding a socket open. */
const slowRequestMs = 10_000;
/** While Redis is down, Colyseus would never finish closing. */
const slowCloseMs = 5000;
/** A browser opens up to six sockets for HTTP, beside its WebSocket. */
const socketsPerConnection = 7;

/** Colyseus has one matchmaker for the whole process. */
let isHosting = false;

/**
 * Hosts rooms on Colyseus. A process can run one host at a time, and no other Colyseus server.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for a bad option. It also
 * rejects if it cannot listen, or cannot reach its Redis.
 * @category Hosts
 */
export async function hostRooms(options: HostOptions): Promise<Host> {
  const settings = readHostOptions(options);
  if (settings.redis && !settings.publicUrl && ['0.0.0.0', '::'].includes(settings.hostname)) {
    fail('invalid-options', 'give publicUrl, so that other processes can send clients to this one');
  }
  if (isHosting) fail('invalid-options', 'this process already runs a host; close that first');
  isHosting = true;
  const endings: (() => unknown)[] = [() => (isHosting = false)];
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= endAll(endings, settings));
  try {
    return { ...(await start(settings, (ending) => endings.unshift(ending))), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function endAll(endings: readonly (() => unknown)[], { report }: Settings): Promise<void> {
  for (const end of endings) await within(slowCloseMs, Promise.resolve().then(end)).catch(report);
}

type AtClose = (ending: () => unknown) => void;

async function start(settings: Settings, atClose: AtClose): Promise<Omit<Host, 'close'>> {
  const { redis, limits, report } = settings;
  const cluster = redis === undefined ? undefined : await joinCluster(redis, report);
  atClose(() => cluster?.disconnect());
  const store = settings.store ?? (redis ? redisStore(redis) : folderStore(settings.folder));
  atClose(() => store.close?.());

  const server = await listen(settings, atClose);
  const { address, port } = server.address() as AddressInfo;
  const url = `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
  const publicUrl = settings.publicUrl ?? new URL(url);
  const ignore = (): void => undefined;
  new Server({
    ...cluster,
    ...(cluster && { publicAddress: publicUrl.host + publicUrl.pathname.replace(/\/$/, '') }),
    transport: createTransport(settings).attachToServer(server),
    // Whatever spreads the clients over the processes spreads the rooms too.
    selectProcessIdToCreateRoom: () => Promise.resolve(matchMaker.processId),
    logger: {
      debug: ignore,
      trace: ignore,
      info: ignore,
      warn: logTo(report),
      error: logTo(report),
    },
    gracefullyShutdown: false,
  });
  await matchMaker.accept();
  atClose(() => matchMaker.gracefullyShutdown());

  const archive = new Archive(store, settings);
  const meter = new WorkMeter(limits.workShare);
  const services = { archive, meter, slicer: new Slicer(), report };
  const directory = new Directory(services, limits.messagesPerSecond);
  server.removeAllListeners('request').on('request', createRoutes(settings, services, directory));
  atClose(() => server.removeAllListeners('request').on('request', notReady));
  return {
    url,
    port,
    addRoom: async (room) => archive.add(parseRoom(archive.gameOf(room.game), room)),
    readRoom: (id) => archive.read(id),
  };
}

function logTo(report: Settings['report']): (...words: unknown[]) => void {
  return (...words) => report(new Error(`Colyseus: ${words.join(' ')}`));
}

function notReady(request: IncomingMessage): void {
  request.socket.destroy();
}

async function listen(settings: Settings, atClose: AtClose): Promise<HttpServer> {
  const server = createServer(
    { requestTimeout: slowRequestMs, connectionsCheckingInterval: slowRequestMs },
    notReady,
  );
  const sockets = new Set<Socket>();
  const admit = socketCounter(settings.limits.connectionsPerAddress * socketsPerConnection);
  server.on('connection', (socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
    // Behind a proxy, all the sockets are the proxy's.
    if (settings.proxies === 0 && !admit(networkOf(socket.remoteAddress), socket)) socket.destroy();
  });
  await once(server.listen(settings.port, settings.hostname), 'listening');
  server.on('error', settings.report);
  atClose(() => {
    for (const socket of sockets) socket.destroy();
    return once(server.close(), 'close');
  });
  return server;
}

function createTransport(settings: Settings): WebSocketTransport {
  const { messageBytes, connectionsPerAddress } = settings.limits;
  const admit = socketCounter(connectionsPerAddress);
  return new WebSocketTransport({
    noServer: true,
    // To `ws`, 0 is no limit.
    maxPayload: Number.isFinite(messageBytes) ? messageBytes : 0,
    verifyClient: ({ req }: { req: IncomingMessage }) =>
      /^\/[\w-]+\/[\w-]+\?sessionId=[\w-]+$/.test(req.url ?? '') &&
      isAllowedOrigin(settings, req) &&
      admit(addressOf(settings, req), req.socket),
  });
}
