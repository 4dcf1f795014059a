import type { Level } from '../bots/bot-for';
import { inWords } from '../core/words';
import { type Change, playerOf, refuse, seatOf } from './change';
import { roomLimits } from './limits';
import { type Guest, openSeat, type StoredRoom } from './stored';

// Who is in the room, and in which seat.

function guestOf(room: StoredRoom, person: string): Guest {
  const known = [...Object.values(room.seats), ...room.spectators];
  return { person, name: known.find((each) => each.person === person)?.name ?? null };
}

function watch(room: StoredRoom, guest: Guest): void {
  const at = room.spectators.findIndex(({ person }) => person === guest.person);
  if (at < 0 && room.spectators.length >= roomLimits.spectators) {
    refuse('room-full', `a room holds at most ${roomLimits.spectators} spectators`);
  }
  room.spectators =
    at < 0
      ? [...room.spectators, guest]
      : room.spectators.map((each, index) => (index === at ? guest : each));
}

function stopWatching(room: StoredRoom, person: string): void {
  room.spectators = room.spectators.filter((each) => each.person !== person);
}

/** An empty name takes the earlier one away. */
export function look({ room }: Change, person: string, given: string | undefined): void {
  const name = given === undefined ? guestOf(room, person).name : given || null;
  const player = playerOf(room, person);
  if (player === undefined) watch(room, { person, name });
  else seatOf(room, player).name = name;
}

/** Any request but `leave` shows that its sender is there, and sends their stand-in away. */
export function arrive({ room }: Change, person: string): void {
  const player = playerOf(room, person);
  if (player === undefined) return;
  const seat = seatOf(room, player);
  seat.isHere = true;
  seat.isAway = false;
}

export function leave({ room }: Change, person: string): void {
  const player = playerOf(room, person);
  if (player === undefined) stopWatching(room, person);
  else seatOf(room, player).isHere = false;
}

export function checkUndealt({ dealRevision }: StoredRoom): void {
  if (dealRevision !== null) refuse('already-dealt', 'the cards are dealt, so the seats are fixed');
}

export function sit({ room }: Change, person: string, player: string): void {
  checkUndealt(room);
  const earlier = playerOf(room, person);
  if (earlier === player) return;
  const { person: holder, level } = seatOf(room, player);
  if (holder !== null || level !== null) refuse('seat-taken', `the seat ${player} is taken`);
  room.seats[player] = { ...openSeat, ...guestOf(room, person), isHere: true };
  if (earlier === undefined) stopWatching(room, person);
  else room.seats[earlier] = { ...openSeat };
}

export function stand({ room }: Change, person: string, player: string): void {
  checkUndealt(room);
  watch(room, guestOf(room, person));
  room.seats[player] = { ...openSeat };
}

export function seatBot({ room }: Change, player: string, level: Level | null): void {
  checkUndealt(room);
  // Someone who sat down and went for good must not hold the table up.
  if (seatOf(room, player).isHere) refuse('seat-taken', `the seat ${player} is taken`);
  room.seats[player] = { ...openSeat, level };
}

export function checkAllTaken(room: StoredRoom): void {
  const open = Object.entries(room.seats).flatMap(([player, { person, level }]) =>
    person === null && level === null ? player : [],
  );
  if (open.length > 0) refuse('seat-open', `nobody has taken ${inWords(open)} yet`);
}
