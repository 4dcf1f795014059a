import { type Client, ClientState, CloseCode, Protocol, Room } from '@colyseus/core';
import { Allowance } from './allowance';
import type { Connection, LiveRoom } from './live-room';
import { messageType } from './protocol';
import type { Caller } from './work';

/** What `@colyseus/ws-transport` keeps in a client's `ref`. */
type Socket = Client['ref'] & { readonly bufferedAmount: number; terminate(): void };

/** A client that has left so much unread is cut off. */
const mostUnreadBytes = 8_000_000;
/** Colyseus counts messages by a clock that moves only this often. There is no state to patch. */
const tickMs = 250;
const plainFrames: readonly unknown[] = [Protocol.JOIN_ROOM, Protocol.PING, Protocol.LEAVE_ROOM];

/** The Colyseus room that holds the sockets of a {@link LiveRoom}. Colyseus disposes of it when it is empty. */
export class SocketRoom extends Room {
  private live: LiveRoom | undefined;
  private readonly connections = new WeakMap<Client, Connection>();
  /** The clients that are owed an answer. */
  private readonly asking = new WeakSet<Client>();
  private afterwards = (): void => undefined;

  override onCreate(): void {
    this.patchRate = tickMs;
    this.onMessageBytes(messageType, (client: Client, bytes: Uint8Array) => {
      void this.receive(client, bytes);
    });
    this.screenFrames();
  }

  serve(live: LiveRoom, messagesPerSecond: number, afterwards: () => void): void {
    this.live = live;
    this.maxMessagesPerSecond = messagesPerSecond;
    this.afterwards = afterwards;
    live.onStale = () => {
      void this.disconnect(CloseCode.SERVER_SHUTDOWN);
      // Colyseus would wait for each reserved seat, and let its client into a room that never answers.
      (this['_events'] as Client['ref']).emit('dispose');
    };
  }

  override onJoin(client: Client, caller: Caller): void {
    const socket = client.ref as Socket;
    // Colyseus does not count the WebSocket's own pings, each of which is answered.
    const pings = new Allowance(this.maxMessagesPerSecond, 1000);
    const count = (): void => {
      if (!pings.take(client.sessionId)) socket.terminate();
    };
    socket.on('ping', count).on('pong', count);
    const connection: Connection = {
      ...caller,
      send(message) {
        if (socket.bufferedAmount > mostUnreadBytes) socket.terminate();
        else if (client.state === ClientState.JOINED)
          client.send(messageType, JSON.stringify(message));
      },
    };
    this.connections.set(client, connection);
    this.live?.connect(connection);
  }

  override onLeave(client: Client): void {
    const connection = this.connections.get(client);
    if (connection) this.live?.disconnect(connection);
  }

  /** Its people have not left: they will be back, on this host or another. */
  override onBeforeShutdown(): void {
    this.live?.giveUp();
  }

  override async onDispose(): Promise<void> {
    this.afterwards();
    await this.live?.retire();
  }

  private async receive(client: Client, bytes: Uint8Array): Promise<void> {
    const connection = this.connections.get(client);
    // With one request out for each client, none can fill the room's queue.
    if (!connection || this.asking.has(client)) {
      cutOff(client);
      return;
    }
    this.asking.add(client);
    await this.live?.request(connection, parseJson(bytes));
    this.asking.delete(client);
  }

  /** Colyseus would decode any frame as MessagePack, and answer some with its errors. It gets only ours. */
  private screenFrames(): void {
    const inner = this as unknown as { _onMessage(client: Client, frame: Uint8Array): void };
    const decode = inner._onMessage.bind(this);
    inner._onMessage = (client, frame) => {
      const isRequest = frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === messageType;
      if (isRequest || plainFrames.includes(frame[0])) decode(client, frame);
      else cutOff(client);
    };
  }
}

function cutOff(client: Client): void {
  (client.ref as Socket).terminate();
}

/** What is not JSON is left for the room to refuse. */
function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}
