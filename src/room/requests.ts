import { gameOver, refusal } from '../core/referee';
import type { Steps } from '../core/steps';
import type { GameAction } from '../core/types';
import { isRulesError, toRefusal } from '../input/rules-error';
import { hasLeft } from '../match/absence';
import { resultOf } from '../match/forfeit';
import { type Change, dealtPlay, playerOf, refuse, Refused, seatOf } from './change';
import { askForRematch, askForUndo, deal, decline } from './consent';
import type { Play } from './play';
import { checkAllTaken, checkUndealt, leave, look, seatBot, sit, stand } from './seating';
import { beginPlay, dropUndos, forfeit, take } from './turns';
import type { RoomRequest } from './types';

/** Carries out a person's request, or throws `Refused`. */
export function* handle(change: Change, person: string, request: RoomRequest): Steps<void> {
  const { room } = change;
  const player = playerOf(room, person);
  const ownSeat = (): string => player ?? refuse('not-seated', 'take a seat first');

  if (request.type === 'look') look(change, person, request.name);
  else if (request.type === 'leave') leave(change, person);
  else if (request.type === 'sit') sit(change, person, request.seat);
  else if (request.type === 'stand') stand(change, person, ownSeat());
  else yield* handleSeated(change, ownSeat(), request);
}

function* handleSeated(change: Change, player: string, request: RoomRequest): Steps<void> {
  const { room } = change;
  if (request.type === 'bot') {
    seatBot(change, request.seat, request.level);
  } else if (request.type === 'start') {
    checkUndealt(room);
    checkAllTaken(room);
    if (room.play) beginPlay(change, room.play);
    else deal(change);
  } else {
    const play = dealtPlay(room) ?? refuse('not-dealt', 'the cards are not dealt yet');
    checkRevision(change, player, request);
    if (request.type === 'rematch') askForRematch(change, play, player);
    else yield* handleInPlay(change, play, player, request);
  }
}

function checkRevision({ before }: Change, player: string, { type, revision }: RoomRequest): void {
  if (revision === undefined) return;
  if (revision > before.revision) {
    refuse('malformed-request', `request.revision is ahead of the room's, ${before.revision}`);
  }
  let earliest = before.dealRevision ?? 0;
  if (type === 'act') earliest = seatOf(before, player).turnRevision;
  else if (type === 'undo' || type === 'decline') earliest = before.undoRevision;
  if (revision < earliest) refuse('too-late', 'the game has moved on since that request');
}

function* handleInPlay(
  change: Change,
  play: Play,
  player: string,
  request: RoomRequest,
): Steps<void> {
  const needsMatchOn = request.type === 'act' || request.type === 'resign';
  if (needsMatchOn && resultOf(change.engine, play)) throw new Refused(gameOver());
  if (hasLeft(play.forfeits, player)) refuse('not-seated', 'you have forfeited this match');
  if (request.type === 'undo') yield* askForUndo(change, play, player, request.actionCount);
  else if (request.type === 'decline') decline(change, play, player);
  else if (request.type === 'resign') forfeit(change, [player], 'resigned');
  else if (request.type === 'act') {
    dropUndos(change);
    take(change, legalAction(change, play, player, request.action));
  }
}

function legalAction({ engine }: Change, play: Play, player: string, given: unknown): GameAction {
  let action: GameAction;
  try {
    action = engine.readAction(given, player);
  } catch (error) {
    throw isRulesError(error) ? new Refused(toRefusal(error)) : error;
  }
  const { internals, game } = engine;
  // `whyIllegal` would read the action again, and copy the table.
  const refused = internals
    ? refusal(internals.book, internals.gate.peek(internals.gate.admitState(play.state)), action)
    : game.whyIllegal(play.state, action);
  if (refused) throw new Refused(refused);
  return action;
}
