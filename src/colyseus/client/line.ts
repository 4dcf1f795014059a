import { Client, type Room, type SeatReservation } from '@colyseus/sdk';
import { HostError, type HostMessage, messageType } from '../protocol';
import { noAnswer, post } from './post';

const beatMs = 1500;
/** Beats are counted, not time, so a page that has slept does not blame the host. */
const mostSilentBeats = 4;
/** The WebSocket code with which a host closes on a message that is too long. */
const tooLong = 1009;

export interface LineListener {
  onOpen(): void;
  onMessage(message: HostMessage): void;
  /** Called once, unless the line is closed first. */
  onLost(error: HostError): void;
}

/** One attempt to be connected to a room, through one host. It is lost if the host falls silent. */
export class Line {
  private readonly stop = new AbortController();
  private socket: Room | undefined;
  private heart: ReturnType<typeof setInterval> | undefined;
  private silentBeats = 0;
  private isClosed = false;

  constructor(private readonly listener: LineListener) {}

  async open(host: string, id: string, token: string): Promise<void> {
    let reservation: unknown;
    try {
      reservation = await post(`${host}/rooms/${id}`, { token }, this.stop);
    } catch (error) {
      this.lose(error as HostError);
    }
    if (!this.isClosed) await this.connect(host, reservation as SeatReservation);
  }

  send(request: string): void {
    if (this.socket?.connection.isOpen)
      this.socket.sendBytes(messageType, new TextEncoder().encode(request));
  }

  close(): void {
    this.isClosed = true;
    this.stop.abort();
    clearInterval(this.heart);
    this.socket?.connection.close();
  }

  private async connect(host: string, reservation: SeatReservation): Promise<void> {
    this.heart = setInterval(() => this.beat(), beatMs);
    try {
      this.socket = await new Client(host).consumeSeatReservation(reservation);
    } catch {
      this.lose();
      return;
    }
    // The SDK can only go back to the process that it lost.
    this.socket.reconnection.enabled = false;
    this.socket.onLeave((code) => {
      this.lose(
        code === tooLong
          ? new HostError('malformed-request', 'the request is too long')
          : noAnswer(),
      );
    });
    this.socket.onMessage(messageType, (json: string) => {
      this.silentBeats = 0;
      if (!this.isClosed) this.listener.onMessage(JSON.parse(json) as HostMessage);
    });
    if (this.isClosed) this.close();
    else this.listener.onOpen();
  }

  private beat(): void {
    if (++this.silentBeats > mostSilentBeats) this.lose();
    else if (this.silentBeats > 1) this.socket?.ping(() => (this.silentBeats = 0));
  }

  private lose(error = noAnswer()): void {
    if (this.isClosed) return;
    this.close();
    this.listener.onLost(error);
  }
}
