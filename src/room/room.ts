import type { Bot } from '../bots/bot';
import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import type { GameTypes, NoInfer } from '../core/types';
import { isSameJson } from '../input/json';
import { finiteNumber, readOption } from '../input/schema';
import { readSettings } from '../input/settings';
import { readFunction } from '../input/untrusted';
import { admitMatch } from '../match/admit';
import type { Match } from '../match/types';
import { admitRoom, issueRoom } from './admit';
import { beginChange, type Change, dealtPlay, Refused } from './change';
import { doWhatIsDue, duesOf, endWaiting, restartClocks } from './clocks';
import { settleUndo } from './consent';
import { newRoom } from './create';
import { matchOf } from './history';
import { roomLimits } from './limits';
import { readRequest } from './read-request';
import { handle } from './requests';
import { arrive } from './seating';
import { shortText, type StoredRoom } from './stored';
import type { BotTurn, Delivery, Room, RoomOptions, RoomStep } from './types';
import { type Sender, tellEveryone, tellSender } from './updates';

const personId = /* @__PURE__ */ shortText(1, roomLimits.personLength);
const time = /* @__PURE__ */ finiteNumber();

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
 * request never throws: its sender gets an update with a `refusal`. It changes nothing, except that a
 * request of the right shape shows that its sender is back.
 *
 * A request costs the same however long the match is. The exceptions replay it: a `look`, which gets the
 * whole log, and an undo. A room from JSON is also validated, so keep the one that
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
  readOption(personId, person, 'person');
  let isPresent = false;
  try {
    const read = readRequest(game.players, request);
    isPresent = read.type !== 'leave';
    if (isPresent) arrive(change, person);
    handle(change, person, read);
    const looking = read.type === 'look' && { isLooking: true, since: read.since };
    return answer(change, { to: person, ...looking }, isPresent);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    // A move that comes just too late must still end its stand-in's turns.
    const rest = beginChange(change.engine, change.before, change.now);
    if (isPresent) arrive(rest, person);
    return answer(rest, { to: person, refusal: error.refusal }, true);
  }
}

function answer<T extends GameTypes>(change: Change, sender: Sender, isOwed: boolean): RoomStep<T> {
  endWaiting(change);
  if (hasChanged(change)) return stepOn(change, sender);
  return stay(change, isOwed ? [tellSender(change, sender)] : []);
}

/**
 * Does one thing that is due: a bot's move, or a deadline. Early or twice does no harm.
 *
 * When a person's time runs out, a bot of level `normal` stands in until their next request.
 * A room whose people are all away or have left waits, and goes on with fresh clocks.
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
  settleUndo(change);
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
  if (room.play?.history) matchOf(engine, room.play, room.play.history);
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
  if (!play?.history) return null;
  return admitMatch(engine, matchOf(engine, play, play.history)) as Match<T>;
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

function stepTo<T extends GameTypes>(
  room: StoredRoom,
  deliveries: readonly Delivery[],
  now: number,
): RoomStep<T> {
  const [due] = duesOf(room);
  return { room, deliveries, wakeAt: due ? Math.max(now, due.at) : null } as object as RoomStep<T>;
}

function stepOn<T extends GameTypes>(change: Change, sender?: Sender): RoomStep<T> {
  return stepTo(issueRoom(change.engine, change.room), tellEveryone(change, sender), change.now);
}

function stay<T extends GameTypes>(change: Change, deliveries: readonly Delivery[]): RoomStep<T> {
  return stepTo(change.before, deliveries, change.now);
}
