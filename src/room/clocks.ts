import type { Bot } from '../bots/bot';
import type { Level } from '../bots/bot-for';
import { hasLeft } from '../match/absence';
import { resultOf } from '../match/forfeit';
import { type Change, dealtPlay, seatOf } from './change';
import { type Play, withForfeit } from './play';
import type { Seat, StoredRoom } from './stored';
import { botMove, botOf, forfeit, standInLevel, take } from './turns';

// What happens by the clock: a bot's move, and the end of a person's time.

/** A seat's turn, and when it falls due. A person's has no level. */
interface Due {
  readonly player: string;
  readonly at: number;
  readonly level: Level | null;
}

/** The seats of the people who have not forfeited. */
export function peopleStaying(room: StoredRoom): string[] {
  const forfeits = room.play?.forfeits ?? [];
  return Object.keys(room.seats).filter(
    (player) => seatOf(room, player).person !== null && !hasLeft(forfeits, player),
  );
}

export function isWaiting({ seats, play }: StoredRoom): boolean {
  let isOn = false;
  let hasPeople = false;
  for (const player in seats) {
    const { person, isHere, isAway, turnBegan } = seats[player] as Seat;
    isOn ||= turnBegan !== null;
    if (person === null || hasLeft(play?.forfeits ?? [], player)) continue;
    if (isHere && !isAway) return false;
    hasPeople = true;
  }
  return isOn && hasPeople;
}

/** All that will fall due, the earliest first. */
export function duesOf(room: StoredRoom): Due[] {
  if (!dealtPlay(room) || isWaiting(room)) return [];
  const dues: Due[] = [];
  for (const player in room.seats) {
    const seat = seatOf(room, player);
    const level = seat.isAway ? standInLevel : seat.level;
    const seconds = level ? room.botSeconds : room.turnSeconds;
    if (seat.turnBegan === null || seconds === null) continue;
    dues.push({ player, level, at: seat.turnBegan + seconds * 1000 });
  }
  return dues.sort((one, other) => one.at - other.at);
}

export function restartClocks({ room, now }: Change): void {
  for (const seat of Object.values(room.seats)) if (seat.turnBegan !== null) seat.turnBegan = now;
}

/** A room that has waited goes on with fresh clocks. */
export function endWaiting(change: Change): void {
  const { before, room } = change;
  if (!isWaiting(before) || isWaiting(room)) return;
  restartClocks(change);
  // No bot stands in where time is lost by forfeit.
  if (room.onTimeout === 'forfeit')
    for (const seat of Object.values(room.seats)) seat.isAway = false;
}

/** Does one thing that is due, so that a host gets its thread back between bots' moves. */
export function doWhatIsDue(change: Change, bot: Bot | undefined): void {
  const { engine, room, now } = change;
  const dues = duesOf(room).filter(({ at }) => at <= now);
  const late = dues.filter(({ level }) => !level).map(({ player }) => player);
  const [first] = dues;
  if (late.length > 0) timeOut(change, late);
  else if (first?.level) {
    take(change, botMove(change, first.player, bot ?? botOf(engine, first.level)));
  }
}

function timeOut(change: Change, late: readonly string[]): void {
  const { engine, room } = change;
  const markAway = (isAway: boolean): void => {
    for (const player of late) seatOf(room, player).isAway = isAway;
  };
  markAway(true);
  if (room.onTimeout === 'stand-in') {
    // The stand-in moves at once, or a person could win their time back over and over.
    if (!isWaiting(room))
      take(change, botMove(change, late[0] as string, botOf(engine, standInLevel)));
    return;
  }
  // Of people who are all late together, none has earned the win.
  if (late.length > 1 && isWaiting(room)) return;
  markAway(false);
  if (wouldOneWin(change, late)) restartClocks(change);
  else forfeit(change, late, 'timed-out');
}

/** Whether the forfeits of some of these players would end the match in favour of another of them. */
function wouldOneWin({ engine, room }: Change, late: readonly string[]): boolean {
  let play = room.play as Play;
  for (const player of late) {
    play = withForfeit(engine, play, { player, cause: 'timed-out', actionCount: play.actionCount });
    const result = resultOf(engine, play);
    if (result) return result.winners.some((winner) => late.includes(winner));
  }
  return false;
}
