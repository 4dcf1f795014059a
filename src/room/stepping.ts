import type { Bot } from '../bots/bot';
import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import type { Steps } from '../core/steps';
import { isSameJson } from '../input/json';
import { finiteNumber, readOption } from '../input/schema';
import { readSettings } from '../input/settings';
import { readFunction } from '../input/untrusted';
import { admitRoom, issueRoom } from './admit';
import { beginChange, type Change, Refused } from './change';
import { doWhatIsDue, duesOf, endWaiting, restartClocks } from './clocks';
import { settleUndo } from './consent';
import { readingMatch } from './history';
import { roomLimits } from './limits';
import { readRequest } from './read-request';
import { handle } from './requests';
import { arrive } from './seating';
import { shortText, type StoredRoom } from './stored';
import type { Delivery, RoomStep } from './types';
import { type Sender, tellEveryone, tellSender } from './updates';

// `advanceRoom`, `wakeRoom`, `resumeRoom` and `parseRoom`, with pauses wherever they replay the match.

const personId = /* @__PURE__ */ shortText(1, roomLimits.personLength);
const time = /* @__PURE__ */ finiteNumber();

export function* advancing(
  game: Game,
  room: unknown,
  person: string,
  request: unknown,
  now: number,
): Steps<RoomStep> {
  const change = changeOf(game, room, now);
  readOption(personId, person, 'person');
  let isPresent = false;
  try {
    const read = readRequest(game.players, request);
    isPresent = read.type !== 'leave';
    if (isPresent) arrive(change, person);
    yield* handle(change, person, read);
    const looking = read.type === 'look' && { isLooking: true, since: read.since };
    return yield* answer(change, { to: person, ...looking }, isPresent);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    // A move that comes just too late must still end its stand-in's turns.
    const rest = beginChange(change.engine, change.before, change.now);
    if (isPresent) arrive(rest, person);
    return yield* answer(rest, { to: person, refusal: error.refusal }, true);
  }
}

function* answer(change: Change, sender: Sender, isOwed: boolean): Steps<RoomStep> {
  endWaiting(change);
  if (hasChanged(change)) return yield* stepOn(change, sender);
  return stay(change, isOwed ? [yield* tellSender(change, sender)] : []);
}

export function* waking(game: Game, room: unknown, now: number, options: unknown): Steps<RoomStep> {
  const change = changeOf(game, room, now);
  const { bot } = readSettings('options', ['bot'], options);
  doWhatIsDue(change, bot === undefined ? bot : (readFunction(bot, 'bot') as Bot));
  yield* settleUndo(change);
  return hasChanged(change) ? yield* stepOn(change) : stay(change, []);
}

export function* resuming(game: Game, room: unknown, now: number): Steps<RoomStep> {
  const change = changeOf(game, yield* parsing(game, room), now);
  restartClocks(change);
  return yield* stepOn(change);
}

export function* parsing(game: Game, value: unknown): Steps<StoredRoom> {
  const engine = engineOf(game);
  const room = admitRoom(engine, value);
  if (room.play?.history) yield* readingMatch(engine, room.play, room.play.history);
  return room;
}

function changeOf(game: Game, room: unknown, now: unknown): Change {
  const engine = engineOf(game);
  return beginChange(engine, admitRoom(engine, room), readOption(time, now, 'now'));
}

function hasChanged({ before, room }: Change): boolean {
  return (
    room.play !== before.play ||
    room.dealRevision !== before.dealRevision ||
    !isSameJson([room.seats, room.spectators], [before.seats, before.spectators])
  );
}

function stepTo(room: StoredRoom, deliveries: readonly Delivery[], now: number): RoomStep {
  const [due] = duesOf(room);
  return { room, deliveries, wakeAt: due ? Math.max(now, due.at) : null } as object as RoomStep;
}

function* stepOn(change: Change, sender?: Sender): Steps<RoomStep> {
  return stepTo(
    issueRoom(change.engine, change.room),
    yield* tellEveryone(change, sender),
    change.now,
  );
}

function stay(change: Change, deliveries: readonly Delivery[]): RoomStep {
  return stepTo(change.before, deliveries, change.now);
}
