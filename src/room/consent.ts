import { isOut } from '../core/is-out';
import { pausesAt, type Steps } from '../core/steps';
import { isRulesError } from '../input/rules-error';
import { restingPoint } from '../match/absence';
import { resultOf } from '../match/forfeit';
import { rewinding } from '../match/match';
import { openingOf } from '../match/replay';
import type { Match } from '../match/types';
import { dealAgain } from '../match/undo/undo';
import { type Change, refuse, Refused, seatOf } from './change';
import { peopleStaying } from './clocks';
import { type History, matchOf } from './history';
import { dealPlay, luckOf, type Play, playOfMatch } from './play';
import type { StoredRoom } from './stored';
import { beginPlay, dropUndos } from './turns';

// What happens once the people agree. To ask for it stops no clock.

function seatsOfPeople(room: StoredRoom): string[] {
  return Object.keys(room.seats).filter((player) => seatOf(room, player).person !== null);
}

/** The seats whose people must agree to an undo: those still in the game, or if none is, all who stayed. */
function consenters({ engine, room }: Change, { state }: Play): string[] {
  const staying = peopleStaying(room);
  const stillIn = staying.filter((each) => !isOut(engine.game, state, each));
  return stillIn.length > 0 ? stillIn : staying;
}

export function* askForUndo(
  change: Change,
  play: Play,
  player: string,
  given?: number,
): Steps<void> {
  const { engine, room } = change;
  const { history, forfeits, actionCount } = play;
  if (!history) refuse('cannot-undo', 'this match began from a state, with no history');
  const count =
    given ?? (yield* countBeforeLastMove(change, matchOf(engine, play, history), player));
  if (count >= actionCount) {
    refuse('cannot-undo', `an undo goes back to fewer actions than ${actionCount}`);
  }
  const keepsForfeits =
    forfeits.every((each) => each.actionCount <= count) &&
    (forfeits.length === 0 ||
      restingPoint(matchOf(engine, play, history), count).forfeits.length === forfeits.length);
  if (!keepsForfeits) refuse('cannot-undo', 'an undo cannot take back a forfeit');
  seatOf(room, player).undo = count;
  yield* undoIfAgreed(change, play);
}

/** Where the turn of a seat's last move began, which is before any rival's move in a simultaneous one. */
function* countBeforeLastMove({ engine }: Change, match: Match, player: string): Steps<number> {
  const position = engine.deal(openingOf(engine, match));
  let turnBegan = 0;
  let count: number | undefined;
  for (const [index, action] of match.actions.entries()) {
    if (pausesAt(index)) yield;
    const isOwn = action.player === player;
    if (match.forfeits?.some(({ actionCount }) => actionCount === index)) turnBegan = index;
    if (isOwn) count = turnBegan;
    const waits = engine.activePlayers(position).includes(player) && !isOwn;
    // An undo does not stop at the move of a seat that has forfeited.
    if (!waits || restingPoint(match, index).count !== index) turnBegan = index + 1;
    engine.apply(position, action);
  }
  return count ?? refuse('cannot-undo', 'you have made no move to take back');
}

function* undoIfAgreed(change: Change, play: Play): Steps<void> {
  const [count = null, ...others] = consenters(change, play).map(
    (each) => seatOf(change.room, each).undo,
  );
  if (count === null || others.some((other) => other !== count)) return;
  const match = matchOf(change.engine, play, play.history as History);
  beginPlay(change, playOfMatch(yield* undone(change, match, count)));
}

/** A bot's move may knock out the last person whom an undo was waiting for. */
export function* settleUndo(change: Change): Steps<void> {
  const { play, seats } = change.room;
  if (!play?.history || Object.values(seats).every(({ undo }) => undo === null)) return;
  try {
    yield* undoIfAgreed(change, play);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    dropUndos(change);
  }
}

/** Whoever need not agree to an undo cannot veto it either, and only withdraws. */
export function decline(change: Change, play: Play, player: string): void {
  if (consenters(change, play).includes(player)) dropUndos(change);
  else seatOf(change.room, player).undo = null;
}

function* undone(change: Change, match: Match, count: number): Steps<Match> {
  const { engine, room } = change;
  try {
    const rewound = yield* rewinding(engine, match, count);
    const viewers = [...seatsOfPeople(room), 'spectator'];
    const random = luckOf(room.secret, 'undo', room.revision);
    const { twin, redeal } = yield* dealAgain(engine, rewound, viewers, random);
    change.redeal = redeal;
    return twin;
  } catch (error) {
    if (!isRulesError(error) || error.code !== 'invalid-options') throw error;
    return refuse('cannot-undo', "this game's unseen cards cannot be dealt again");
  }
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
