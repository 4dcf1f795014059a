// Keeps boardgame.io's lobby, reducer and clients, but answers sockets itself, on socket.io 4. The
// stock server has no guard against a late `pass`, and has these faults, which the named files
// mend:
//
// - It dies of one malformed packet, trusts the player id inside a move, and obeys a client's
//   `endGame`. messages.ts and sockets.ts take only `sync`, one move and text chat, each rebuilt
//   from checked primitives.
// - It broadcasts before it writes, so a client that reconnects just then gets the old state.
//   matches.ts takes a match's steps one at a time, and writes first. If a write fails, its clients
//   reconnect.
// - It authenticates a socket only as it syncs, and leaves a match open until someone joins.
//   matches.ts checks credentials for every message, in or out, so a seat that was given up sees no
//   more.
// - It makes a match for any id that is synced, and can show one game's match through another's
//   view. matches.ts serves only the matches that the lobby made for its one game.
// - It takes `__proto__` for a seat, and can give one seat to two who join at once. lobby.ts
//   rebuilds each request, and runs it under the match's lock.
// - It leaves origins to CORS, which does not cover WebSockets, and takes `notlocalhost:80` for
//   localhost. origins.ts refuses every request and socket whose `Origin` is not listed.
// - It lets one client take all its time and memory. limits.ts bounds each client's rate,
//   connections, message size and unread packets. What the server sends has no limit of size.
import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server as SocketServer } from 'socket.io';
import type { Game } from 'standard-deck-rules';
import { Server, type Store } from './boardgame.js';
import { Limiter, type Limits, MAX_BYTES, REQUEST_POINTS } from './limits.js';
import { guardLobby } from './lobby.js';
import { Matches } from './matches.js';
import { isFrom, LOCALHOST, type Origins } from './origins.js';
import { answerSockets } from './sockets.js';
import { forBoardgameIo, lobbyName } from './wrapper.js';

export interface Options extends Limits {
  readonly port?: number;
  /** By default matches are kept in memory, and a restart loses them. */
  readonly store?: Store;
  /** The pages that may call the server, your own included. By default, loopback on any port. */
  readonly origins?: Origins;
}

export interface Running {
  readonly url: string;
  readonly store: Store;
  stop(): Promise<void>;
}

/** Serves one game, with its lobby, on loopback. */
export async function serve(game: Game, options: Options = {}): Promise<Running> {
  const { port = 0, store, origins = [LOCALHOST] } = options;
  const server = Server({
    games: [forBoardgameIo(game)],
    db: store,
    origins,
    // @ts-expect-error Its own transport is left out: `answerSockets` does that job.
    transport: { init() {} },
    // By default, a match that nobody has joined is open to all.
    authenticateCredentials: (sent, seat) => Boolean(sent) && sent === seat?.credentials,
  });

  const limiter = new Limiter(options);
  const io = new SocketServer({
    serveClient: false,
    cors: { origin: origins },
    maxHttpBufferSize: MAX_BYTES,
    allowRequest: (request, answer) => answer(null, limiter.spend(request, REQUEST_POINTS)),
  });
  io.use((_, refuse) => refuse(new Error('No such game')));
  const namespace = io.of(lobbyName(game));
  const matches = new Matches(game, server.db, namespace);
  answerSockets(namespace, game, matches);
  server.app.use((ctx, next) => (isFrom(origins, ctx.req) ? next() : ctx.throw(403)));
  guardLobby(server, game, matches, limiter);

  // @ts-expect-error `run` has no option for the host, but hands `port` to Node's `listen` as it is.
  const { appServer } = await server.run({ port: { port, host: '127.0.0.1' } });
  limiter.watch(io.attach(appServer));
  // Not in `allowRequest`, which is not asked when a connection is upgraded to a WebSocket.
  io.engine.use((request: IncomingMessage, _: unknown, next: (error?: Error) => void) =>
    next(isFrom(origins, request) ? undefined : new Error('Origin not allowed')),
  );
  const { address, port: bound } = appServer.address() as AddressInfo;

  async function stop(): Promise<void> {
    const closed = io.close();
    appServer.closeAllConnections();
    await closed;
  }
  return { url: `http://${address}:${bound}`, store: server.db, stop };
}
