// A room with one person in it and no clock, as the table and the terminal host it.
import type { Game } from 'standard-deck-rules';
import {
  advanceRoom,
  createRoom,
  type Delivery,
  type Room,
  type RoomOptions,
  type RoomRequest,
  type RoomStep,
  type RoomUpdate,
  wakeRoom,
} from 'standard-deck-rules/room';
import type { Bot, Level } from 'standard-deck-rules/bots';

export interface SoloRoom {
  /** It holds every secret. */
  readonly room: Room;
  /** What the person was last told. */
  readonly update: RoomUpdate;
}

const person = 'you';
const now = 0;

const soloAfter = ({ room, deliveries }: RoomStep): SoloRoom => ({
  room,
  update: (deliveries[0] as Delivery).update,
});

export const askSoloRoom = (game: Game, room: Room, request: RoomRequest): SoloRoom =>
  soloAfter(advanceRoom(game, room, person, request, now));

/** Has `bot` make the move that `botTurnOf` gives. There must be one. */
export const wakeSoloRoom = (game: Game, room: Room, bot: Bot): SoloRoom =>
  soloAfter(wakeRoom(game, room, now, { bot }));

/** A room in play, with the person in `seat` and bots in the others. */
export function openSoloRoom(
  game: Game,
  seat: string,
  level: Level,
  options: Pick<RoomOptions, 'rules' | 'match' | 'seed'>,
): SoloRoom {
  let { room } = askSoloRoom(game, createRoom(game, options), { type: 'sit', seat });
  for (const other of game.players.filter((player) => player !== seat)) {
    ({ room } = askSoloRoom(game, room, { type: 'bot', seat: other, level }));
  }
  return askSoloRoom(game, room, { type: 'start' });
}
