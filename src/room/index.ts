/**
 * An online table as a pure reducer: seats, clocks, bots, consent, and an update for each person.
 *
 * @module standard-deck-rules/room
 */

export { type FollowedRoom, followRoom } from './follow';
export { roomLimits } from './limits';
export {
  advanceRoom,
  botTurnOf,
  createRoom,
  matchIn,
  parseRoom,
  resumeRoom,
  wakeRoom,
} from './room';
export type {
  BotTurn,
  Delivery,
  Room,
  RoomCode,
  RoomOptions,
  RoomRefusal,
  RoomRequest,
  RoomSeat,
  RoomStep,
  RoomUpdate,
} from './types';
