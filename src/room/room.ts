import type { Bot } from '../bots/bot';
import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import type { GameTypes, NoInfer } from '../core/types';
import { isSameJson } from '../input/json';
import { finiteNumber, readOption } from '../input/schema';
import { readSettings } from '../input/settings';
import { readFunction } from '../input/untrusted';
import type { Match } from '../match/types';
import { beginChange, type Change, dealtPlay, Refused } from './change';
import { doWhatIsDue, duesOf, endWaiting, restartClocks } from './clocks';
import { newRoom } from './create';
import { roomLimits } from './limits';
import { matchOf } from './play';
import { readRequest } from './read-request';
import { handle } from './requests';
import { admitRoom, issueRoom, shortText, type StoredRoom } from './stored';
import type { BotTurn, Delivery, Room, RoomOptions, RoomStep } from './types';
import { tellEveryone, tellSender } from './updates';

/**
 * A room with open seats, and no cards dealt. It draws a secret from the platform's cryptographic
 * generator, and all its deals follow from that, so every other function here is pure.
 *
 * @example
 * ```ts
 * import { spaceStationEscape as game } from 'standard-deck-rules';
 * import { advanceRoom, createRoom } from 'standard-deck-rules/room';
 *
 * let room = createRoom(game, { turnSeconds: 60 });
 * for (const request of [
 *   { type: 'sit', seat: 'agent' },
 *   { type: 'bot', seat: 'scientist', level: 'normal' },
 *   { type: 'start' },
 * ]) {
 *   const step = advanceRoom(game, room, 'user-1', request, Date.now());
 *   room = step.room;
 *   for (const { to, update } of step.deliveries) console.log(to, update.view?.hand);
 * }
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for a bad option;
 * `invalid-state` for a damaged `match` or `state`.
 * @category Rooms
 */
export function createRoom<T extends GameTypes>(
  game: Game<T>,
  options?: NoInfer<RoomOptions<T>>,
): Room<T> {
  const engine = engineOf<GameTypes>(game);
  return issueRoom(engine, newRoom(engine, options));
}

/**
 * Takes an untrusted {@link RoomRequest} from a person, whose id the host has authenticated. A bad
 * request never throws: it changes nothing, and its sender gets an update with a `refusal`.
 *
 * A request costs the same however long the match is. The exceptions replay it: a `look`, which gets the
 * whole log, and an undo that goes through. A room from JSON is also validated, so keep the one that
 * each step gives.
 *
 * @param now - The host's clock, in milliseconds.
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-state` for a damaged room;
 * `invalid-options` for a bad `person` or `now`. An error in the game's own rules passes through. Send
 * none of these to a client.
 * @category Rooms
 */
export function advanceRoom<T extends GameTypes>(
  game: Game<T>,
  room: NoInfer<Room<T>>,
  person: string,
  request: unknown,
  now: number,
): RoomStep<T> {
  const change = changeOf(game, room, now);
  readOption(shortText(1, roomLimits.personLength), person, 'person');
  try {
    const read = readRequest(game.players, request);
    handle(change, person, read);
    endWaiting(change);
    const isLooking = read.type === 'look';
    if (hasChanged(change)) return stepOn(change, isLooking ? person : undefined);
    return stay(change, read.type === 'leave' ? [] : [tellSender(change, person, { isLooking })]);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return stay(change, [tellSender(change, person, { refusal: error.refusal })]);
  }
}

/**
 * Does one thing that is due: a bot's move, or a deadline. Early or twice does no harm.
 *
 * When a person's time runs out, a bot of level `normal` stands in until their next request that is not
 * refused. A room whose people are all away or have left waits, and goes on with fresh clocks.
 *
 * A `hard` bot may think for a second. To keep that off a thread, ask {@link botTurnOf}, think
 * elsewhere, and if the room has not changed meanwhile pass `{ bot: () => action }`.
 *
 * @throws as {@link advanceRoom} does, or the refusal of an illegal move by `bot`.
 * @category Rooms
 */
export function wakeRoom<T extends GameTypes>(
  game: Game<T>,
  room: NoInfer<Room<T>>,
  now: number,
  options?: NoInfer<{ readonly bot?: Bot<T> | undefined }>,
): RoomStep<T> {
  const change = changeOf(game, room, now);
  const { bot } = readSettings('options', ['bot'], options);
  doWhatIsDue(change, bot === undefined ? bot : (readFunction(bot, 'bot') as Bot));
  return hasChanged(change) ? stepOn(change) : stay(change, []);
}

/**
 * For a host that was down. Every running clock starts afresh, so that nobody pays for the outage.
 * Everyone who was in the room gets a delivery: send `leave` for those who do not come back.
 *
 * @throws as {@link parseRoom} does.
 * @category Rooms
 */
export function resumeRoom<T extends GameTypes>(
  game: Game<T>,
  room: NoInfer<Room<T>>,
  now: number,
): RoomStep<T> {
  const change = changeOf(game, parseRoom(game, room), now);
  restartClocks(change);
  return stepOn(change);
}

/**
 * Validates a stored room, with a replay of its whole match. The other functions check all but that.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-state`, with the cause.
 * @category Rooms
 */
export function parseRoom<T extends GameTypes>(game: Game<T>, value: unknown): Room<T> {
  const engine = engineOf<GameTypes>(game);
  const room = admitRoom(engine, value);
  if (room.play) matchOf(engine, room.play);
  return room;
}

/**
 * The next bot's move that {@link wakeRoom} will make, due or not, or `null` if no bot is to move.
 *
 * @category Rooms
 */
export function botTurnOf<T extends GameTypes>(
  game: Game<T>,
  room: NoInfer<Room<T>>,
): BotTurn<T> | null {
  const stored = admitRoom(engineOf<GameTypes>(game), room);
  const due = duesOf(stored).find(({ level }) => level);
  return due?.level && stored.play
    ? { level: due.level, view: game.view(stored.play.state, due.player) }
    : null;
}

/**
 * A room's match, to save or to review. It holds every secret, and costs a replay. It is `null` before the
 * deal, and for a match that began from a raw state.
 *
 * @category Rooms
 */
export function matchIn<T extends GameTypes>(
  game: Game<T>,
  room: NoInfer<Room<T>>,
): Match<T> | null {
  const engine = engineOf<GameTypes>(game);
  const play = dealtPlay(admitRoom(engine, room));
  return play && (matchOf(engine, play) as Match<T> | null);
}

function changeOf(game: Game, room: unknown, now: unknown): Change {
  const engine = engineOf(game);
  return beginChange(engine, admitRoom(engine, room), readOption(finiteNumber(), now, 'now'));
}

function hasChanged({ before, room }: Change): boolean {
  return (
    room.play !== before.play ||
    room.dealRevision !== before.dealRevision ||
    !isSameJson([room.seats, room.spectators], [before.seats, before.spectators])
  );
}

function stepTo<T extends GameTypes>(
  room: StoredRoom,
  deliveries: readonly Delivery[],
  now: number,
): RoomStep<T> {
  const [due] = duesOf(room);
  return { room, deliveries, wakeAt: due ? Math.max(now, due.at) : null } as object as RoomStep<T>;
}

function stepOn<T extends GameTypes>(change: Change, looking?: string): RoomStep<T> {
  return stepTo(issueRoom(change.engine, change.room), tellEveryone(change, looking), change.now);
}

function stay<T extends GameTypes>(change: Change, deliveries: readonly Delivery[]): RoomStep<T> {
  return stepTo(change.before, deliveries, change.now);
}
