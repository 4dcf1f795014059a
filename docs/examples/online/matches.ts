// What happens in a match. Each step holds that match's lock, and stores before it tells anyone.
import AsyncLock from 'async-lock';
import type { ChatMessage, Server, State } from 'boardgame.io';
import type { Namespace, Socket } from 'socket.io';
import type { Game } from 'standard-deck-rules';
import { CreateGameReducer, getFilterPlayerView, type Store } from './boardgame.js';
import { forBoardgameIo, lobbyName } from './wrapper.js';

/** Who a client says it is. A spectator's `playerID` is `null`. */
export interface Claim {
  readonly matchID: string;
  readonly playerID: string | null;
  readonly credentials: string | null;
}

type Filter = ReturnType<typeof getFilterPlayerView>;
type Message = Parameters<Filter>[1];

/** A seat that nobody has joined has no credentials, and is open to nobody. */
const isTrue = ({ playerID, credentials }: Claim, { players }: Server.MatchData): boolean =>
  playerID === null || (Boolean(credentials) && credentials === players[+playerID]?.credentials);

const publicSeats = ({ players }: Server.MatchData) =>
  Object.values(players).map(({ id, name, data, isConnected }) => ({
    id,
    name,
    data,
    isConnected,
  }));

const roomOf = (matchID: string): string => `match:${matchID}`;

export class Matches {
  readonly #lock = new AsyncLock();
  readonly #claims = new WeakMap<Socket, Claim>();
  readonly #reducer: ReturnType<typeof CreateGameReducer>;
  readonly #filter: Filter;
  readonly #name: string;

  constructor(
    game: Game,
    private readonly store: Store,
    private readonly namespace: Namespace,
  ) {
    const wrapped = forBoardgameIo(game);
    this.#name = lobbyName(game);
    this.#reducer = CreateGameReducer({ game: wrapped });
    this.#filter = getFilterPlayerView(wrapped);
  }

  /** Sends a socket the match, and every change to it from then on. */
  sync(socket: Socket, claim: Claim): Promise<void> {
    const { matchID } = claim;
    return this.#step(claim, async (metadata) => {
      const wanted = { state: true, log: true, initialState: true } as const;
      const { state, log = [], initialState } = await this.store.fetch(matchID, wanted);
      if (!socket.connected) return;
      // A socket watches one match, as one viewer. Not awaited: it needs a lock, perhaps this one.
      this.leave(socket).catch(console.error);
      this.#claims.set(socket, claim);
      void socket.join(roomOf(matchID));
      const match = { state, log, initialState, filteredMetadata: publicSeats(metadata) };
      this.#send(socket, { type: 'sync', args: [matchID, match] });
      // The server may have stopped between the two writes of the last move.
      if (state.ctx.gameover && !metadata.gameover)
        metadata = await this.#record(matchID, metadata, state);
      if (claim.playerID !== null) await this.#showSeats(matchID, metadata);
    });
  }

  /** Plays `action` for the claim's seat, in answer to the state numbered `seen`. */
  act(claim: Claim & { playerID: string }, action: unknown, seen: number): Promise<void> {
    const { matchID, playerID } = claim;
    return this.#step(claim, async (metadata) => {
      const { state: before } = await this.store.fetch(matchID, { state: true });
      const payload = { type: 'act', args: [action, seen], playerID };
      const { transients, deltalog, ...state } = this.#reducer(before, {
        type: 'MAKE_MOVE',
        payload,
      });
      if (transients?.error) return;
      await this.store.setState(matchID, state, deltalog);
      await this.#record(matchID, metadata, state);
      this.#tellAll(matchID, metadata, { type: 'update', args: [matchID, { ...state, deltalog }] });
    });
  }

  chat(claim: Claim, message: ChatMessage): Promise<void> {
    const { matchID } = claim;
    return this.#step(claim, async (metadata) =>
      this.#tellAll(matchID, metadata, { type: 'chat', args: [matchID, message] }),
    );
  }

  async leave(socket: Socket): Promise<void> {
    const claim = this.#claims.get(socket);
    if (!claim) return;
    this.#claims.delete(socket);
    void socket.leave(roomOf(claim.matchID));
    if (claim.playerID === null) return;
    await this.#step(claim, (metadata) => this.#showSeats(claim.matchID, metadata));
  }

  /** Runs a request of the lobby, which reads and writes the seats, between two steps. */
  changeSeats(matchID: string, request: () => Promise<void>): Promise<void> {
    return this.#lock.acquire(matchID, async () => {
      await request();
      const { metadata } = await this.store.fetch(matchID, { metadata: true });
      if (metadata?.gameName === this.#name) await this.#showSeats(matchID, metadata);
      else this.namespace.in(roomOf(matchID)).disconnectSockets();
    });
  }

  /** Runs `work` alone in its match, if there is such a match and the claim is true. */
  #step(claim: Claim, work: (metadata: Server.MatchData) => Promise<void>): Promise<void> {
    return this.#lock.acquire(claim.matchID, async () => {
      const { metadata } = await this.store.fetch(claim.matchID, { metadata: true });
      // Games may share a store, and one's view must never read another's state.
      if (metadata?.gameName !== this.#name || !isTrue(claim, metadata)) return;
      try {
        await work(metadata);
      } catch (error) {
        // A write that failed may have landed. Clients reconnect, and read what is stored.
        for (const socket of this.#sockets(claim.matchID)) socket.conn.close();
        throw error;
      }
    });
  }

  /** Keeps the lobby's list up to date with the state. */
  async #record(
    matchID: string,
    metadata: Server.MatchData,
    { ctx }: State,
  ): Promise<Server.MatchData> {
    const next = { ...metadata, updatedAt: Date.now(), gameover: ctx.gameover };
    await this.store.setMetadata(matchID, next);
    return next;
  }

  async #showSeats(matchID: string, metadata: Server.MatchData): Promise<void> {
    const present = this.#audience(matchID, metadata).map(
      (socket) => this.#claims.get(socket)?.playerID,
    );
    const seats = Object.values(metadata.players).map((seat) => ({
      ...seat,
      isConnected: present.includes(String(seat.id)),
    }));
    const next = { ...metadata, players: { ...seats } };
    await this.store.setMetadata(matchID, next);
    this.#tellAll(matchID, next, { type: 'matchData', args: [matchID, publicSeats(next)] });
  }

  #sockets(matchID: string): Socket[] {
    const ids = this.namespace.adapter.rooms.get(roomOf(matchID)) ?? [];
    return [...ids].flatMap((id) => this.namespace.sockets.get(id) ?? []);
  }

  /** Credentials are checked for every message, so a seat that is given up sees no more. */
  #audience(matchID: string, metadata: Server.MatchData): Socket[] {
    return this.#sockets(matchID).filter((socket) => {
      const claim = this.#claims.get(socket);
      return claim?.matchID === matchID && isTrue(claim, metadata);
    });
  }

  #tellAll(matchID: string, metadata: Server.MatchData, message: Message): void {
    for (const socket of this.#audience(matchID, metadata)) this.#send(socket, message);
  }

  #send(socket: Socket, message: Message): void {
    const { type, args } = this.#filter(this.#claims.get(socket)?.playerID ?? null, message);
    socket.emit(type, ...args);
  }
}
