import type { Bot } from '../bots/bot';
import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import { finish } from '../core/steps';
import type { GameTypes, NoInfer } from '../core/types';
import { admitMatch } from '../match/admit';
import type { Match } from '../match/types';
import { admitRoom, issueRoom } from './admit';
import { dealtPlay } from './change';
import { duesOf } from './clocks';
import { newRoom } from './create';
import { matchOf } from './history';
import { advancing, parsing, resuming, waking } from './stepping';
import type { BotTurn, Room, RoomOptions, RoomStep } from './types';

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
  return finish(advancing(game, room, person, request, now)) as object as RoomStep<T>;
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
  return finish(waking(game, room, now, options)) as object as RoomStep<T>;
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
  return finish(resuming(game, room, now)) as object as RoomStep<T>;
}

/**
 * Validates a stored room, with a replay of its whole match. The other functions check all but that.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-state`, with the cause.
 * @category Rooms
 */
export function parseRoom<T extends GameTypes>(game: Game<T>, value: unknown): Room<T> {
  return finish(parsing(game, value));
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
