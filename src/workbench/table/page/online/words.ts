import type { Game } from 'standard-deck-rules';
import type { FollowedRoom, RoomSeat } from 'standard-deck-rules/room';
import { capital, counted, listed } from '../../../common/text';
import { playerLabel } from '../../../common/words';

/** Who has a seat: a person's name, "Hard bot", or "Open". */
export function holderOf({ holder, name, level }: RoomSeat): string {
  if (holder === 'person') return name ?? 'Someone';
  return level ? `${capital(level)} bot` : 'Open';
}

/** The people in these seats, as in "Ann and Ben". */
export const peopleIn = (game: Game, { seats }: FollowedRoom, players: readonly string[]): string =>
  listed(players.map((player) => seats[player]?.name ?? playerLabel(game, player)));

/** The seats of people of whom something holds. */
export const seatsWhere = (
  { seats }: FollowedRoom,
  holds: (seat: RoomSeat, player: string) => boolean,
): string[] =>
  Object.entries(seats).flatMap(([player, seat]) =>
    seat.holder === 'person' && holds(seat, player) ? player : [],
  );

export const watching = (count: number): string => `${count} watching`;

const units = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** "90 seconds", "2 minutes". */
export function duration(seconds: number): string {
  const [unit, size] = units.find(([, each]) => seconds % each === 0) ?? ['second', 1];
  return counted(seconds / size, unit);
}

/** "0:42", or roughly if it is hours. */
export function timeLeft(seconds: number): string {
  const [unit, size] = units.find(([, each]) => seconds >= 2 * each) ?? ['minute', 60];
  if (unit !== 'minute') return counted(Math.floor(seconds / size), unit);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
