import { isOut } from '../core/is-out';
import { isRulesError } from '../input/rules-error';
import { resultOf } from '../match/forfeit';
import type { Match } from '../match/types';
import { undoMatch } from '../match/undo/undo';
import { type Change, refuse, seatOf } from './change';
import { peopleStaying } from './clocks';
import { dealPlay, luckOf, matchOf, type Play, playOfMatch } from './play';
import type { StoredRoom } from './stored';
import { beginPlay } from './turns';

// What happens once the people agree. To ask for it stops no clock.

function seatsOfPeople(room: StoredRoom): string[] {
  return Object.keys(room.seats).filter((player) => seatOf(room, player).person !== null);
}

export function askForUndo(change: Change, play: Play, player: string, count: number): void {
  const { engine, room } = change;
  if (!play.history) refuse('cannot-undo', 'this match began from a state, with no history');
  if (count >= play.actionCount) {
    refuse('cannot-undo', `an undo goes back to fewer actions than ${play.actionCount}`);
  }
  if (play.forfeits.some(({ actionCount }) => actionCount > count)) refusePastForfeit();
  seatOf(room, player).undo = count;

  const staying = peopleStaying(room);
  const stillIn = staying.filter((each) => !isOut(engine.game, play.state, each));
  const needed = stillIn.length > 0 ? stillIn : staying;
  if (!needed.every((each) => seatOf(room, each).undo === count)) return;

  const match = undone(change, matchOf(engine, play) as Match, count);
  if ((match.forfeits ?? []).length < play.forfeits.length) refusePastForfeit();
  beginPlay(change, playOfMatch(match));
}

function refusePastForfeit(): never {
  return refuse('cannot-undo', 'an undo cannot take back a forfeit');
}

function undone(change: Change, match: Match, count: number): Match {
  const { engine, room } = change;
  try {
    return undoMatch(engine.game, match, count, {
      people: seatsOfPeople(room),
      random: luckOf(room.secret, 'undo', room.revision),
      onRedeal(redeal) {
        change.redeal = redeal;
      },
    });
  } catch (error) {
    if (!isRulesError(error) || error.code !== 'invalid-options') throw error;
    return refuse('cannot-undo', "this game's unseen cards cannot be dealt again");
  }
}

export function dropUndos({ room }: Change): void {
  for (const seat of Object.values(room.seats)) seat.undo = null;
}

export function askForRematch(change: Change, play: Play, player: string): void {
  const { engine, room } = change;
  if (!resultOf(engine, play)) refuse('not-over', 'a rematch comes after the end of the match');
  seatOf(room, player).wantsRematch = true;
  if (seatsOfPeople(room).every((each) => seatOf(room, each).wantsRematch)) deal(change);
}

export function deal(change: Change): void {
  const { engine, room } = change;
  beginPlay(change, dealPlay(engine, room.rules, luckOf(room.secret, 'deal', room.revision)));
}
