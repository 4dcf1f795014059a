/**
 * A client of a host's rooms, for browsers and Node. It needs `@colyseus/sdk`.
 *
 * @module standard-deck-rules/colyseus/client
 */

export { type HostCode, HostError, type HostRefusal } from '../protocol';
export { joinRoom } from './join-room';
export { type OpenOptions, openRoom } from './open-room';
export { newToken } from './token';
export type { ClientRequest, ClientStatus, JoinOptions, RoomClient } from './types';
