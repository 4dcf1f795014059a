/**
 * What one client may ask of each process of a host. `Infinity` lifts a limit. An address is an IPv4
 * address, or the first 64 bits of an IPv6 one.
 *
 * @category Hosts
 */
export interface HostLimits {
  /** The size of one request. */
  readonly messageBytes: number;
  /** A connection that sends more is closed. */
  readonly messagesPerSecond: number;
  /** WebSockets open at once. */
  readonly connectionsPerAddress: number;
  /** Attempts from one address to open or join a room. */
  readonly joinsPerMinute: number;
  /** New rooms from one address. */
  readonly roomsPerHour: number;
  /**
   * The share of the process's time that one address's requests may take, reckoned over 20 seconds. One
   * person may take a fifth of that. Whoever has spent more must wait, and the client does so by itself.
   */
  readonly workShare: number;
}

/**
 * The default {@link HostLimits}.
 *
 * @category Hosts
 */
export const hostLimits: HostLimits = {
  messageBytes: 4096,
  messagesPerSecond: 50,
  connectionsPerAddress: 100,
  joinsPerMinute: 300,
  roomsPerHour: 60,
  workShare: 0.2,
};
