import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import type { Server as Types, StorageAPI } from 'boardgame.io';
import type { Game } from 'standard-deck-rules';
import { forBoardgameIo } from './wrapper';

// boardgame.io has no entry for Node's ES modules.
const { Origins, Server }: typeof import('boardgame.io/server') = createRequire(import.meta.url)(
  'boardgame.io/server',
);

export interface Running {
  readonly url: string;
  readonly db: StorageAPI.Sync | StorageAPI.Async;
  stop(): void;
}

/** By default a match that nobody has joined is open, and a client could wait in any seat. */
function holdsSeat(credentials: string, seat: Types.PlayerMetadata | undefined): boolean {
  return Boolean(credentials) && credentials === seat?.credentials;
}

interface Pipeline<Item> {
  use(step: (item: Item, next: () => void) => void): void;
}

/** Where boardgame.io keeps its socket.io server, which its types leave out. */
interface WithSockets {
  readonly _io: { of(namespace: string): Pipeline<Pipeline<unknown[]>> };
}

interface Update {
  readonly type?: unknown;
  readonly payload?: { readonly type?: unknown; readonly playerID?: unknown };
}

/**
 * boardgame.io authenticates the seat named beside a move, but runs the move as the seat named
 * inside it, and obeys a client's `endGame`. So only our move gets through, with the two alike.
 */
function isAllowed([event, ...args]: unknown[]): boolean {
  if (event !== 'update') return typeof args[0] === 'string';
  const [update, , matchID, playerID] = args as [Update | null, ...unknown[]];
  return (
    typeof matchID === 'string' &&
    typeof playerID === 'string' &&
    update?.type === 'MAKE_MOVE' &&
    update.payload?.type === 'act' &&
    update.payload.playerID === playerID
  );
}

/**
 * Serves one game, with its lobby, on loopback. One only: with two definitions on a server, a
 * match of one can be read through the other's `playerView`.
 */
export async function serve(game: Game, port = 0): Promise<Running> {
  const server = Server({
    games: [forBoardgameIo(game)],
    origins: [Origins.LOCALHOST],
    authenticateCredentials: holdsSeat,
  });
  (server.app as unknown as WithSockets)._io.of(game.id).use((socket, admit) => {
    socket.use((packet, next) => {
      if (isAllowed(packet)) next();
    });
    admit();
  });
  // @ts-expect-error `run` has no option for the host, but hands `port` to Node's `listen` as it is.
  const servers = await server.run({ port: { port, host: '127.0.0.1' } });
  const { address, port: bound } = servers.appServer.address() as AddressInfo;
  return { url: `http://${address}:${bound}`, db: server.db, stop: () => server.kill(servers) };
}
