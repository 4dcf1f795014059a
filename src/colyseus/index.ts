/**
 * A host for rooms, on Colyseus. It runs in Node, and needs `@colyseus/core` and `@colyseus/ws-transport`.
 *
 * @module standard-deck-rules/colyseus
 */

export { type Host, hostRooms } from './host';
export { type Credentials, personOf } from './identity';
export { type HostLimits, hostLimits } from './limits';
export type { HostOptions, RoomWish } from './options';
export { HostError } from './protocol';
export { folderStore } from './stores/folder-store';
export { redisStore } from './stores/redis-store';
export type { RoomStore, StoreOptions } from './stores/store';
